// A handout as Markdown, with a picture for each step.

#include "core/render/handout.hpp"
#include "core/render/markup.hpp"
#include "core/render/svg.hpp"
#include "core/scene/stage/layout.hpp"

namespace nimstep::render {
using namespace trace;
namespace {

std::string quoted_question(const Question& question) {
    return fmt::format("\n> **Before you read on:** {}\n",
                       markdown_escaped(question_text(question)));
}

/// A card's words are the author's, so they are given as text as well as in the picture.
std::string card_text(const Step& step) {
    std::string text;
    if (const auto* const card = step.panel<CardPanel>()) {
        for (const Prose& point : card->points_shown())
            text += "\n- " + markdown_escaped(plain_text(point));
    }
    return text.empty() ? text : text + '\n';
}

std::string entry_text(const Handout::Entry& entry, std::size_t number, const std::string& path) {
    std::string text;
    if (!entry.chapter.empty()) text += fmt::format("\n## {}\n", markdown_escaped(entry.chapter));
    if (entry.question) text += quoted_question(*entry.question);
    text += fmt::format("\n![Step {0}]({1})\n\n**{0}.** {2}\n", number, url_escaped(path),
                        markdown_escaped(plain_text(entry.words)));
    return text + card_text(entry.step);
}

}  // namespace

Notes notes(const Handout& handout, const std::string& folder, const text::Fonts& fonts,
            const Progress& progress) {
    Notes result{.markdown = fmt::format("# {}\n", markdown_escaped(handout.title))};
    for (const Handout::Entry& entry : handout.entries) {
        const std::size_t done = result.pictures.size();
        progress.report(static_cast<double>(done) / static_cast<double>(handout.entries.size()));
        scene::View view = entry.view;
        view.hidden.set(scene::StagePart::narration, true);
        result.pictures.push_back(svg_file(scene::layout(entry.step, view, fonts),
                                           size_of(view.shape, 540), fonts, handout.title,
                                           plain_text(entry.words)));
        result.markdown +=
            entry_text(entry, done + 1, fmt::format("{}/{}", folder, Notes::picture_name(done)));
    }
    return result;
}

}  // namespace nimstep::render

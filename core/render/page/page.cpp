// A handout as a web page: the scenes and the questions as JSON, with the files of page/ round it.

#include <fmt/format.h>

#include <chrono>
#include <utility>

#include "core/playback/picture.hpp"
#include "core/render/handout.hpp"
#include "core/render/page/page_items.hpp"
#include "core/render/page/page_question.hpp"
#include "core/render/page/page_words.hpp"
#include "core/render/text/text.hpp"
#include "core/scene/motion/choreography.hpp"
#include "core/scene/stage/page_stage.hpp"

namespace nimstep::render {
using namespace scene;
using namespace trace;

namespace embedded {
extern const std::string_view page_html, page_css, shapes_js, words_js, swipes_js, tracks_js,
    motion_js, answers_js, hand_js, quiz_js, zoom_js, player_js;
}

namespace {

using nlohmann::json;

/// The pictures and the motion of the steps, in one of the page's two layouts.
class StageWriter {
public:
    /// Both must outlive it.
    StageWriter(CanvasShape shape, const text::Fonts& fonts, PageItems& items)
        : shape_(shape), fonts_(fonts), items_(items) {}

    /// The entry must outlive the next call.
    json add(const Handout::Entry& entry) {
        const View view = view_of(entry);
        const Step step = drawn(entry.step);
        const SceneTree from = last_ ? last_picture_ : beat_pictures(step, view, fonts_).front();
        const Transition motion = step_transition(from, step, view, fonts_);
        json stage{{"legs", items_.add(motion)}};
        if (entry.question && last_) stage["question"] = asked(entry);
        last_ = &entry;
        last_picture_ = motion.to;
        return stage;
    }

    View view_of(const Handout::Entry& entry) const { return page_view(entry.view, shape_); }

private:
    Step drawn(Step step) const { return page_step(std::move(step), shape_); }

    /// The way to the question's picture, what can be clicked there, and the way on from it.
    json asked(const Handout::Entry& entry) {
        Step posed = drawn(playback::posed(last_->step, *entry.question));
        // The page has buttons of its own for them.
        if (!posed.panel<CardPanel>()) posed.poll.reset();
        const SceneTree picture = compose(posed, view_of(*last_), fonts_);
        json question = clicking_json(posed, *entry.question, view_of(*last_), fonts_, items_);
        question["into"] = items_.add(plain_transition(last_picture_, picture));
        question["legs"] =
            items_.add(step_transition(picture, drawn(entry.step), view_of(entry), fonts_));
        return question;
    }

    CanvasShape shape_;
    const text::Fonts& fonts_;
    PageItems& items_;
    const Handout::Entry* last_ = nullptr;
    SceneTree last_picture_;
};

class PageWriter {
public:
    explicit PageWriter(const text::Fonts& fonts) : fonts_(fonts), items_(fonts) {}

    /// The entry must outlive the next call.
    void add(const Handout::Entry& entry) {
        View on_paper = wide_.view_of(entry);
        on_paper.theme = ThemeName::light;
        json step{{"anchor", entry.anchor},
                  {"chapter", entry.chapter},
                  {"theme", name_of(entry.view.theme)},
                  {"say", prose_json(entry.words)},
                  {"direction",
                   direction_of(entry.words.empty() ? entry.chapter : plain_text(entry.words))},
                  {"points", points_of(entry.step)},
                  {"described", picture_in_words(entry.step, entry.view)},
                  {"move", std::chrono::ceil<std::chrono::milliseconds>(entry.move).count()},
                  {"wide", wide_.add(entry)},
                  {"tall", tall_.add(entry)},
                  {"paper", items_.add(layout(entry.step, on_paper, fonts_))}};
        if (entry.question && last_) step["question"] = asked(*entry.question);
        steps_.push_back(std::move(step));
        last_ = &entry;
    }

    json finish(bool asks) && {
        name_of(ThemeName::light);
        json all = std::move(items_).tables();
        all["steps"] = std::move(steps_);
        all["asks"] = asks;
        all["themes"] = themes_;
        for (const CanvasShape shape : {CanvasShape::wide, CanvasShape::tall}) {
            const auto [x, y, w, h] = page_frame(shape);
            all["frames"][layout_names[shape]] = {x, y, w, h};
        }
        return all;
    }

private:
    /// It adds the theme to the page.
    std::string name_of(const ThemeChoice& choice) {
        std::string name = fmt::format("{}{}", theme_names[choice.base], choice.own ? "/own" : "");
        themes_[name] = colours_json(theme(choice));
        return name;
    }

    json asked(const Question& question) const {
        Step posed = playback::posed(last_->step, question);
        if (!posed.panel<CardPanel>()) posed.poll.reset();
        json marking = marking_json(question);
        marking["ask"] = prose_json(question.ask);
        marking["described"] = picture_in_words(posed, last_->view);
        return marking;
    }

    const text::Fonts& fonts_;
    PageItems items_;
    StageWriter wide_{CanvasShape::wide, fonts_, items_};
    StageWriter tall_{CanvasShape::tall, fonts_, items_};
    json steps_ = json::array();
    json themes_;
    const Handout::Entry* last_ = nullptr;
};

/// JSON has "<" only in its strings, where it could end the script element.
std::string script_safe(const json& data) {
    std::string text;
    for (const char c : data.dump()) c == '<' ? text += "\\u003c" : text += c;
    return text;
}

}  // namespace

std::string page_html(const Handout& handout, const text::Fonts& fonts, const Progress& progress) {
    PageWriter writer(fonts);
    double done = 0;
    for (const Handout::Entry& entry : handout.entries) {
        progress.report(done++ / static_cast<double>(handout.entries.size()));
        writer.add(entry);
    }
    return fmt::format(
        fmt::runtime(embedded::page_html), fmt::arg("title", xml_escaped(handout.title)),
        fmt::arg("style", embedded::page_css),
        fmt::arg("data", script_safe(std::move(writer).finish(handout.asks))),
        fmt::arg("shapes", embedded::shapes_js), fmt::arg("words", embedded::words_js),
        fmt::arg("swipes", embedded::swipes_js), fmt::arg("tracks", embedded::tracks_js),
        fmt::arg("motion", embedded::motion_js), fmt::arg("answers", embedded::answers_js),
        fmt::arg("hand", embedded::hand_js), fmt::arg("quiz", embedded::quiz_js),
        fmt::arg("zoom", embedded::zoom_js), fmt::arg("player", embedded::player_js));
}

}  // namespace nimstep::render

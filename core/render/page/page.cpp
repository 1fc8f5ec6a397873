// A handout as a web page: the scenes and the questions as JSON, with the files of page/ round it.

#include <fmt/format.h>

#include <chrono>
#include <utility>

#include "core/base/unicode.hpp"
#include "core/playback/picture.hpp"
#include "core/render/handout.hpp"
#include "core/render/page/page_items.hpp"
#include "core/render/page/page_question.hpp"
#include "core/render/text/text.hpp"
#include "core/scene/motion/choreography.hpp"
#include "core/text/segments.hpp"

namespace nimstep::render {
using namespace scene;
using namespace trace;

namespace embedded {
extern const std::string_view page_html, page_css, stage_js, motion_js, answers_js, hand_js,
    quiz_js, zoom_js, player_js;
}

namespace {

using nlohmann::json;

json colours_json(const Theme& theme) {
    return {{"ground", css_colour(theme.ground)}, {"panel", css_colour(theme.panel)},
            {"ink", css_colour(theme.ink)},       {"dimmed", css_colour(theme.muted)},
            {"even", css_colour(theme.even)},     {"odd", css_colour(theme.odd)},
            {"focus", css_colour(theme.focus)},   {"value", css_colour(theme.literal)}};
}

std::string_view class_of(Role role) {
    switch (role) {
        case Role::focus:
        case Role::bits: return "focus";
        case Role::odd:
        case Role::leaving: return "odd";
        case Role::even: return "even";
        case Role::value: return "value";
        case Role::dimmed: return "dimmed";
        case Role::plain: break;
    }
    return "";
}

json prose_json(const Prose& prose) {
    json spans = json::array();
    for (const Span& span : prose) spans.push_back(json::array({span.text, class_of(span.role)}));
    return spans;
}

/// As the stage would set the words, or the chapter's name that stands in for them.
std::string_view direction_of(const Handout::Entry& entry) {
    const std::string words = plain_text(entry.words);
    return text::reads_right_to_left(code_points(words.empty() ? entry.chapter : words)) ? "rtl"
                                                                                         : "ltr";
}

std::vector<std::string> points_of(const Step& step) {
    std::vector<std::string> points;
    if (const auto* const card = step.panel<CardPanel>()) {
        for (const Prose& point : card->points_shown()) points.push_back(plain_text(point));
    }
    return points;
}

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

    /// The narration is not in the picture: the page gives it as real text. A phone has little
    /// height, so there the page shows only the stage of the tall canvas, whose strips stay empty.
    View view_of(const Handout::Entry& entry) const {
        View view = entry.view;
        view.shape = shape_;
        view.hidden.set(StagePart::narration, shape_ == CanvasShape::wide);
        if (shape_ == CanvasShape::tall) view.hidden.set(StagePart::heading, false);
        return view;
    }

private:
    Step drawn(Step step) const {
        if (shape_ == CanvasShape::wide) return step;
        step.narration = step.heading = {};
        step.place.title = step.place.chapter_title = "";
        step.offer.reset();
        return step;
    }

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
                  {"direction", direction_of(entry)},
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
        const Rect stage = canvas_of(CanvasShape::tall).stage().inset(-12, -8);
        const json frames{{"wide", {0, 0, wide_canvas.w, wide_canvas.h - 30}},
                          {"tall", {stage.x, stage.y, stage.w, stage.h}}};
        return {{"steps", std::move(steps_)},
                {"asks", asks},
                {"groups", items_.groups()},
                {"tracks", items_.tracks()},
                {"shapes", items_.shapes()},
                {"lines", items_.lines()},
                {"glyphs", items_.glyphs()},
                {"images", items_.images()},
                {"em", text::outline_size},
                {"themes", themes_},
                {"frames", frames}};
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
        fmt::arg("stage", embedded::stage_js), fmt::arg("motion", embedded::motion_js),
        fmt::arg("answers", embedded::answers_js), fmt::arg("hand", embedded::hand_js),
        fmt::arg("quiz", embedded::quiz_js), fmt::arg("zoom", embedded::zoom_js),
        fmt::arg("player", embedded::player_js));
}

}  // namespace nimstep::render

// A handout as a web page: the scenes and the questions as JSON, with the files of page/ round it.

#include <fmt/format.h>

#include <chrono>
#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/base/unicode.hpp"
#include "core/playback/picture.hpp"
#include "core/render/handout.hpp"
#include "core/render/text/text.hpp"
#include "core/scene/motion/transition.hpp"
#include "core/text/outlines.hpp"

namespace nimstep::render {
using namespace scene;
using namespace trace;
namespace {

/// The shapes and glyphs of all of a page's pictures, each stored once. A shape is a kind and a
/// row of numbers, so the page animates by mixing rows. page/stage.js is what reads them.
class PageItems {
public:
    /// The outlines must outlive it.
    explicit PageItems(const text::Outlines& outlines) : outlines_(&outlines) {}

    /// A list with the number of each item.
    nlohmann::json add(const scene::Scene& scene);

    /// The same, with [from, to, start, end] for each item that changes.
    nlohmann::json add(const scene::Transition& transition);

    const nlohmann::json& shapes() const { return shapes_; }

    /// [advance, path], by face and code point.
    const nlohmann::json& glyphs() const { return glyphs_; }

private:
    std::size_t add(const scene::Item& item);
    void add_glyphs(const scene::Text& text);

    const text::Outlines* outlines_;
    std::map<std::string, std::size_t> numbers_;
    nlohmann::json shapes_ = nlohmann::json::array();
    nlohmann::json glyphs_ = nlohmann::json::object();
};

using nlohmann::json;

/// To a hundredth, and a whole number without its ".0".
json rounded(float value) {
    const long hundredths = std::lround(value * 100);
    return hundredths % 100 == 0 ? json(hundredths / 100)
                                 : json(static_cast<double>(hundredths) / 100);
}

void put(json& row, float value) { row.push_back(rounded(value)); }

void put(json& row, Point point) {
    put(row, point.x);
    put(row, point.y);
}

/// Premultiplied, so that an invisible colour lends no hue when two rows are mixed.
void put(json& row, Color color) {
    for (const float level : {color.r, color.g, color.b}) put(row, 255 * level * color.a);
    put(row, color.a);
}

template <typename... Parts>
json row_of(const Parts&... parts) {
    json row = json::array();
    (put(row, parts), ...);
    return row;
}

json shape_of(const Box& box) {
    const auto [x, y, w, h] = box.rect;
    return {box.dashed ? "dashed" : "box",
            row_of(x, y, w, h, box.radius, box.line_width, box.fill, box.outline)};
}

json shape_of(const Curve& curve) {
    return {"curve", row_of(curve.from, curve.control, curve.to, curve.line_width, curve.color)};
}

json shape_of(const Wedge& wedge) {
    return {"wedge", row_of(wedge.tip, wedge.base, wedge.width, wedge.color)};
}

json shape_of(const Text& text) {
    return {"text", row_of(text.origin, text.size, text.color), static_cast<int>(text.face),
            text.string};
}

/// The regions that catch the window's clicks are boxes with no colour.
bool draws(const Item& item) {
    const auto* const box = std::get_if<Box>(&item.shape);
    return !box || box->fill.a > 0 || box->outline.a > 0;
}

json PageItems::add(const Scene& scene) {
    json list = json::array();
    for (const Item& item : scene.items) {
        if (draws(item)) list.push_back(add(item));
    }
    return list;
}

json PageItems::add(const Transition& transition) {
    json list = json::array();
    for (const Tween& tween : transition.tweens) {
        if (!draws(tween.from) && !draws(tween.to)) continue;
        const std::size_t from = add(tween.from);
        const std::size_t to = add(tween.to);
        list.push_back(from == to ? json(to)
                                  : json{from, to, rounded(tween.start), rounded(tween.end)});
    }
    return list;
}

std::size_t PageItems::add(const Item& item) {
    json shape = std::visit([](const auto& kind) { return shape_of(kind); }, item.shape);
    shape[1].insert(shape[1].begin(), rounded(item.opacity));
    if (const auto* const text = std::get_if<Text>(&item.shape)) add_glyphs(*text);
    const auto [entry, is_new] = numbers_.try_emplace(shape.dump(), shapes_.size());
    if (is_new) shapes_.push_back(std::move(shape));
    return entry->second;
}

void PageItems::add_glyphs(const Text& text) {
    for (const char32_t point : code_points(text.string)) {
        json& glyph =
            glyphs_[fmt::format("{}-{}", static_cast<int>(text.face), static_cast<int>(point))];
        if (!glyph.is_null()) continue;
        const text::GlyphOutline outline = outlines_->of(text.face, point);
        glyph = {rounded(outline.advance), outline.path};
    }
}

}  // namespace

namespace embedded {
extern const std::string_view page_html, page_css, stage_js, quiz_js, player_js;
}

namespace {

using nlohmann::json;

json colours_json(const Theme& theme) {
    return {{"ground", css_colour(theme.ground)}, {"panel", css_colour(theme.panel)},
            {"ink", css_colour(theme.ink)},       {"dimmed", css_colour(theme.muted)},
            {"even", css_colour(theme.even)},     {"odd", css_colour(theme.odd)},
            {"focus", css_colour(theme.focus)}};
}

std::string_view class_of(Role role) {
    switch (role) {
        case Role::focus: return "focus";
        case Role::odd:
        case Role::leaving: return "odd";
        case Role::even: return "even";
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

/// Answers are strings, since a number in JavaScript is exact only up to 2^53.
json question_json(const Question& question) {
    json accepted = json::array();
    for (const Count answer : question.accepted) accepted.push_back(std::to_string(answer));
    json mistakes = json::object();
    for (const Mistake& mistake : question.mistakes)
        mistakes.emplace(std::to_string(mistake.answer), mistake.reason);
    return {{"ask", prose_json(question.ask)},
            {"choices", question.choices},
            {"label", how_to_type(question)},
            {"accepted", accepted},
            {"mistakes", mistakes},
            {"otherwise", question.otherwise}};
}

class PageWriter {
public:
    explicit PageWriter(const std::string& font_bytes) : outlines_(font_bytes), items_(outlines_) {
        fonts_.use_fallback(font_bytes);
    }

    /// The entry must outlive the next call.
    void add(const Handout::Entry& entry) {
        const Scene scene = picture_of(entry.step, entry.view);
        View on_paper = entry.view;
        on_paper.theme = ThemeName::light;
        json step{{"anchor", entry.anchor},
                  {"chapter", entry.chapter},
                  {"theme", theme_names[entry.view.theme]},
                  {"say", prose_json(entry.words)},
                  {"described", panels_text(entry.step, entry.view, Colouring::none)},
                  {"move", std::chrono::ceil<std::chrono::milliseconds>(entry.move).count()},
                  {"tweens", items_.add(transition(last_ ? last_scene_ : scene, scene))},
                  {"paper", items_.add(picture_of(entry.step, on_paper))}};
        if (entry.question && last_) {
            step["question"] = question_json(*entry.question);
            step["question"]["scene"] =
                items_.add(picture_of(playback::posed(last_->step), last_->view));
        }
        steps_.push_back(std::move(step));
        last_ = &entry;
        last_scene_ = scene;
    }

    json finish(bool asks) && {
        json themes;
        for (const ThemeName name : theme_names.values())
            themes[std::string(theme_names[name])] = colours_json(theme(name));
        return {{"steps", std::move(steps_)}, {"asks", asks},
                {"shapes", items_.shapes()},  {"glyphs", items_.glyphs()},
                {"em", text::outline_size},   {"themes", themes}};
    }

private:
    /// The narration is not in the picture: the page gives it as real text.
    Scene picture_of(const Step& step, View view) const {
        view.hide_narration = true;
        return layout(step, view, fonts_);
    }

    text::Fonts fonts_;
    text::Outlines outlines_;
    PageItems items_;
    json steps_ = json::array();
    const Handout::Entry* last_ = nullptr;
    Scene last_scene_;
};

/// JSON has "<" only in its strings, where it could end the script element.
std::string script_safe(const json& data) {
    std::string text;
    for (const char c : data.dump()) c == '<' ? text += "\\u003c" : text += c;
    return text;
}

}  // namespace

std::string page_html(const Handout& handout, const Progress& progress) {
    PageWriter writer(handout.font_bytes);
    double done = 0;
    for (const Handout::Entry& entry : handout.entries) {
        progress.report(done++ / static_cast<double>(handout.entries.size()));
        writer.add(entry);
    }
    return fmt::format(fmt::runtime(embedded::page_html),
                       fmt::arg("title", xml_escaped(handout.title)),
                       fmt::arg("style", embedded::page_css),
                       fmt::arg("data", script_safe(std::move(writer).finish(handout.asks))),
                       fmt::arg("stage", embedded::stage_js), fmt::arg("quiz", embedded::quiz_js),
                       fmt::arg("player", embedded::player_js));
}

}  // namespace nimstep::render

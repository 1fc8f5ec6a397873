#include "core/render/page/page_words.hpp"

#include "core/base/unicode.hpp"
#include "core/render/markup.hpp"
#include "core/text/segments.hpp"

namespace nimstep::render {
using namespace scene;
using namespace trace;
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

std::string_view direction_of(std::string_view words) {
    return text::reads_right_to_left(code_points(words)) ? "rtl" : "ltr";
}

std::vector<std::string> points_of(const Step& step) {
    std::vector<std::string> points;
    if (const auto* const card = step.panel<CardPanel>()) {
        for (const Prose& point : card->points_shown()) points.push_back(plain_text(point));
    }
    return points;
}

}  // namespace nimstep::render

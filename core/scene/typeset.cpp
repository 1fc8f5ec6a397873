#include "core/scene/typeset.hpp"

#include <algorithm>
#include <span>

#include "core/base/unicode.hpp"

namespace nimstep::scene {
using namespace trace;
namespace {

struct Letter {
    char32_t code_point;
    Role role;
};
using Letters = std::span<const Letter>;

std::vector<Letter> letters_of(const Prose& prose) {
    std::vector<Letter> letters;
    for (const Span& span : prose) {
        for (const char32_t point : code_points(span.text)) letters.push_back({point, span.role});
    }
    return letters;
}

Prose prose_of(Letters letters) {
    Prose prose;
    for (const auto [code_point, role] : letters) {
        if (prose.empty() || prose.back().role != role) prose.push_back({.role = role});
        append_utf8(prose.back().text, code_point);
    }
    return prose;
}

/// How many letters go on the first line. A word wider than the line is cut, never clipped.
std::size_t line_length(Letters letters, const Measure& measure, const text::Fonts& fonts) {
    float width = 0;
    std::size_t last_space = 0;
    for (std::size_t i = 0; i < letters.size(); ++i) {
        const char32_t point = letters[i].code_point;
        if (point == '\n') return i;
        if (point == ' ') last_space = i;
        width += fonts.advance(measure.face, point) * measure.size;
        if (width > measure.width && i > 0) return last_space > 0 ? last_space : i;
    }
    return letters.size();
}

Prose on_one_line(Prose prose) {
    for (Span& span : prose) std::ranges::replace(span.text, '\n', ' ');
    return prose;
}

/// Narrows the measure while the number of lines holds, so that no word is left alone on the last.
std::vector<Prose> wrap_evenly(const Prose& prose, Measure measure, const text::Fonts& fonts) {
    std::vector<Prose> best = wrap(prose, measure, fonts);
    const float step = measure.width / 24;
    for (int i = 0; i < 11 && best.size() > 1; ++i) {
        measure.width -= step;
        std::vector<Prose> narrower = wrap(prose, measure, fonts);
        if (narrower.size() > best.size()) break;
        best = std::move(narrower);
    }
    return best;
}

}  // namespace

std::vector<Prose> wrap(const Prose& prose, const Measure& measure, const text::Fonts& fonts) {
    const std::vector<Letter> all = letters_of(prose);
    std::vector<Prose> lines;
    for (Letters rest = all; !rest.empty();) {
        const std::size_t length = line_length(rest, measure, fonts);
        lines.push_back(prose_of(rest.first(length)));
        rest = rest.subspan(length);
        if (!rest.empty() && (rest[0].code_point == ' ' || rest[0].code_point == '\n'))
            rest = rest.subspan(1);
    }
    return lines;
}

std::optional<std::vector<Prose>> fit(const Prose& prose, const Measure& measure,
                                      const text::Fonts& fonts) {
    for (const Prose& attempt : {prose, on_one_line(prose)}) {
        std::vector<Prose> lines = wrap_evenly(attempt, measure, fonts);
        if (lines.size() <= measure.lines) return lines;
    }
    return std::nullopt;
}

std::string shortened(std::string_view text) {
    constexpr std::string_view digits = "0123456789";
    constexpr std::size_t kept = 4;
    std::string result;
    while (!text.empty()) {
        const std::string_view run = text.substr(0, text.find_first_not_of(digits));
        if (run.size() > 2 * kept + 2) {
            result += fmt::format("{}…{}", run.substr(0, kept), run.substr(run.size() - kept));
        } else {
            result += run.empty() ? text.substr(0, 1) : run;
        }
        text.remove_prefix(std::max<std::size_t>(run.size(), 1));
    }
    return result;
}

Prose shortened(Prose prose) {
    for (Span& span : prose) span.text = shortened(span.text);
    return prose;
}

}  // namespace nimstep::scene

#include "core/scene/typeset.hpp"

#include <algorithm>
#include <utility>

#include "core/base/unicode.hpp"
#include "core/text/segments.hpp"

namespace nimstep::scene {
using namespace trace;
namespace {

/// Prose that has been measured once, to be broken at any width.
class Paragraph {
public:
    Paragraph(const Prose& prose, text::Face face, const text::Fonts& fonts) {
        for (const Span& span : prose) {
            text_ += code_points(span.text);
            roles_.resize(text_.size(), span.role);
            for (const auto& character : fonts.shape(face, span.text).characters)
                reach_.push_back(reach_.back() + character.width);
        }
        word_ends_ = text::ends_of(text::Unit::word, text_);
        right_to_left_ = text::reads_right_to_left(text_);
    }

    /// Where each line ends, with the spaces after it. `width` is at size 1.
    std::vector<std::size_t> line_ends(float width) const {
        std::vector<std::size_t> ends;
        for (std::size_t start = 0; start < text_.size(); start = ends.back())
            ends.push_back(line_end(start, width));
        return ends;
    }

    std::vector<Prose> lines(float width) const {
        std::vector<Prose> all;
        std::size_t start = 0;
        for (const std::size_t end : line_ends(width))
            all.push_back(line(std::exchange(start, end), end));
        return all;
    }

private:
    std::size_t trimmed(std::size_t start, std::size_t end) const {
        while (end > start && (text_[end - 1] == U' ' || text_[end - 1] == U'\n')) --end;
        return end;
    }

    /// A word wider than the line is cut, never clipped.
    std::size_t line_end(std::size_t start, float width) const {
        const auto fits = [&](std::size_t end) {
            return reach_[trimmed(start, end)] - reach_[start] <= width;
        };
        std::size_t end = start;
        for (auto word = std::ranges::upper_bound(word_ends_, start);
             word != word_ends_.end() && fits(*word); ++word) {
            end = *word;
            if (text_[end - 1] == U'\n') break;
        }
        if (end > start) return end;
        // What has no width of its own, such as an accent, stays with its letter.
        for (end = start + 1;
             end < text_.size() && (fits(end + 1) || reach_[end + 1] == reach_[end]);)
            ++end;
        return end;
    }

    Prose line(std::size_t start, std::size_t end) const {
        Prose prose;
        for (std::size_t at = start; at < trimmed(start, end); ++at) {
            if (prose.empty() || prose.back().role != roles_[at])
                prose.push_back({.role = roles_[at]});
            append_utf8(prose.back().text, text_[at]);
        }
        // Each line is shaped alone, and should have its paragraph's direction.
        if (!prose.empty() &&
            text::reads_right_to_left(text_.substr(start, end - start)) != right_to_left_)
            prose.front().text.insert(0, right_to_left_ ? "\u200F" : "\u200E");
        return prose;
    }

    std::u32string text_;
    std::vector<Role> roles_;
    std::vector<float> reach_{0};  ///< The width of all before each character.
    std::vector<std::size_t> word_ends_;
    bool right_to_left_ = false;
};

Prose on_one_line(Prose prose) {
    for (Span& span : prose) std::ranges::replace(span.text, '\n', ' ');
    return prose;
}

/// Narrows the measure while the number of lines holds, so that no word is left alone on the last.
std::vector<Prose> wrap_evenly(const Prose& prose, const Measure& measure,
                               const text::Fonts& fonts) {
    const Paragraph paragraph(prose, measure.face, fonts);
    float width = measure.width / measure.size;
    const float step = width / 24;
    const std::size_t lines = paragraph.line_ends(width).size();
    for (int i = 0; i < 11 && lines > 1 && paragraph.line_ends(width - step).size() <= lines; ++i)
        width -= step;
    return paragraph.lines(width);
}

}  // namespace

std::vector<Prose> wrap(const Prose& prose, const Measure& measure, const text::Fonts& fonts) {
    return Paragraph(prose, measure.face, fonts).lines(measure.width / measure.size);
}

std::vector<std::size_t> line_ends(const Prose& prose, const Measure& measure,
                                   const text::Fonts& fonts) {
    return Paragraph(prose, measure.face, fonts).line_ends(measure.width / measure.size);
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

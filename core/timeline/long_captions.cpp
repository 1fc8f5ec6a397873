#include "core/timeline/long_captions.hpp"

#include <cmath>
#include <utility>

#include "core/base/unicode.hpp"
#include "core/text/segments.hpp"

namespace nimstep::timeline {

namespace {

// In Latin letters.
constexpr double longest_kept_whole = 220;
constexpr double longest_piece = 84;
constexpr double usual_piece = 72;

using Pieces = std::vector<std::u32string>;

/// Whole sentences while they fit, and then clauses; the words of a longer one are shared out
/// evenly.
void add_pieces(std::u32string_view whole, text::Unit unit, Pieces& pieces) {
    double rest = text::reading_length(whole);
    std::u32string piece;
    std::size_t start = 0;
    for (const std::size_t end : text::ends_of(unit, whole)) {
        const std::u32string_view part = whole.substr(start, end - start);
        start = end;
        const double so_far = text::reading_length(piece);
        const double more = text::reading_length(part);

        const bool has_share =
            unit < text::Unit::clause && so_far >= rest / std::ceil(rest / usual_piece);
        if (!piece.empty() && (has_share || so_far + more > longest_piece)) {
            pieces.push_back(std::exchange(piece, {}));
            rest -= so_far;
        }
        if (more > longest_piece && unit != text::Unit::cluster) {
            add_pieces(part, static_cast<text::Unit>(static_cast<int>(unit) - 1), pieces);
        } else {
            piece += part;
        }
    }
    if (!piece.empty()) pieces.push_back(piece);
}

}  // namespace

std::vector<TimedText> with_long_ones_cut(const std::vector<TimedText>& captions) {
    std::vector<TimedText> result;
    for (const TimedText& caption : captions) {
        const std::u32string whole = code_points(caption.text);
        const double length = text::reading_length(whole);
        if (length <= longest_kept_whole) {
            result.push_back(caption);
            continue;
        }
        Pieces pieces;
        add_pieces(whole, text::Unit::sentence, pieces);
        const auto time_after = [&](double letters) {
            return caption.start +
                   std::chrono::round<Time>((caption.end - caption.start) * (letters / length));
        };
        double read = 0;
        for (const std::u32string& piece : pieces) {
            const Time start = time_after(read);
            read += text::reading_length(piece);
            result.push_back({start, time_after(read),
                              to_utf8(piece.substr(0, piece.find_last_not_of(U" \n") + 1))});
        }
    }
    return result;
}

}  // namespace nimstep::timeline

#include "core/base/unicode.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <iterator>

namespace nimstep {

std::u32string code_points(std::string_view text) {
    std::u32string points;
    for (auto at = text.begin(); at != text.end();) {
        const auto bad = utf8::find_invalid(at, text.end());
        utf8::unchecked::utf8to32(at, bad, std::back_inserter(points));
        if (bad == text.end()) break;
        points += U'\uFFFD';
        at = std::next(bad);
    }
    return points;
}

void append_utf8(std::string& text, char32_t code_point) {
    utf8::unchecked::append(code_point, std::back_inserter(text));
}

std::string to_utf8(std::u32string_view text) {
    std::string bytes;
    for (const char32_t code_point : text) append_utf8(bytes, code_point);
    return bytes;
}

bool is_utf8(std::string_view text) { return utf8::is_valid(text.begin(), text.end()); }

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

std::string printable(std::string_view text) {
    std::string shown;
    for (const char32_t point : code_points(text)) {
        if (point < 0x20 || (point >= 0x7F && point < 0xA0)) {
            shown += fmt::format("\\x{:02X}", static_cast<unsigned>(point));
        } else {
            append_utf8(shown, point);
        }
    }
    return shown;
}

char32_t ascii_digit(char32_t character) {
    // Arabic, Persian, the scripts of India, Thai, Lao, Tibetan, Burmese, Khmer and full-width.
    for (const char32_t zero :
         std::u32string_view(U"\u0660\u06F0\u0966\u09E6\u0A66\u0AE6\u0B66\u0BE6\u0C66\u0CE6\u0D66"
                             U"\u0E50\u0ED0\u0F20\u1040\u17E0\uFF10")) {
        if (character >= zero && character < zero + 10) return U'0' + (character - zero);
    }
    return character;
}

}  // namespace nimstep

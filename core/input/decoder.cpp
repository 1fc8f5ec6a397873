#include "core/input/decoder.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/unicode.hpp"

namespace nimstep::input {
namespace {

constexpr std::size_t block_size = std::size_t{64} << 10U;

bool among(char32_t c, std::u32string_view set) { return set.find(c) != std::u32string_view::npos; }

char32_t from_windows_1252(char32_t byte) {
    constexpr std::u32string_view from_0x80 =
        U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    return byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

/// Byte-order marks, zero-width spaces and direction marks, which pasted text picks up.
bool is_invisible(char32_t c) {
    return c == 0xFEFF || c == 0x2060 || (c >= 0x200B && c <= 0x200F) ||
           (c >= 0x202A && c <= 0x202E);
}

char32_t plain_form(char32_t c) {
    if (c >= U'！' && c <= U'～') return c - U'！' + U'!';
    if ((c >= 0x2000 && c <= 0x200A) || among(c, U"\u00A0\u202F\u205F\u3000")) return U' ';
    if (among(c, U"\u0085\u2028\u2029")) return U'\n';
    if (among(c, U"“”„")) return U'"';
    if (among(c, U"‘’")) return U'\'';
    if (among(c, U"−–")) return U'-';
    return c == U'、' ? U',' : c;
}

}  // namespace

Decoder::Decoder(std::istream& input, std::string name) : input_(input), name_(std::move(name)) {
    encoding_ = detect();
}

bool Decoder::refill(std::size_t count) {
    block_.erase(0, std::exchange(at_, 0));
    if (!input_) return false;
    const std::size_t kept = block_.size();
    block_.resize(kept + block_size);
    input_.read(&block_[kept], block_size);
    const auto added = static_cast<std::size_t>(input_.gcount());
    block_.resize(kept + added);
    bytes_read_ += added;
    if (input_.bad()) throw BadInput("{} could not be read to its end", name_);
    if (bytes_read_ > most_bytes) {
        throw BadInput("{} is larger than the limit of {} MiB", name_, most_bytes >> 20U);
    }
    return block_.size() >= count;
}

Decoder::Encoding Decoder::detect() {
    if (!has(2)) return Encoding::utf8;
    if (block_.starts_with("\xFF\xFE")) return Encoding::utf16_little;
    if (block_.starts_with("\xFE\xFF")) return Encoding::utf16_big;
    // With no mark, UTF-16 shows in its ASCII characters, whose high byte is 0.
    std::size_t little = 0;
    std::size_t big = 0;
    const std::size_t units = std::min<std::size_t>(block_.size() / 2, 256);
    for (std::size_t i = 0; i < units; ++i) {
        if (byte(2 * i + 1) == 0) ++little;
        if (byte(2 * i) == 0) ++big;
    }
    if (2 * std::max(little, big) <= units) return Encoding::utf8;
    return little > big ? Encoding::utf16_little : Encoding::utf16_big;
}

char32_t Decoder::next_utf8() {
    if (!has(1)) return end;
    const char32_t lead = byte(0);
    if (lead < 0x80) {
        ++at_;
        return lead;
    }
    const std::size_t length = 2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
    if (has(length)) {
        const std::string_view bytes = std::string_view(block_).substr(at_, length);
        if (is_utf8(bytes)) {
            at_ += length;
            return code_points(bytes).front();
        }
    }
    ++at_;
    return from_windows_1252(lead);
}

char32_t Decoder::next_utf16_unit() {
    if (!has(1)) return end;
    if (!has(2)) throw BadInput("{} is UTF-16 that stops halfway through a character", name_);
    const char32_t unit =
        encoding_ == Encoding::utf16_little ? byte(0) | byte(1) << 8U : byte(0) << 8U | byte(1);
    at_ += 2;
    return unit;
}

char32_t Decoder::next_utf16() {
    const char32_t high = next_utf16_unit();
    if (high < 0xD800 || high > 0xDFFF) return high;
    const char32_t low = next_utf16_unit();
    if (high > 0xDBFF || low < 0xDC00 || low > 0xDFFF) {
        throw BadInput("{} is damaged UTF-16; save it again as UTF-8", name_);
    }
    return 0x10000 + ((high - 0xD800) << 10U) + (low - 0xDC00);
}

char32_t Decoder::next() {
    for (;;) {
        const char32_t c = encoding_ == Encoding::utf8 ? next_utf8() : next_utf16();
        if (std::exchange(after_return_, c == U'\r') && c == U'\n') continue;
        if (c == U'\r') return U'\n';
        if (c == 0) throw BadInput("{} is not text; save it as plain text or CSV", name_);
        if (c < 0x80) return c;
        if (!is_invisible(c)) return plain_form(c);
    }
}

}  // namespace nimstep::input

#include "core/input/decoder.hpp"

#include <array>
#include <bit>
#include <cerrno>
#include <cstdint>

#include "core/base/error.hpp"
#include "core/base/unicode.hpp"

namespace nimstep::input {
namespace {

constexpr std::size_t block_size = std::size_t{64} << 10U;

/// With no byte-order mark, UTF-16 still shows in its digits, whose high byte is 0.
std::string encoding_of(std::string_view start) {
    const std::size_t units = std::min<std::size_t>(start.size() / 2, 256);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i < 2 * units; ++i) zeros[i % 2] += start[i] == 0 ? 1 : 0;
    if (start.starts_with("\xFF\xFE")) return "UTF-16LE";
    if (start.starts_with("\xFE\xFF")) return "UTF-16BE";
    if (2 * std::max(zeros[0], zeros[1]) <= units) return "UTF-8";
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

bool among(char32_t c, std::u32string_view set) { return set.find(c) != std::u32string_view::npos; }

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
    return c == U'、' ? U',' : ascii_digit(c);
}

}  // namespace

Decoder::Converter::Converter(const std::string& encoding)
    : handle_(iconv_open(std::endian::native == std::endian::little ? "UTF-32LE" : "UTF-32BE",
                         encoding.c_str())) {
    if (std::bit_cast<std::intptr_t>(handle_) == -1)
        throw Failure("this system cannot read {}", encoding);
}

int Decoder::Converter::convert(std::span<char>& bytes, std::span<char32_t>& room) const {
    char* from = bytes.data();
    char* to = reinterpret_cast<char*>(room.data());
    std::size_t from_left = bytes.size();
    std::size_t to_left = room.size_bytes();
    const int error =
        iconv(handle_, &from, &from_left, &to, &to_left) == ~std::size_t{0} ? errno : 0;
    bytes = bytes.last(from_left);
    room = room.last(to_left / sizeof(char32_t));
    return error;
}

Decoder::Decoder(std::istream& input, std::string name)
    : input_(input),
      name_(std::move(name)),
      bytes_(read_block()),
      encoding_(encoding_of(bytes_)),
      converter_(encoding_) {}

std::string Decoder::read_block() {
    std::string block(block_size, '\0');
    block.resize(static_cast<std::size_t>(input_.read(block.data(), block_size).gcount()));
    bytes_read_ += block.size();
    if (input_.bad()) throw BadInput("{} could not be read to its end", name_);
    if (bytes_read_ > most_bytes)
        throw BadInput("{} is larger than the limit of {} MiB", name_, most_bytes >> 20U);
    return block;
}

void Decoder::decode_block() {
    if (input_ && !characters_.empty()) bytes_ += read_block();
    characters_.resize(bytes_.size());
    std::span<char> bytes(bytes_);
    std::span<char32_t> room(characters_);
    while (const int error = converter_.convert(bytes, room)) {
        if (error == EINVAL && input_) break;  // The rest of the character is in the next block.
        if (encoding_ != "UTF-8") {
            if (bytes.size() % 2 == 1 && error == EINVAL)
                throw BadInput("{} is UTF-16 that stops halfway through a character", name_);
            throw BadInput("{} is damaged UTF-16; save it again as UTF-8", name_);
        }
        // A byte that is not UTF-8 is from an old spreadsheet, and five such have no meaning.
        std::span<char> stray = bytes.first(1);
        bytes = bytes.subspan(1);
        if (windows_.convert(stray, room) == 0) continue;
        room.front() = U'\uFFFD';
        room = room.subspan(1);
    }
    characters_.resize(characters_.size() - room.size());
    bytes_.erase(0, bytes_.size() - bytes.size());
    at_ = 0;
}

char32_t Decoder::next() {
    for (;;) {
        if (at_ == characters_.size()) decode_block();
        if (characters_.empty()) return end;
        const char32_t c = characters_[at_++];
        if (std::exchange(after_return_, c == U'\r') && c == U'\n') continue;
        if (c == U'\r') return U'\n';
        if (c == 0) throw BadInput("{} is not text; save it as plain text or CSV", name_);
        if (c < 0x80) return c;
        if (!is_invisible(c)) return plain_form(c);
    }
}

}  // namespace nimstep::input

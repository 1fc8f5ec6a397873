#pragma once

#include <iconv.h>

#include <istream>
#include <span>
#include <string>

namespace nimstep::input {

inline constexpr std::size_t most_bytes = std::size_t{256} << 20U;

/// The characters of a position's text, a block at a time. It reads UTF-8, UTF-16 and Windows-1252,
/// and gives the ASCII form of full-width, no-break and typographic characters.
class Decoder {
public:
    static constexpr char32_t end = 0x110000;

    /// `name` is what messages call the input.
    Decoder(std::istream& input, std::string name);

    /// The next character, or `end`. Every kind of line end comes as one line feed.
    char32_t next();

private:
    class Converter {
    public:
        explicit Converter(const std::string& encoding);
        ~Converter() { iconv_close(handle_); }
        Converter(const Converter&) = delete;
        Converter& operator=(const Converter&) = delete;

        /// Takes what it converts off the front of both. Returns iconv's error, or 0.
        int convert(std::span<char>& bytes, std::span<char32_t>& room) const;

    private:
        iconv_t handle_;
    };

    std::string read_block();
    void decode_block();

    std::istream& input_;
    std::string name_;
    std::size_t bytes_read_ = 0;
    std::string bytes_;  ///< Read, and not yet decoded.
    std::string encoding_;
    Converter converter_;
    Converter windows_{"WINDOWS-1252"};
    std::u32string characters_;
    std::size_t at_ = 0;
    bool after_return_ = false;
};

}  // namespace nimstep::input

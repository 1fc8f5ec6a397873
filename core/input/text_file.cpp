#include "core/input/text_file.hpp"

#include "core/base/unicode.hpp"
#include "core/input/decoder.hpp"

namespace nimstep::input {

std::string read_text(std::istream& input, std::string name) {
    Decoder decoder(input, std::move(name));
    std::string text;
    for (char32_t next = decoder.next(); next != Decoder::end; next = decoder.next())
        append_utf8(text, next);
    return text;
}

}  // namespace nimstep::input

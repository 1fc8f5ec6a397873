#include "core/base/printable.hpp"

#include <fmt/format.h>

#include "core/base/unicode.hpp"

namespace nimstep {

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

}  // namespace nimstep

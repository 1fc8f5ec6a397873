// A path made from a std::string must be read as UTF-8, as it is written by `path::string`. MinGW's
// library reads it through mbrtowc, whose locale cannot be UTF-8 under msvcrt. So the linker sends
// those calls here (systems.cmake), and no other code need know that Windows' paths are wide.

#include <algorithm>
#include <array>
#include <bit>
#include <cwchar>
#include <utility>

#include "app/platform/windows/win32.hpp"

namespace nimstep::platform {

/// A character of two UTF-16 units takes two calls, and the state keeps the second between them.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* bytes, std::size_t size,
                                      std::mbstate_t* state) {
    constexpr auto malformed = static_cast<std::size_t>(-1);
    if (*state != 0) {
        *unit = static_cast<wchar_t>(std::exchange(*state, 0));
        return 1;
    }
    const int length = std::max(std::countl_one(static_cast<unsigned char>(*bytes)), 1);
    std::array<wchar_t, 2> units{};
    if (std::cmp_greater(length, size) ||
        !MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes, length, units.data(), 2))
        return malformed;
    if (unit) *unit = units[0];
    *state = units[1];
    return *bytes == 0 ? 0 : length - (units[1] != 0 ? 1 : 0);
}

}  // namespace nimstep::platform

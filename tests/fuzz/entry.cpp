#include <cstddef>
#include <cstdint>

#include "core/base/error.hpp"
#include "core/base/unicode.hpp"
#include "tests/fuzz/target.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace nimstep;
    try {
        test::fuzz({reinterpret_cast<const char*>(data), size});
    } catch (const BadInput& refusal) {
        // It will be printed on a terminal, and drawn in the window.
        const std::string_view message = refusal.what();
        test::require(!message.empty() && is_utf8(message) &&
                      message.find('\x1B') == std::string_view::npos);
    }
    return 0;
}

#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace nimstep::test {

/// Each target defines this. Any text may be refused with BadInput; nothing else may be thrown.
void fuzz(std::string_view text);

inline void require(bool fact) {
    if (!fact) std::abort();
}

}  // namespace nimstep::test

#include <array>

#include "core/base/error.hpp"
#include "core/base/wording.hpp"
#include "core/input/position_reader.hpp"
#include "tests/fuzz/target.hpp"

using namespace nimstep::input;

void nimstep::test::fuzz(std::string_view text) {
    constexpr std::array takes{"", "", "all", "after-count", "2", "size"};
    const Position position =
        read_position(text, {.take = takes[text.size() % takes.size()]}).position;
    try {
        require(read_position(spelled(position)).position == position);
    } catch (const BadInput&) {
        require(false);
    }
}

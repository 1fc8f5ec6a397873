#include <array>

#include "core/base/error.hpp"
#include "core/base/wording.hpp"
#include "core/input/position_reader.hpp"
#include "tests/fuzz/target.hpp"

using namespace nimstep::input;

void nimstep::test::fuzz(std::string_view text) {
    const std::array<Reading, 9> readings{{{},
                                           {},
                                           {"all"},
                                           {"after-count"},
                                           {"2"},
                                           {"size"},
                                           {.cases = CaseForm::counted},
                                           {.cases = CaseForm::sizes},
                                           {.cases = CaseForm::lines}}};
    const Position position =
        read_position(text, {.reading = readings[text.size() % readings.size()]}).position;
    try {
        require(read_position(spelled(position)).position == position);
    } catch (const BadInput&) {
        require(false);
    }
}

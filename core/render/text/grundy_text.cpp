#include "core/render/text/grundy_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <string>

#include "core/games/grundy/rule_text.hpp"

namespace nimstep::render {
namespace {

std::string about_period(const games::GrundyTable& table, Count upto) {
    if (const auto period = games::period_proved_by(table, upto)) {
        return fmt::format("These values prove a period of {}, from pile {} on.", period->length,
                           period->start);
    }
    return table.has_closed_form() ? "There is no period: the values grow with the pile."
                                   : "These values prove no period.";
}

}  // namespace

void write_values_text(const Sink& sink, const games::GrundyTable& table, Count upto) {
    constexpr Count columns = 10;
    Count largest = 0;
    for (Count pile = 0; pile <= upto; ++pile) largest = std::max(largest, table[pile]);
    const std::size_t margin = std::max<std::size_t>(fmt::format_int(upto).size(), 4);
    const std::size_t width = std::max<std::size_t>(fmt::format_int(largest).size(), 2) + 1;

    sink(fmt::format("Grundy values under {}: {}.\n\n", table.rule().name,
                     games::in_words(table.rule())));
    sink(fmt::format("{:>{}} ", "pile", margin));
    for (Count column = 0; column < columns && column <= upto; ++column)
        sink(fmt::format("{:>+{}}", static_cast<int>(column), width));
    for (Count pile = 0; pile <= upto; ++pile) {
        if (pile % columns == 0) sink(fmt::format("\n{:>{}}:", pile, margin));
        sink(fmt::format("{:>{}}", table[pile], width));
    }
    sink(fmt::format("\n\n{}\n", about_period(table, upto)));
}

}  // namespace nimstep::render

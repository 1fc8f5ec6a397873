#include <algorithm>
#include <set>

#include "core/lessons/sum/solved.hpp"

namespace nimstep::lessons::sum {
using namespace games;
using namespace trace;

std::optional<OptionsPanel> options_of(const Solved& solved, std::size_t pile) {
    constexpr std::size_t most_options = 2000;
    constexpr Count most_tiles = 16;
    const GrundyTable& table = solved.game.table(pile);
    const std::vector<Option> options =
        table.rule().options(solved.game.piles()[pile], most_options);
    if (options.size() == most_options) return std::nullopt;

    // Not all may fit, so those that bring a new value go first.
    OptionsPanel panel;
    std::vector<DrawnOption> repeats;
    std::set<Count> seen;
    for (const Option& option : options) {
        const Count value = table.of(option);
        if (value > most_tiles - 2) return std::nullopt;
        const std::string working =
            option.splits() ? xor_of_parts(table, option.parts()) + " = " : "";
        (seen.insert(value).second ? panel.options : repeats)
            .push_back({option.parts(), value, working});
        panel.mex.tiles = std::max(panel.mex.tiles, value + 2);
    }
    panel.options.insert(panel.options.end(), repeats.begin(), repeats.end());
    panel.options.resize(std::min(options.size(), OptionsPanel::most_shown));
    panel.more = options.size() - panel.options.size();
    panel.mex.seen.assign(seen.begin(), seen.end());
    return panel;
}

}  // namespace nimstep::lessons::sum

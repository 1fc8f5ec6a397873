#include "core/input/heads.hpp"

#include <algorithm>

#include "core/base/error.hpp"
#include "core/base/wording.hpp"
#include "core/input/number.hpp"

namespace nimstep::input {

std::optional<Position> read_heads(std::string_view text) {
    constexpr std::string_view faces = "HhTt";
    constexpr std::string_view between = " \t\n,\"'[]";
    constexpr Count most_coins = 10'000'000;
    const auto skip = [&](std::string_view characters) {
        const std::string_view run = text.substr(0, text.find_first_not_of(characters));
        text.remove_prefix(run.size());
        return run;
    };
    skip(between);
    const std::string_view length = skip("0123456789");
    skip(between);
    // "heads = [2, 3]" starts with an h too.
    if (text.empty() || faces.find(text.front()) == std::string_view::npos ||
        text.find_first_of("0123456789") != std::string_view::npos)
        return std::nullopt;

    Position heads;
    Count coins = 0;
    for (; !text.empty(); text.remove_prefix(1), skip(between)) {
        if (++coins > most_coins) throw BadInput("the limit for a row is 10 million coins");
        if (faces.find(text.front()) == std::string_view::npos)
            throw BadInput("coin {}, at {}, is neither H nor T", coins, in_quotes(text));
        if (text.front() == 'H' || text.front() == 'h') heads.push_back(coins);
    }
    if (!length.empty() && parse_count(length) != coins)
        throw BadInput("the row is said to have {} coins, and has {}", length, coins);
    return heads;
}

}  // namespace nimstep::input

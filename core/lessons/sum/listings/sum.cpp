#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

using std::size_t;

// A rule lists what one move can leave of a size: a pair of sizes.
using Option = std::pair<size_t, size_t>;
using Rule = std::vector<Option> (*)(size_t);

struct Game {
    Rule rule;
    size_t size;
};
struct Move {
    size_t index;
    Option leaves;
};
using Games = std::vector<Game>;
using Answer = std::optional<Move>;

size_t value(Game game) {
    static std::map<Rule, std::vector<size_t>> known;
    std::vector<size_t>& values = known[game.rule];
    while (values.size() <= game.size) {
        std::set<size_t> seen;
        for (auto [a, b] : game.rule(values.size()))
            seen.insert(values[a] ^ values[b]);
        size_t g = 0;
        while (seen.contains(g))
            ++g;
        values.push_back(g);
    }
    return values[game.size];
}

Option option(Game game, size_t target) {
    const std::vector<Option> options = game.rule(game.size);
    return *std::ranges::find(options, target, [&](Option left) {
        return value({game.rule, left.first}) ^ value({game.rule, left.second});
    });
}

// A narrow indent lets the lines fit the stage.
// clang-format off
// @show
Answer winning_move(const Games& games) {
  size_t nim_sum = 0;  // @start
  for (Game game : games) {  // @visit
    size_t g = value(game);  // @value
    nim_sum = nim_sum ^ g;  // @fold
  }
  if (nim_sum == 0)  // @verdict
    return std::nullopt;  // @none
  for (size_t i = 0; Game game : games) {  // @try
    size_t target = value(game) ^ nim_sum;  // @target
    if (target < value(game))  // @test
      return Move{i, option(game, target)};  // @return
    ++i;
  }
  return std::nullopt;  // never reached
}

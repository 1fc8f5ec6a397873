#include "core/checking/positions.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace nimstep::checking {

using namespace games;
using lessons::Takes;

namespace {

/// Calls `visit` with each list of so many numbers that add up to `sum`.
void for_each_list(Position& list, std::size_t length, Count sum,
                   const std::function<void(const Position&)>& visit) {
    for (Count next = list.size() + 1 == length ? sum : 0; next <= sum; ++next) {
        list.push_back(next);
        list.size() == length ? visit(list) : for_each_list(list, length, sum - next, visit);
        list.pop_back();
    }
}

}  // namespace

bool is_simpler(const Position& a, const Position& b) {
    const auto weight_of = [](const Position& numbers) {
        std::pair<Count, Count> carried_and_sum{0, numbers.size()};
        for (const Count number : numbers) {
            carried_and_sum.second += number;
            carried_and_sum.first += carried_and_sum.second < number ? 1 : 0;
        }
        return std::tuple(carried_and_sum, numbers.size(), numbers);
    };
    return weight_of(a) < weight_of(b);
}

Positions::Positions(const lessons::Lesson& lesson, SharedGame like, Limits limits,
                     bool is_size_given)
    : lesson_(&lesson), like_(std::move(like)), rules_(like_->rules()), limits_(limits) {
    const bool has_fixed_count =
        lesson.takes == Takes::one_pile || lesson.takes == Takes::two_piles || rules_.size() > 1;
    if (has_fixed_count) fewest_piles_ = limits_.most_piles = like_->piles().size();
    if (lesson.takes == Takes::nodes && rules_.front().script) limits_.most_piles = ~std::size_t{0};
    if (rules_.empty() || lesson.takes == Takes::nodes) return;

    if (!is_size_given) {
        for (const Rule& rule : rules_)
            limits_.largest_size = std::min(limits_.largest_size, GrundyTable(rule, 0).reach());
    }
    like_ = lesson.game(Piles(Position(fewest_piles_, limits_.largest_size)), rules_);
}

SharedGame Positions::game_from(Position numbers) const {
    if (lesson_->kind.arrange) numbers = lesson_->kind.arrange(std::move(numbers), rules_);
    const auto is_outside = [&](Count size) {
        return size < limits_.least_size || size > limits_.largest_size;
    };
    if (numbers.size() < fewest_piles_ || numbers.size() > limits_.most_piles ||
        std::ranges::any_of(numbers, is_outside))
        return nullptr;
    try {
        return like_->with_piles(Piles(std::move(numbers)));
    } catch (const BadInput&) {
        return nullptr;
    }
}

std::vector<SharedGame> Positions::simplest(std::size_t count) const {
    constexpr std::size_t most_tried = 100'000;
    constexpr Count heaviest = 1000;
    std::map<Position, SharedGame, decltype(&is_simpler)> found(is_simpler);
    std::size_t tried = 0;
    Position list;
    // One pile has only one position of each weight, and a few dozen of those are enough.
    if (limits_.most_piles == 1) count /= 3;
    for (Count weight = 1; weight <= heaviest && found.size() < count && tried < most_tried;
         ++weight) {
        for (std::size_t length = fewest_piles_;
             length <= std::min<Count>(weight, limits_.most_piles); ++length) {
            for_each_list(list, length, weight - length, [&](Position numbers) {
                ++tried;
                for (Count& number : numbers) number += limits_.least_size;
                if (SharedGame game = game_from(std::move(numbers)))
                    found.emplace(game->piles().position(), game);
            });
        }
    }
    std::vector<SharedGame> games;
    for (const auto& [position, game] : found) games.push_back(game);
    games.resize(std::min(games.size(), count));
    return games;
}

/// Large numbers that differ only in their first bits, or only in their last, are what a 32-bit
/// integer and a float get wrong.
Position Positions::drawn_numbers(Random& random, double scale) const {
    constexpr std::size_t longest_list = 100'000;
    const Count span = limits_.largest_size - limits_.least_size;
    const int top = std::min(top_bit(span), 3 + static_cast<int>(scale * top_bit(span)));
    const Count most = std::min(span, columns_up_to(top));
    const Count base = random_between(random, 0, most);
    const Count kind = random_between(random, 0, 3);

    const auto longest =
        static_cast<Count>(static_cast<double>(std::min(limits_.most_piles, longest_list)) * scale);
    const bool is_scripted =
        limits_.most_piles > longest_list && !rules_.empty() && rules_.front().script;
    const Count length =
        is_scripted
            ? 1
            : random_between(
                  random, fewest_piles_,
                  std::clamp<Count>(longest, std::min<Count>(fewest_piles_ + 3, limits_.most_piles),
                                    limits_.most_piles));
    Position numbers(static_cast<std::size_t>(length));
    for (Count& number : numbers) {
        number = random_between(random, 0, most);
        if (kind == 0 && top > 3) number &= ~columns_up_to(top - 3);
        if (kind == 1) number = std::min(most, base ^ (number % 8));
        number += limits_.least_size;
    }
    return numbers;
}

SharedGame Positions::drawn(Random& random, double scale) const {
    Position numbers = drawn_numbers(random, scale);
    SharedGame game = game_from(numbers);
    // On a staircase, it is the total that has a limit.
    while (!game && std::ranges::max(numbers) / 2 > limits_.least_size) {
        for (Count& number : numbers) number = std::max(number / 2, limits_.least_size);
        game = game_from(numbers);
    }
    const Count kind = random_between(random, 0, 3);
    const std::optional<Move> move = game && kind >= 2 ? game->solve().move : std::nullopt;
    if (!move) return game;
    numbers = game->after(*move)->piles().position();
    if (kind == 3 && !numbers.empty()) numbers[random_index(random, numbers.size())] ^= 1U;
    const SharedGame lost = game_from(std::move(numbers));
    return lost ? lost : game;
}

}  // namespace nimstep::checking

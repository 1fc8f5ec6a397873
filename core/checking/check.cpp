#include "core/checking/check.hpp"

#include <algorithm>
#include <set>

namespace nimstep::checking {

using namespace games;

namespace {

constexpr std::size_t simplest_tried = 130;

std::optional<Failing> try_on(const Program& program, const SharedGame& game) {
    Run run = program(input_for(*game));
    std::optional<Fault> fault = fault_in(run, *game);
    return fault ? std::optional(Failing{game, std::move(run), std::move(*fault)}) : std::nullopt;
}

/// Looks for a simpler position with the same kind of fault.
class Shrinker {
public:
    Shrinker(const Program& program, const Positions& positions, Failing failing)
        : program_(&program), positions_(&positions), best_(std::move(failing)) {}

    Failing shrunk() && {
        while (drop_piles() || change_all() || lower_each() || lower_pairs()) {
        }
        return std::move(best_);
    }

private:
    // Each run of a program that hangs takes the whole time limit.
    static constexpr std::size_t most_runs = 1000;
    static constexpr std::size_t cost_of_a_hang = 250;

    Position numbers() const { return best_.game->piles().position(); }

    bool take_if_failing(Position candidate) {
        const SharedGame game =
            runs_ < most_runs ? positions_->game_from(std::move(candidate)) : nullptr;
        if (!game || !is_simpler(game->piles().position(), numbers()) ||
            !tried_.insert(game->piles().position()).second)
            return false;
        std::optional<Failing> failing = try_on(*program_, game);
        runs_ += failing && failing->fault.kind == Fault::Kind::hang ? cost_of_a_hang : 1;
        if (!failing || failing->fault.kind != best_.fault.kind) return false;
        best_ = std::move(*failing);
        return true;
    }

    /// To merge two by XOR keeps the nim-sum, and with it most faults.
    bool drop_piles() {
        const Position all = numbers();
        for (std::size_t run = all.size() / 2; run > 0; run /= 2) {
            for (std::size_t first = 0; first + run <= all.size(); first += run) {
                Position fewer = all;
                const auto start = fewer.begin() + static_cast<std::ptrdiff_t>(first);
                const Count dropped = Piles(all).xor_between(first, first + run);
                fewer.erase(start, start + static_cast<std::ptrdiff_t>(run));
                if (take_if_failing(fewer)) return true;
                fewer.back() ^= dropped;
                if (take_if_failing(fewer)) return true;
                if (runs_ >= most_runs) return false;
            }
        }
        return false;
    }

    bool change_all() {
        const auto changed = [&](auto change) {
            Position all = numbers();
            for (Count& number : all) number = change(number);
            return take_if_failing(std::move(all));
        };
        for (const unsigned shift : {32U, 16U, 8U, 4U, 2U, 1U}) {
            if (changed([&](Count number) { return number >> shift; })) return true;
        }
        Position sorted = numbers();
        std::ranges::sort(sorted);
        bool gained = take_if_failing(std::move(sorted));
        for (const int bit : bits_of(columns_up_to(top_bit(std::ranges::max(numbers())))))
            gained |= changed([&](Count number) { return number & ~weight(bit); });
        return gained;
    }

    bool lower_each() {
        bool gained = false;
        for (std::size_t i = 0; i < numbers().size() && runs_ < most_runs; ++i) {
            gained |= lower({i}, numbers()[i] - positions_->limits().least_size);
            for (int bit = top_bit(size_at(i)); bit >= 0; --bit) gained |= lower({i}, weight(bit));
        }
        return gained;
    }

    /// In some games, only the difference of two neighbours matters.
    bool lower_pairs() {
        bool gained = false;
        for (std::size_t i = 0; i + 1 < numbers().size() && runs_ < most_runs; ++i) {
            for (int bit = top_bit(size_at(i)); bit >= 0; --bit)
                gained |= lower({i, i + 1}, weight(bit));
        }
        return gained;
    }

    /// A game may have put its numbers in another order, or dropped one.
    Count size_at(std::size_t index) const {
        return index < best_.game->piles().size() ? best_.game->piles()[index] : 0;
    }

    bool lower(std::initializer_list<std::size_t> indices, Count amount) {
        Position all = numbers();
        for (const std::size_t i : indices) {
            if (amount == 0 || size_at(i) < amount) return false;
            all[i] -= amount;
        }
        return take_if_failing(std::move(all));
    }

    const Program* program_;
    const Positions* positions_;
    Failing best_;
    std::set<Position> tried_;
    std::size_t runs_ = 0;
};

}  // namespace

Report check(const Program& program, const Positions& positions, std::size_t drawn,
             std::uint64_t seed, const Progress& progress) {
    const std::vector<SharedGame> simplest = positions.simplest(simplest_tried);
    if (simplest.empty()) throw BadInput("no position of this game is within those limits");
    const std::size_t total = simplest.size() + drawn;
    Random random(seed);
    Report report;
    for (std::size_t i = 0; i < total; ++i) {
        progress.report(static_cast<double>(i) / static_cast<double>(total));
        // The last third are all of the largest size.
        const double scale = 1.5 *
                             (static_cast<double>(i + 1) - static_cast<double>(simplest.size())) /
                             static_cast<double>(drawn + 1);
        const SharedGame game =
            i < simplest.size() ? simplest[i] : positions.drawn(random, std::min(scale, 1.0));
        if (!game) continue;
        if (std::optional<Failing> failing = try_on(program, game)) {
            report.failing = i < simplest.size()
                                 ? std::move(*failing)
                                 : Shrinker(program, positions, std::move(*failing)).shrunk();
            break;
        }
        ++report.passed;
    }
    return report;
}

}  // namespace nimstep::checking

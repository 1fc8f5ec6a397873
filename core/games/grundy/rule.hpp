#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "core/base/count.hpp"

namespace nimstep::games {

/// What one move leaves of a pile: one pile, which may be empty, or two if `second` is not 0.
struct Option {
    Count first = 0;
    Count second = 0;

    bool operator==(const Option&) const = default;
};

/// The moves that one pile allows. Whoever cannot move loses.
struct Rule {
    enum class Kind { nim, subtraction, octal, grundy, squares, lasker };

    /// What an octal digit lets a move leave, as the sum of these.
    static constexpr unsigned leaves_none = 1;
    static constexpr unsigned leaves_one = 2;
    static constexpr unsigned leaves_two = 4;

    Kind kind = Kind::nim;
    std::string name = "nim";          ///< As `read_rule` takes it.
    std::vector<Count> takes;          ///< Of a subtraction game, in rising order.
    std::vector<std::uint8_t> digits;  ///< Of an octal game: digit k is for taking k stones.

    bool can_split() const;
    bool allows(Count pile, Option option) const;

    /// Calls `visit` with each option until it returns true, and says whether it did. The smallest
    /// takes come first, and each split comes once, with `first >= second`. Splits whose smaller
    /// part is over `widest` are left out.
    bool any_option(Count pile, const std::function<bool(Option)>& visit,
                    Count widest = ~Count{0}) const;

    /// The first `most` options.
    std::vector<Option> options(Count pile, std::size_t most) const;

    bool operator==(const Rule&) const = default;
};

}  // namespace nimstep::games

#include "core/lessons/shared/phrases.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "core/base/wording.hpp"

namespace nimstep::lessons {

std::string columns_phrase(Count bits) {
    std::vector<std::string> names;
    for (const int bit : bits_of(bits)) names.push_back(column_name(bit));
    if (names.size() > 3) return counted(names.size(), "column");
    return fmt::format("the {} column{}", listed(names), names.size() == 1 ? "" : "s");
}

std::string odd_columns_phrase(Count nim_sum) {
    return columns_phrase(nim_sum) + (std::has_single_bit(nim_sum) ? " is odd" : " are odd");
}

std::string sum_of_weights(Count value) {
    std::vector<Count> weights;
    for (const int bit : bits_of(value)) weights.push_back(weight(bit));
    return fmt::format("{}", fmt::join(weights, " + "));
}

std::string position_or(const Piles& piles, std::string otherwise) {
    if (piles.size() == 0 || piles.size() > 7) return otherwise;
    std::string text = spelled(piles.position());
    return text.size() > 20 ? otherwise : text;
}

trace::Offer next_offer(const Piles& piles, std::initializer_list<trace::Offer> offers) {
    const auto* const current = std::ranges::find_if(
        offers, [&](const trace::Offer& offer) { return Piles(offer.position) == piles; });
    return offers.end() - current > 1 ? *std::next(current) : *offers.begin();
}

}  // namespace nimstep::lessons

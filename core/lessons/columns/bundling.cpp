#include "core/lessons/columns/bundling.hpp"

#include <algorithm>

namespace nimstep::lessons {

using namespace trace;

std::vector<Bundle> bundles_of(Count stones) {
    std::vector<Bundle> bundles;
    for (const int bit : bits_of(stones)) {
        bundles.push_back({bit, stones & ~columns_up_to(bit), weight(bit)});
    }
    return bundles;
}

Pairing pair_column(std::span<const Count> rows, int bit, std::optional<std::size_t> keeper) {
    std::vector<std::size_t> holders;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (has_bit(rows[row], bit)) holders.push_back(row);
    }
    Pairing pairing;
    if (holders.size() % 2 == 1) {
        const std::size_t leftover =
            keeper && has_bit(rows[*keeper], bit) ? *keeper : holders.back();
        std::erase(holders, leftover);
        pairing.leftover = leftover;
    }
    for (std::size_t i = 0; i < holders.size(); i += 2) {
        pairing.partners.push_back({bit, holders[i], holders[i + 1]});
    }
    return pairing;
}

Repair::Repair(Count pile, Count nim_sum)
    : size(pile),
      broken(top_bit(nim_sum)),
      dropped(pile & nim_sum & ~weight(broken)),
      made(nim_sum & ~pile),
      spare(weight(broken) - made) {}

std::vector<Bundle> Repair::bundles() const {
    std::vector<Bundle> all = bundles_of(size);
    for (Bundle& bundle : all) {
        if (has_bit(dropped | weight(broken), bundle.bit)) bundle.role = Role::leaving;
    }
    Bundle& source = *std::ranges::find(all, broken, &Bundle::bit);
    source.stones = spare;
    if (made != 0) source.state = Bundle::State::open;

    // The stones nearest the smaller columns go there, so that no paths cross.
    const Count first_to_travel = source.first + spare;
    for (Bundle bundle : bundles_of(made)) {
        bundle.first += first_to_travel;
        bundle.taken_from = broken;
        all.push_back(bundle);
    }
    return all;
}

}  // namespace nimstep::lessons

#include "core/lessons/shared/bundles.hpp"

#include <algorithm>

#include "core/base/wording.hpp"

namespace nimstep::lessons {
using namespace trace;

std::string bundle_size(int bit) {
    return bit < 10 ? std::to_string(weight(bit)) : power(2, static_cast<Count>(bit));
}

BundleRow unread(BundleRow row) {
    for (Bundle& bundle : row.bundles)
        bundle = {.bit = bundle.bit, .role = Role::focus, .state = Bundle::State::wanted};
    row.unread = true;
    return row;
}

std::vector<BundleRow> bundle_rows(const Piles& piles, std::size_t around) {
    std::vector<BundleRow> rows;
    for (const BitRow& row : columns_of(piles, {.around = around}).rows)
        rows.push_back({row.key, row.name, row.pile, row.value});
    return rows;
}

std::vector<Bundle> bundles_of(Count stones) {
    std::vector<Bundle> bundles;
    for (const int bit : bits_of(stones))
        bundles.push_back({bit, stones & ~columns_up_to(bit), weight(bit)});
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
    for (std::size_t i = 0; i < holders.size(); i += 2)
        pairing.partners.push_back({bit, holders[i], holders[i + 1]});
    return pairing;
}

std::vector<Count> values_of(const std::vector<BundleRow>& rows) {
    std::vector<Count> values(rows.size());
    std::ranges::transform(rows, values.begin(), &BundleRow::value);
    return values;
}

Bundle& bundle_at(BundlesPanel& panel, std::size_t row, int bit) {
    return *std::ranges::find(panel.rows[row].bundles, bit, &Bundle::bit);
}

void link(BundlesPanel& panel, const Partners& pair) {
    panel.partners.push_back(pair);
    bundle_at(panel, pair.upper, pair.bit).role = Role::even;
    bundle_at(panel, pair.lower, pair.bit).role = Role::even;
}

BundlesPanel paired(BundlesPanel panel, Count columns, std::optional<std::size_t> keeper) {
    const std::vector<Count> values = values_of(panel.rows);
    panel.paired = columns & columns_up_to(panel.width - 1);
    for (const int bit : bits_of(panel.paired)) {
        const Pairing pairing = pair_column(values, bit, keeper);
        for (const Partners& pair : pairing.partners) link(panel, pair);
        if (pairing.leftover) bundle_at(panel, *pairing.leftover, bit).role = Role::odd;
    }
    return panel;
}

}  // namespace nimstep::lessons

#include "core/lessons/columns/stage.hpp"

#include <algorithm>

#include "core/games/nim.hpp"
#include "core/lessons/shared/pictures.hpp"

namespace nimstep::lessons::columns {
using namespace trace;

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

        all.push_back(bundle);
    }
    return all;
}

Example::Example(const Piles& start)
    : piles(start), nim_sum(start.nim_sum()), width(top_bit(start.tallest()) + 1) {
    if (const auto move = games::nim::winning_move(piles)) {
        mover = move->index;
        repair = Repair(piles[mover], nim_sum);
    } else {
        while (has_stones() && piles[mover] == 0) ++mover;
    }
    rows = bundle_rows(piles, mover);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (rows[row].pile == mover) mover_row = row;
        if (rows[row].pile) shown.push_back(row);
    }
    const auto largest =
        std::ranges::max_element(shown, {}, [&](std::size_t row) { return rows[row].value; });
    if (largest != shown.end()) std::rotate(shown.begin(), largest, largest + 1);
}

std::vector<Count> Example::values() const { return values_of(rows); }

BundlesPanel bundled(const Example& example, std::vector<BundleRow> rows) {
    for (BundleRow& row : rows) row.bundles = bundles_of(row.value & ~row.loose);
    return {.width = example.width,
            .focus_bit = example.won() ? example.repair.broken : example.width - 1,
            .rows = std::move(rows)};
}

BundlesPanel summed(const Example& example, std::vector<BundleRow> rows,
                    std::optional<std::size_t> keeper) {
    BundlesPanel panel = paired(bundled(example, std::move(rows)), ~Count{0}, keeper);
    panel.summed = true;
    return panel;
}

BundlesPanel before_the_repair(const Example& example) {
    BundlesPanel panel = summed(example, example.rows, example.mover_row);
    panel.rows[example.mover_row].role = Role::focus;
    return panel;
}

BundlesPanel planned(const Example& example) {
    BundlesPanel panel = before_the_repair(example);
    for (const int bit : bits_of(example.repair.dropped))
        bundle_at(panel, example.mover_row, bit).role = Role::leaving;
    for (const int bit : bits_of(example.repair.made)) {
        panel.rows[example.mover_row].bundles.push_back(
            {.bit = bit, .role = Role::focus, .state = Bundle::State::wanted});
    }
    if (example.repair.made == 0)
        bundle_at(panel, example.mover_row, example.repair.broken).role = Role::leaving;
    return panel;
}

BundlesPanel broken_open(const Example& example) {
    BundlesPanel panel = planned(example);
    Bundle& bundle = bundle_at(panel, example.mover_row, example.repair.broken);
    bundle.state = Bundle::State::open;
    bundle.role = Role::focus;
    return panel;
}

BundlesPanel mended(const Example& example) {
    BundlesPanel panel = before_the_repair(example);
    panel.rows[example.mover_row].value = example.repair.leaves();
    panel.rows[example.mover_row].bundles = example.repair.bundles();

    // Old pairs stay as they were, and each new bundle joins the leftover that it was made for.
    for (const Partners& pair : std::exchange(panel.partners, {})) link(panel, pair);
    for (const int bit : bits_of(example.repair.made)) {
        const std::size_t single = pair_column(example.values(), bit).leftover.value_or(0);
        link(panel,
             {bit, std::min(single, example.mover_row), std::max(single, example.mover_row)});
    }
    return panel;
}

BundlesPanel balanced(const Example& example) {
    BundlesPanel panel = mended(example);
    std::erase_if(panel.rows[example.mover_row].bundles,
                  [](const Bundle& bundle) { return bundle.role == Role::leaving; });
    return panel;
}

}  // namespace nimstep::lessons::columns

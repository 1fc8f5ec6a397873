// The bundles that have no partner are the XOR: what it is, how it differs from adding, and why
// order does not matter to it.

#include <algorithm>

#include "core/lessons/columns/stage.hpp"
#include "core/lessons/shared/pictures.hpp"

namespace nimstep::lessons::columns {
using namespace trace;
namespace {

std::string what_is_left(const Example& example) {
    if (!example.has_stones())
        return "With no stones there are no bundles, and [even:no leftovers].";
    if (!example.won()) return "Every bundle has a partner: there are [even:no leftovers].";
    std::vector<std::string> sizes;
    for (const int bit : bits_of(example.nim_sum)) sizes.push_back(bundle_size(bit));
    if (sizes.size() > 4) return fmt::format("[odd:{} bundles] are left over.", sizes.size());
    return fmt::format("Every bundle has a partner except [odd:{} of {}].",
                       sizes.size() == 1 ? "one bundle" : "bundles", listed(sizes));
}

Step leftovers(const Example& example) {
    BundlesPanel panel = summed(example, example.rows);
    panel.total_name = "XOR";
    Storyboard board({panel});
    panel.fallen = example.nim_sum;
    auto& shown = board.panel<BundlesPanel>();
    shown.unwritten = ~Count{0};
    shown.counted = false;

    std::vector<Act> falling;
    std::vector<Act> digits;
    Keys leftovers;
    for (int bit = example.width - 1; bit >= 0; --bit) {
        const auto row = pair_column(example.values(), bit).leftover;
        const std::string source = row ? keys::bundle("total", bit) : keys::bundle_parity(bit);
        digits.push_back(act::split(source, {keys::bundle_digit("total", bit)}));
        if (!row) continue;
        falling.push_back(act::copy(keys::bundle(example.rows[*row].key, bit), source)
                              .changing({keys::bundle_parity(bit)}));
        leftovers.push_back(source);
    }
    board.play(std::move(falling), 1.4F);
    shown.fallen = example.nim_sum;
    board.play(std::move(digits), 1.2F);
    shown.unwritten = 0;
    if (example.won()) board.play({act::join(leftovers, keys::bundle_row_value("total"))}, 1.2F);
    return show(
        example.piles, panel,
        say("{}\nWrite 1 under a column with a leftover and 0 under the rest: that is [focus:XOR].",
            what_is_left(example)),
        std::move(board).beats());
}

TablePanel xor_table() {
    TablePanel table{.headings = {"one", "other", "XOR"},
                     .note = say("Two 1s are a pair, and [even:a pair leaves nothing over].")};
    for (const Count digits : {0U, 1U, 2U, 3U}) {
        const Count a = digits / 2;
        const Count b = digits % 2;
        table.rows.push_back(
            {{{std::to_string(a)}, {std::to_string(b)}, {std::to_string(a ^ b), balance(a ^ b)}},
             a + b == 2 ? Role::focus : Role::plain});
    }
    return table;
}

Step define_xor(const Example& example) {
    BundlesPanel panel = summed(example, example.rows);
    panel.digits = false;
    Storyboard board({panel, xor_table()});
    std::vector<TableRow>& rows = board.panel<TablePanel>().rows;
    for (std::size_t row = 1; row < rows.size(); ++row) rows[row].cells[2] = {"?", Role::dimmed};

    board.play({act::copy(keys::table_cell(1, 1), keys::table_cell(1, 2)),
                act::copy(keys::table_cell(2, 0), keys::table_cell(2, 2))});
    rows[1].cells[2] = rows[2].cells[2] = {"1", Role::odd};
    board.play({act::cancel(keys::table_cell(3, 0), keys::table_cell(3, 1))
                    .changing({keys::table_cell(3, 2)})});

    Step step = show(example.piles, panel,
                     say("XOR means “exclusive or”: [odd:1] for one or the other, [even:0] for "
                         "both or neither.\n"
                         "The XOR of all the piles is called their [focus:nim-sum]."),
                     std::move(board).beats());
    step.panels.emplace_back(xor_table());
    return step;
}

/// The column of one of the position's own pairs, if its bundles are small enough to watch.
int column_to_add(const Example& example) {
    for (const int bit : {1, 2, 0}) {
        if (!pair_column(example.values(), bit).partners.empty()) return bit;
    }
    return 1;
}

Step compare_addition(const Example& example) {
    const int bit = column_to_add(example);
    const Count size = weight(bit);
    const Count blank = ~Count{0};
    Storyboard board({BundlesPanel{
        .width = bit + 2,
        .rows = {
            {.key = "one",
             .name = fmt::format("a bundle of {}", size),
             .value = size,
             .bundles = bundles_of(size)},
            {.key = "other", .name = "and another", .value = size, .bundles = bundles_of(size)},
            {.key = "added", .name = "added", .role = Role::focus, .unwritten = blank},
            {.key = "xor", .name = "XORed", .unwritten = blank}}}});
    BundleRow& added = board.panel<BundlesPanel>().rows[2];
    BundleRow& xored = board.panel<BundlesPanel>().rows[3];

    board.play({act::join({keys::bundle("one", bit), keys::bundle("other", bit)},
                          keys::bundle("added", bit + 1))},
               1.5F);
    added = {.key = "added",
             .name = fmt::format("added: {}, a carry", 2 * size),
             .value = 2 * size,
             .role = Role::focus,
             .bundles = bundles_of(2 * size)};
    board.play({}, 0.8F);
    std::swap(added.role, xored.role);
    board.play({act::copy(keys::bundle("other", bit), keys::bundle("xor", bit))});
    xored.bundles = bundles_of(size);
    board.play({act::cancel(keys::bundle("one", bit), keys::bundle("xor", bit))}, 1.2F);
    xored = {.key = "xor", .name = "XORed: nothing", .role = Role::focus};

    const BundlesPanel done = board.panel<BundlesPanel>();
    return show(
        example.piles, done,
        say("Adding joins a pair into one bundle of the next size: a carry. XOR cancels it.\n"
            "[focus:XOR is addition without the carries], so each column stands alone."),
        std::move(board).beats());
}

/// How many places the first row moves down.
std::size_t places_moved(const Example& example) {
    return example.has_stones() ? std::min<std::size_t>(example.rows.size() - 1, 2) : 0;
}

/// Two neighbours change places whole. The links between partners wait until they have settled.
void swap_rows(Storyboard& board, std::size_t upper) {
    auto& panel = board.panel<BundlesPanel>();
    const std::string& a = panel.rows[upper].key;
    const std::string& b = panel.rows[upper + 1].key;
    panel.partners.clear();
    board.play({act::swap({keys::bundle_row(a), keys::digits_row(a)},
                          {keys::bundle_row(b), keys::digits_row(b)})},
               1.15F);
    std::swap(panel.rows[upper], panel.rows[upper + 1]);
}

Step any_order(const Example& example) {
    Storyboard board({summed(example, example.rows)});
    for (std::size_t row = 0; row < places_moved(example); ++row) swap_rows(board, row);
    board.play();
    const BundlesPanel reordered = summed(example, board.panel<BundlesPanel>().rows);
    return show(example.piles, reordered,
                say("Let the rows change places, and the same sizes are left over.\n"
                    "So piles can be XORed [focus:in any order], and grouped in any way."),
                std::move(board).beats());
}

}  // namespace

Chapter read_the_leftovers(const Example& example) {
    return {
        "leftovers",
        "Leftovers",
        {once("leftovers", leftovers, example), once("leftovers/xor", define_xor, example),
         afresh(once("leftovers/addition", compare_addition, example)),
         only_if(places_moved(example) > 0, afresh(once("leftovers/order", any_order, example)))}};
}

}  // namespace nimstep::lessons::columns

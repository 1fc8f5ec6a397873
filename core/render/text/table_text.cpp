// Bundles and small tables as columns of monospaced text.

#include <algorithm>

#include "core/base/unicode.hpp"
#include "core/render/text/panel_text.hpp"

namespace nimstep::render {
using namespace trace;
namespace {

/// As on the stage.
constexpr int most_columns = 10;
constexpr int most_columns_of_stones = 4;

/// Each row's spans are its cells.
Lines aligned(Lines rows) {
    std::vector<std::size_t> widths;
    for (const Prose& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], code_points(row[i].text).size());
    }
    for (Prose& row : rows) {
        for (std::size_t i = 0; i + 1 < row.size(); ++i)
            row[i].text.append(widths[i] + 2 - code_points(row[i].text).size(), ' ');
    }
    return rows;
}

/// As in a pile, stones that will go are crosses, and stones that are needed are rings.
Span bundle_cell(const BundlesPanel& panel, const BundleRow& row, int bit) {
    const auto bundle = std::ranges::find(row.bundles, bit, &Bundle::bit);
    if (bundle == row.bundles.end()) return {has_bit(row.loose, bit) ? "?" : "·", Role::dimmed};
    const bool wanted = bundle->state == Bundle::State::wanted;
    std::string stone = bundle->role == Role::leaving ? "×" : "●";
    if (wanted) stone = "○";

    const Count count = wanted ? weight(bit) : bundle->stones;
    std::string stones = stone;
    for (Count k = 1; panel.width <= most_columns_of_stones && k < count; ++k) stones += stone;
    return {bundle->state == Bundle::State::open ? stones : "(" + stones + ")", bundle->role};
}

std::string digits_of(const BundlesPanel& panel, const BundleRow& row,
                      const std::vector<int>& bits) {
    // No digit is to come where there was no carry.
    const char* const blank = row.pile ? "?" : "·";
    std::string digits;
    for (const int bit : bits) {
        const char* const digit = has_bit(row.value, bit) ? "1" : "0";
        digits += has_bit(panel.blanks_in(row), bit) ? blank : digit;
    }
    return digits;
}

Prose parity_cells(const BundlesPanel& panel, const std::vector<int>& bits) {
    const Count sum = panel.nim_sum();
    Prose line{{panel.summed ? panel.total_name : ""}, {panel.summed ? std::to_string(sum) : ""}};
    for (const int bit : bits) {
        const Span parity = has_bit(sum, bit) ? Span{"odd", Role::odd} : Span{"even", Role::even};
        line.push_back(has_bit(panel.paired, bit) ? parity : Span{});
    }
    if (panel.summed) line.push_back({digits_of(panel, {.value = sum}, bits)});
    return line;
}

}  // namespace

Lines panel_lines(const BundlesPanel& panel, const Step& /*step*/, const scene::View& /*view*/) {
    const int high = std::min(panel.width, std::max(panel.focus_bit + 1, most_columns)) - 1;
    std::vector<int> bits;
    for (int bit = high; bit >= 0; --bit) {
        // The words may name any odd column, however far off it is.
        const bool named =
            has_bit(panel.paired & panel.nim_sum(), bit) && std::popcount(panel.nim_sum()) <= 4;
        if (bit > high - most_columns || named) bits.push_back(bit);
    }

    Lines lines{Prose(2)};
    for (const int bit : bits) lines[0].push_back({column_name(bit), Role::dimmed});
    for (const BundleRow& row : panel.rows) {
        // The stage keeps room for a carry, where text need not.
        if (row.name.empty() && row.bundles.empty()) continue;
        Prose line{
            {row.name, row.role},
            {row.pile && !row.unread ? std::to_string(row.value + row.spare) : "", row.role}};
        for (const int bit : bits) line.push_back(bundle_cell(panel, row, bit));
        line.push_back({digits_of(panel, row, bits), row.role});
        if (row.spare > 0) line.push_back({fmt::format("{} loose", row.spare)});
        lines.push_back(std::move(line));
    }
    if (panel.paired != 0) lines.push_back(parity_cells(panel, bits));
    lines = aligned(std::move(lines));
    if (const auto hidden = static_cast<Count>(panel.width) - bits.size(); hidden > 0)
        lines.push_back({{"… " + counted(hidden, "more column"), Role::dimmed}});
    return lines;
}

Lines panel_lines(const TensPanel& panel, const Step& /*step*/, const scene::View& /*view*/) {
    const auto stones = [](Count count) { return fmt::format("{:●<{}}", "", count); };
    if (!panel.tied) return {{{stones(panel.stones)}}};
    std::string tens;
    for (Count ten = 0; ten < panel.stones / 10; ++ten) tens += "(" + stones(10) + ")";
    Lines lines{{{"10s", Role::dimmed}, {"1s", Role::dimmed}},
                {{tens}, {stones(panel.stones % 10)}}};
    if (panel.written)
        lines.push_back({{std::to_string(panel.stones / 10)}, {std::to_string(panel.stones % 10)}});
    return aligned(std::move(lines));
}

Lines panel_lines(const WorkPanel& panel, const Step& /*step*/, const scene::View& /*view*/) {
    Lines lines{{{panel.corner, Role::dimmed}}};
    for (const std::string& heading : panel.headings) lines[0].push_back({heading, Role::dimmed});
    for (const WorkRow& row : panel.rows) {
        Prose& line = lines.emplace_back(Prose{{row.label}});
        for (const WorkCell& cell : row.cells)
            line.push_back({cell.entry ? std::to_string(*cell.entry) : "_"});
    }
    return aligned(std::move(lines));
}

Lines panel_lines(const TablePanel& panel, const Step& /*step*/, const scene::View& /*view*/) {
    Lines lines(1);
    for (const std::string& heading : panel.headings) lines[0].push_back({heading, Role::dimmed});
    for (const TableRow& row : panel.rows) lines.push_back(row.cells);
    lines = aligned(std::move(lines));
    if (!panel.note.empty()) lines.push_back(panel.note);
    return lines;
}

}  // namespace nimstep::render

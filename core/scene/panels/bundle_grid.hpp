#pragma once

#include <vector>

#include "core/scene/painter.hpp"
#include "core/scene/panels/painters.hpp"
#include "core/trace/panels/bundles.hpp"

namespace nimstep::scene {

/// Where the bundles of a panel go, and the stones in them.
class BundleGrid {
public:
    /// A narrow one has taller bundles, fewer columns in view, and its names over their numbers.
    BundleGrid(const trace::BundlesPanel& panel, Rect area, bool narrow);

    /// The most columns that are ever side by side.
    static constexpr int slots(bool narrow) { return narrow ? 7 : 10; }
    bool is_narrow() const { return narrow_; }

    const TableRows& rows() const { return rows_; }
    const BitWindow& bits() const { return bits_; }
    Rect labels() const { return labels_; }

    /// Whether bundles show their stones, or are tokens with a number on them.
    bool has_stones() const { return pitch_ > 0; }
    float stone_radius() const { return pitch_ * 0.4F; }

    bool in_view(int bit) const { return bits_.low <= bit && bit <= bits_.high; }

    /// From the heading down to the word for its parity.
    Rect column(int bit) const;

    /// The row after the last is the nim-sum's.
    Rect slot(std::size_t row, int bit) const;
    Rect bundle(std::size_t row, int bit) const;
    Point stone(std::size_t row, int bit, Count place) const;

    /// The room for the stones not yet bundled, from column `bit` on, and each one's place.
    Rect loose(std::size_t row, int bit) const;
    Point loose_stone(std::size_t row, int bit, Count place) const;

    /// The column of loose stones that a hand works from, and each stone's place in a row of it.
    Rect tray() const;
    Rect tray_slot(std::size_t row) const;
    Point tray_stone(std::size_t row, Count place) const;

private:
    float across(int bit) const;
    float least_width(int bit) const;
    float least_width() const;
    float tray_width() const;

    bool narrow_;
    std::size_t row_count_;
    TableRows rows_;
    BitWindow bits_;
    Rect labels_;
    Count lines_;               ///< Of stones in a bundle.
    Count tray_across_ = 0;     ///< 0 with no tray.
    float pitch_ = 0;           ///< From stone to stone.
    std::vector<float> edges_;  ///< Of the columns in view, from the left.
};

/// The stones of one row, and the bundles round them.
void paint_bundles(Painter& painter, const trace::BundleRow& row, const BundleGrid& grid,
                   std::size_t index);

/// The links between partners.
void paint_links(Painter& painter, const trace::BundlesPanel& panel, const BundleGrid& grid);

}  // namespace nimstep::scene

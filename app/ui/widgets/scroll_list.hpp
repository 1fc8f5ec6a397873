#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/ui/widgets/style.hpp"

namespace nimstep::ui {

/// Any number of rows, which scroll. Up and Down move the selection.
class ScrollList {
public:
    static constexpr float row_height = 28;
    static constexpr float height = 10 * row_height + 8;  ///< In a dialog.

    struct Rows {
        std::size_t count = 0;
        std::function<std::string(std::size_t)> name;
        std::function<void(std::size_t, const Rect&)> draw;
    };

    enum class Use { none, moved, clicked, clicked_again };

    std::optional<std::size_t> selected() const { return selected_; }

    /// It scrolls to show that row.
    void select(std::size_t index);
    void scroll_to_top(std::size_t index) { scroll_ = static_cast<double>(index) - 1; }
    void unselect() { selected_.reset(); }

    /// In a dialog it has the keys and the wheel. Anywhere else it has the wheel only under the
    /// mouse.
    enum class Place { dialog, panel };

    Use show(const Style& style, Rect area, const Rows& rows, Place place = Place::dialog);

private:
    bool use_keys(std::size_t count);
    void show_scroll_bar(const Style& style, const Rect& track, std::size_t count);

    std::optional<std::size_t> selected_;
    std::size_t rows_shown_ = 10;
    bool follows_ = false;  ///< The selected row is yet to be brought into view.
    double scroll_ = 0;     ///< In rows.
};

}  // namespace nimstep::ui

#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/ui/widgets/style.hpp"

namespace nimstep::ui {

/// Ten rows of any number, which scroll. Up and Down move the selection.
class ScrollList {
public:
    static constexpr std::size_t rows_shown = 10;
    static constexpr float row_height = 28;
    static constexpr float height = rows_shown * row_height + 8;

    struct Rows {
        std::size_t count = 0;
        std::function<std::string(std::size_t)> name;
        std::function<void(std::size_t, const Rect&)> draw;
    };

    enum class Use { none, moved, clicked, clicked_again };

    std::optional<std::size_t> selected() const { return selected_; }

    /// It scrolls to show that row.
    void select(std::size_t index);
    void unselect() { selected_.reset(); }

    Use show(const Style& style, Rect area, const Rows& rows);

private:
    bool use_keys(std::size_t count);
    void show_scroll_bar(const Style& style, const Rect& track, std::size_t count);

    std::optional<std::size_t> selected_;
    double scroll_ = 0;  ///< In rows.
};

}  // namespace nimstep::ui

#pragma once

#include <optional>
#include <string>

#include "app/ui/widgets/style.hpp"

namespace nimstep::ui {

/// Numbered lines to type, which have the keyboard whenever the box is `focused`.
class CodeBox {
public:
    const std::string& text() const { return text_; }
    void set(std::string text);

    struct Use {
        bool edited = false;
        bool clicked = false;
    };

    /// `bad_line` counts from 1.
    Use show(const Style& style, const Rect& rect, bool focused, std::optional<int> bad_line);

private:
    void draw_gutter(const Style& style, const Rect& page, std::optional<int> bad_line) const;
    void keep_caret_in_view(const Style& style, int caret, float room);

    std::string text_;
    bool focused_ = false;
    std::optional<int> generation_;  ///< As in a TextField.
    int caret_ = -1;
};

}  // namespace nimstep::ui

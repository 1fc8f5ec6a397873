#pragma once

#include "app/ui/bars/bars.hpp"

namespace nimstep::ui {

/// The words that are being typed, with their colours and whatever is wrong with them. It stands
/// under the stage, where they are seen as they will be shown.
class TypingBox {
public:
    /// If it is taller than the room, it reaches over the foot of the stage.
    void show(const Bar& in, const Rect& room);

private:
    std::size_t first_line_ = 0;
};

}  // namespace nimstep::ui

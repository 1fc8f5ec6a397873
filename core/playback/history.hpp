#pragma once

#include <cstddef>
#include <deque>

#include "core/deck/open_lesson.hpp"

namespace nimstep::playback {

struct Bookmark {
    deck::OpenLesson opened;
    std::size_t index = 0;
};

/// The lessons that were left for others, to undo and redo. The oldest are forgotten once there
/// are very many, or they hold very many piles.
class History {
public:
    bool can_undo() const { return !past_.empty(); }
    bool can_redo() const { return !future_.empty(); }

    void remember(Bookmark left);

    /// Each takes where the user is, and gives where to go.
    Bookmark undo(Bookmark current);
    Bookmark redo(Bookmark current);

private:
    std::deque<Bookmark> past_;
    std::deque<Bookmark> future_;
};

}  // namespace nimstep::playback

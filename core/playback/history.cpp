#include "core/playback/history.hpp"

#include <utility>

namespace nimstep::playback {
namespace {

constexpr std::size_t most_bookmarks = 200;
constexpr std::size_t most_piles = 20'000'000;

Bookmark trade(Bookmark current, std::deque<Bookmark>& from, std::deque<Bookmark>& to) {
    to.push_back(std::move(current));
    Bookmark next = std::move(from.back());
    from.pop_back();
    return next;
}

}  // namespace

void History::remember(Bookmark left) {
    future_.clear();
    past_.push_back(std::move(left));
    std::size_t piles = 0;
    for (const Bookmark& bookmark : past_) piles += bookmark.opened.piles().size();
    while (past_.size() > most_bookmarks || piles > most_piles) {
        piles -= past_.front().opened.piles().size();
        past_.pop_front();
    }
}

Bookmark History::undo(Bookmark current) { return trade(std::move(current), past_, future_); }

Bookmark History::redo(Bookmark current) { return trade(std::move(current), future_, past_); }

}  // namespace nimstep::playback

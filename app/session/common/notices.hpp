#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/session/common/action.hpp"

namespace nimstep::session {

/// A button for what the user may want next.
struct Suggestion {
    std::string label;
    Actions actions;
};

/// What the window has to say about the last thing asked of it.
struct Notice {
    std::vector<std::string> lines;
    bool error = false;
    std::optional<Time> until;  ///< With none, it stays until dismissed or replaced.
    std::vector<Suggestion> suggestions;
    std::optional<PositionRequest> table;  ///< To ask again, with a column that the user names.
};

/// Its messages, with a button for each alternative.
inline Notice notice_of(Loaded loaded) {
    Notice told{.lines = std::move(loaded.messages), .error = !loaded.opened && !loaded.cases};
    for (Alternative& other : loaded.alternatives)
        told.suggestions.push_back({std::move(other.label), {std::move(other.request)}});
    if (loaded.may_be_table) told.table = std::move(loaded.request);
    return told;
}

/// One notice shows at a time: the newest. It replaces one that has been seen, and any that has
/// not waits under it, so that of two things that go wrong at once neither is lost.
class Notices {
public:
    const Notice* current() const { return queue_.empty() ? nullptr : &queue_.back(); }

    void post(Notice notice) {
        drop_seen();
        queue_.push_back(std::move(notice));
    }

    void post_for_a_while(Notice notice) {
        notice.until = now_ + std::chrono::seconds(10);
        post(std::move(notice));
    }

    /// One that goes by itself, after long enough to read a few words.
    void say(std::string message) {
        post({.lines = {std::move(message)}, .until = now_ + std::chrono::milliseconds(2500)});
    }

    /// With a second button, for the home screen.
    void offer_way_on(std::string words, Suggestion next) {
        post({.lines = {std::move(words)},
              .until = now_ + std::chrono::seconds(20),
              .suggestions = {std::move(next), {"All the lessons", {action::ToggleHome{}}}}});
    }

    /// Drops the notice, and gives what that button of it does: nothing, if it has gone.
    Actions take_suggestion(std::size_t index) {
        if (!current() || index >= current()->suggestions.size()) return {};
        Actions actions = current()->suggestions[index].actions;
        drop_seen();
        return actions;
    }

    void refuse(std::string message) { post({.lines = {std::move(message)}, .error = true}); }

    /// Whatever the work throws becomes a notice.
    void attempt(const std::function<void()>& work) {
        try {
            work();
        } catch (const std::exception& error) {
            refuse(error.what());
        }
    }

    /// Whatever is showing by now has been seen, and what is overdue goes.
    void advance(Time now) {
        now_ = now;
        std::erase_if(queue_,
                      [&](const Notice& notice) { return notice.until && *notice.until <= now; });
        seen_ = !queue_.empty();
    }

    void drop_seen() {
        if (std::exchange(seen_, false)) queue_.pop_back();
    }

private:
    std::vector<Notice> queue_;
    bool seen_ = false;  ///< Of the current one.
    Time now_{};
};

/// Work under way, for a card with a progress bar.
struct Work {
    std::string title;
    std::string standing;
    std::optional<double> fraction;  ///< None if it cannot be told.
};

/// As many of the lines as a notice has room for, and then how many more there are.
inline std::vector<std::string> first_few(std::vector<std::string> lines) {
    constexpr std::size_t most = 4;
    if (lines.size() <= most + 1) return lines;
    const std::size_t more = lines.size() - most;
    lines.resize(most);
    lines.push_back(
        fmt::format("There are {} more. The editor marks each slide that needs mending.", more));
    return lines;
}

/// "42%".
inline std::string percentage(double fraction) {
    return fmt::format("{}%", static_cast<int>(fraction * 100));
}

}  // namespace nimstep::session

#pragma once

#include <functional>
#include <optional>

#include "app/session/files/recovery_copy.hpp"
#include "core/playback/state.hpp"

namespace nimstep::session {

/// Keeps a copy of the open deck for as long as it is unsaved, and finds those of earlier runs.
class Recovery {
public:
    /// Without a folder it keeps nothing, and says so when it is first asked to.
    explicit Recovery(std::optional<std::filesystem::path> folder);

    using Writer = std::function<void(const RecoveryCopy&)>;

    /// Calls the writer if the state's deck or position has changed since it last did. Throws if
    /// that fails, but only once until it has worked again.
    void keep(const playback::State& state, Time now, const Writer& write);

    /// When `keep` has something to write that it has put off.
    std::optional<Time> next_change() const {
        return put_off_ ? std::optional(next_write_) : std::nullopt;
    }

    /// The work has been saved, or given up.
    void forget();

    /// The latest copy that an earlier run has left, which no other window will now offer.
    const std::optional<RecoveryCopy>& abandoned() const { return abandoned_; }

    /// It is now the copy of the open deck.
    void adopt_abandoned();
    void remove_abandoned();

private:
    void find_abandoned();

    std::optional<std::filesystem::path> folder_;
    std::optional<RecoveryCopy> own_;
    std::optional<RecoveryCopy> abandoned_;
    std::shared_ptr<const deck::Deck> kept_deck_;
    games::SharedGame kept_game_;
    Time next_write_{};
    bool put_off_ = false;
    bool failing_ = false;
};

}  // namespace nimstep::session

#include "app/session/files/recovery.hpp"

#include <utility>

#include "app/platform/environment.hpp"

namespace nimstep::session {

Recovery::Recovery(std::optional<std::filesystem::path> folder) : folder_(std::move(folder)) {
    find_abandoned();
}

void Recovery::keep(const playback::State& state, Time now, const Writer& write) {
    const games::SharedGame game =
        state.has_left_its_slide() ? state.open_lesson().game() : nullptr;
    const bool is_kept = kept_deck_ == state.deck()->deck && game == kept_game_;
    // Typing, or a held key, makes changes faster than a disk should be asked to follow.
    put_off_ = !is_kept && kept_deck_ && now < next_write_;
    if (put_off_ || is_kept) return;
    kept_deck_ = state.deck()->deck;
    kept_game_ = game;
    next_write_ = now + std::chrono::milliseconds(500);
    try {
        if (!folder_) throw Failure("{} is not set", platform::home_variable());
        if (!own_) own_ = RecoveryCopy::create(*folder_);
        write(*own_);
        failing_ = false;
    } catch (const std::exception& error) {
        if (!std::exchange(failing_, true))
            throw Failure("There is no recovery copy of this deck, so save it soon: {}",
                          error.what());
    }
}

void Recovery::forget() {
    if (own_) own_->remove();
    own_.reset();
    kept_deck_.reset();
    put_off_ = false;
}

void Recovery::adopt_abandoned() {
    forget();
    own_ = std::exchange(abandoned_, std::nullopt);
    find_abandoned();
}

void Recovery::remove_abandoned() {
    abandoned_.value().remove();
    find_abandoned();
}

void Recovery::find_abandoned() {
    abandoned_ = folder_ ? RecoveryCopy::find_abandoned(*folder_) : std::nullopt;
}

}  // namespace nimstep::session

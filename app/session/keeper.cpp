#include "app/session/keeper.hpp"

#include <algorithm>
#include <utility>

namespace nimstep::session {

using namespace playback;
using namespace storage;

namespace {

constexpr int least_kept_side = 300;

Preferences choices_in(const State& state) {
    return {state.own_view.theme, state.own_view.language, state.speed_percent,
            state.reduced_motion};
}

bool shows_recording(const State& state) { return state.deck && state.deck->recording; }

}  // namespace

State Keeper::restored(State state, const deck::Settings& options) {
    using namespace command;
    if (!shows_recording(state)) {
        const std::size_t index = state.index;
        apply(state, SetView{options.over(scene::View{first_.theme, first_.language})});
        apply(state, SetSpeed{first_.speed_percent});
        apply(state, ReduceMotion{first_.reduced_motion});
        apply(state, GoToSlide{state.scene});  // Its own settings go on top.
        apply(state, GoTo{index});
    }
    seen_ = choices_in(state);
    list_recent_decks(first_);
    return state;
}

void Keeper::keep_window_size(Size size) {
    // A minimised window has no size worth keeping.
    const auto [shorter, longer] = std::minmax(size.width, size.height);
    if (shorter < least_kept_side || longer > longest_side) return;
    memory_.change([&](Preferences& kept) { kept.window = size; });
}

void Keeper::follow(const State& state, const std::filesystem::path& deck_file) {
    follow_choices(state);
    follow_practice(state);
    if (deck_file == seen_deck_) return;
    seen_deck_ = deck_file;
    if (deck_file.empty()) return;
    memory_.add_recent_deck(deck_file);
    list_recent_decks(memory_.preferences());
}

void Keeper::follow_choices(const State& state) {
    const Preferences now = choices_in(state);
    const Preferences before = std::exchange(seen_, now);
    if (now == before || shows_recording(state)) return;
    memory_.change([&](Preferences& kept) {
        const auto carry = [&](auto... fields) {
            ((kept.*fields = now.*fields == before.*fields ? kept.*fields : now.*fields), ...);
        };
        carry(&Preferences::theme, &Preferences::language, &Preferences::speed_percent,
              &Preferences::reduced_motion);
    });
}

void Keeper::follow_practice(const State& state) {
    if (!state.practice) return seen_record_.reset();
    const practice::Tutor& tutor = state.practice->tutor;
    // A tutor that has marked nothing is a new one, whose record came from the file.
    if (seen_record_ && tutor.today().asked > 0)
        memory_.add_progress(*seen_record_, tutor.record());
    seen_record_ = tutor.record();
}

void Keeper::list_recent_decks(const Preferences& preferences) {
    recent_decks_.clear();
    for (const std::filesystem::path path : preferences.recent_decks) {
        recent_decks_.push_back({.label = path.filename().string(),
                                 .action = action::OpenDeck{path},
                                 .keys = "recent"});
    }
}

std::optional<ui::Notice> Keeper::take_notice() {
    std::vector<std::string> messages = memory_.take_messages();
    if (messages.empty()) return std::nullopt;
    return ui::Notice{.lines = std::move(messages), .error = true};
}

}  // namespace nimstep::session

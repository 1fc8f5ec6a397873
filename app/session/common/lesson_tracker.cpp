#include "app/session/common/lesson_tracker.hpp"

#include "app/session/common/typed_rule.hpp"
#include "core/games/grundy/rule_text.hpp"
#include "core/games/script/script.hpp"

namespace nimstep::session {
using playback::Quiz, playback::State;
using storage::LessonProgress;

namespace {

/// The file of progress is small, and is written often.
bool is_short(const games::Rule& rule) {
    constexpr std::size_t most_arrows = 500;
    constexpr std::size_t most_bytes = 8000;
    if (rule.script) return rule.script->source().size() <= most_bytes;
    return !rule.graph || rule.graph->size() + rule.graph->arrow_count() <= most_arrows;
}

std::optional<storage::Stop> stop_in(const State& state) {
    // As many as the position's field can edit.
    constexpr std::size_t most_piles_kept = 200;
    const deck::OpenLesson& opened = state.open_lesson();
    // A game that the user has made is worth coming back to, even when its lesson is over.
    const bool starts_afresh = has_made_its_rule(opened) && (state.at_end() || state.playing());
    if ((state.at_end() && !starts_afresh) || opened.piles().size() > most_piles_kept)
        return std::nullopt;
    const std::size_t index = starts_afresh ? 0 : state.index();
    storage::Stop stop{.position = opened.piles().position(),
                       .step = opened.trace().id_at(index),
                       .number = index + 1,
                       .steps = opened.trace().size(),
                       .mode = starts_afresh ? deck::Mode::watch : state.mode()};
    const std::vector<games::Rule> rules = opened.game()->rules();
    if (!std::ranges::all_of(rules, is_short)) return std::nullopt;
    stop.rules = games::rule_texts(rules);
    return stop;
}

bool has_beaten_the_computer(const match::Match& game) {
    return game.length() > 0 && game.is_over_after(game.length()) &&
           game.players().opponent != games::Opponent::person && !game.is_computers(game.winner());
}

LessonProgress progress_in(const State& state) {
    LessonProgress progress{.finished = state.at_end() && !state.playing()};
    if (state.predicting() && state.at_end()) {
        progress.asked = state.predicting()->quiz.marks.size();
        progress.right = state.predicting()->quiz.count(Quiz::Mark::first_time);
    }
    // To look again at a question from the review is not to stop there.
    if (!state.predicting() || !state.predicting()->quiz.reviewed) progress.stop = stop_in(state);
    return progress;
}

}  // namespace

void LessonTracker::follow(const State& state, Time now) {
    if (due_ && *due_ <= now) save();
    const bool has_won = state.playing() && has_beaten_the_computer(state.playing()->match);
    // To have opened a lesson is not yet to have begun it.
    const bool has_begun = state.playing() ? has_won : state.index() > 0;
    if (!state.is_on_its_own() || !(has_begun || has_made_its_rule(state.open_lesson()))) return;
    if (lesson_ != state.lesson().name) {
        save();
        lesson_ = state.lesson().name;
        progress_ = records_->lessons().lessons[lesson_];
    }
    const LessonProgress before = progress_;
    progress_.add(has_won ? LessonProgress{.won = true, .stop = before.stop} : progress_in(state));
    if (progress_ != before) due_ = now + std::chrono::seconds(1);
}

void LessonTracker::save() {
    if (std::exchange(due_, std::nullopt)) records_->keep_lesson(lesson_, progress_);
}

}  // namespace nimstep::session

#include "core/playback/state.hpp"

#include <algorithm>

#include "core/match/match_trace.hpp"
#include "core/playback/handlers/handlers.hpp"

namespace nimstep::playback {
using namespace deck;

const Slide* State::on_script() const {
    return deck() && !deck()->detour ? &deck()->current() : nullptr;
}

bool State::has_left_its_slide() const {
    if (!deck() || on_script()) return false;
    const OpenLesson* const own = deck()->current().lesson();
    return !own || &own->lesson() != &lesson() || own->piles() != open_lesson().piles() ||
           own->game()->rules() != open_lesson().game()->rules();
}

bool State::in_exercise() const {
    return practice() && practice()->phase != PracticeRun::Phase::lesson;
}

const OpenLesson& State::open_lesson() const {
    static const OpenLesson walkthrough;
    if (const Slide* const slide = on_script())
        return slide->lesson() ? *slide->lesson() : walkthrough;
    if (deck()) return deck()->detour.value();
    return practice() ? practice()->shown : std::get<OpenLesson>(source);
}

const SharedTrace& State::source_trace() const {
    return on_script() ? deck()->script : open_lesson().shared_trace();
}

Mode State::mode() const {
    if (playing()) return Mode::play;
    return predicting() && !predicting()->once ? Mode::predict : Mode::watch;
}

scene::View State::view() const {
    if (!deck()) return prefs.view;
    return deck()
        ->chosen.over(prefs.imposed)
        .over(deck()->deck->view_of(deck()->slide, prefs.view));
}

bool State::is_finished() const {
    const bool slide_follows =
        deck() && !is_editing() && deck()->slide + 1 < deck()->deck->slides.size();
    return at_end() && !slide_follows && !practice() && !(awaits_review() && is_on_its_own());
}

bool State::is_on_its_own() const {
    // The card that ends practice stands in for a lesson, as one step.
    return std::holds_alternative<OpenLesson>(source) && source_trace()->size() > 1;
}

bool State::awaits_review() const {
    return predicting() && !practice() && at_end() && !is_reviewing() &&
           !predicting()->quiz.marks.empty();
}

trace::Step posed(trace::Step before, const trace::Question& question) {
    before.panels = question.picture;
    before.beats.clear();
    before.new_example = false;
    return before;
}

trace::Step State::posed_step(const std::optional<games::Move>& preview) const {
    if (term) return term->shown();
    if (is_reviewing()) return predicting()->quiz.review(trace());
    if (!playing())
        return is_asking() && !in_exercise() ? posed(step(), question().value()) : step();
    trace::Step shown =
        match::match_step(playing()->shown(), index(),
                          {preview, playing()->hint, prefs.columns_shown, !playing()->helped});
    shown.place = step().place;
    if (const Slide* const slide = on_script()) {
        shown.heading = slide->heading;
        if (std::string own = deck()->deck->chapter_of(slide_index()); !own.empty())
            shown.place.chapter_title = std::move(own);
    }
    return shown;
}

std::optional<Workpiece> State::work() const {
    if (term || (playing() && !is_users_turn()) || (in_exercise() && !is_asking()))
        return std::nullopt;
    if (hand.current()) return *hand.current();
    if (auto found = work_among(posed_step().panels)) return found;
    const auto switches = is_asking() ? switches_for(question().value()) : std::nullopt;
    return switches ? std::optional<Workpiece>(*switches) : std::nullopt;
}

std::optional<games::Move> State::move_in_hand() const {
    const auto* const bundles =
        playing() ? std::get_if<trace::BundlesPanel>(hand.current()) : nullptr;
    if (!bundles) return std::nullopt;
    const auto row = std::ranges::find_if(bundles->rows, &trace::BundleRow::spare);
    if (row == bundles->rows.end()) return std::nullopt;
    return games::Change{row->pile.value(), row->value};
}

Pace State::pace() const {
    if (!on_script() || playing()) return pace_of(step());
    return deck()->deck->pace(deck()->slide, spot().step, step());
}

games::SharedGame State::game() const {
    if (playing()) return playing()->match.after(index());
    const games::SharedGame& first = open_lesson().game();
    const std::optional<Piles> on_stage = step().piles;
    if (!on_stage || *on_stage == first->piles()) return first;
    const games::SharedGame shown = first->with_piles(*on_stage);
    return shown ? shown : first;
}

std::optional<trace::Question> State::question() const {
    return is_asking() ? trace().at(index() + 1).question : std::nullopt;
}

bool State::takes_arrows() const {
    return open_lesson().game()->takes_links() && !playing() && !is_asking() && !is_in_mid_quiz() &&
           !in_exercise() && !term;
}

const scene::Ink& State::ink() const {
    static const scene::Ink none;
    const auto found = inks.empty() ? inks.end() : inks.find(ink_key());
    return found == inks.end() ? none : found->second;
}

std::string State::ink_key() const {
    return fmt::format("{} {} {} {}", on_script() ? slide_index() + 1 : 0, trace().id_at(index()),
                       is_asking(), term != nullptr);
}

std::optional<trace::Poll> State::open_poll() const {
    const Slide* const slide = on_script();
    if (!slide || !slide->question || playing() || is_asking() || is_editing() || at_end())
        return std::nullopt;
    std::optional<trace::Poll> poll = step().poll;
    return poll && !poll->revealed ? poll : std::nullopt;
}

bool State::is_users_turn() const {
    return playing() && !playing()->match.is_computers(index()) &&
           !playing()->match.is_over_after(index());
}

bool State::is_computers_turn() const {
    // It keeps still while the user looks back through the match.
    return playing() && at_end() && playing()->match.is_computers(index()) &&
           !playing()->match.is_over_after(index());
}

std::string State::draft() const {
    if (playing()) return playing()->draft;
    return predicting() ? predicting()->draft : "";
}

Command as_meant(const Command& command, const State& state) {
    const bool back = is<command::Undo>(command);
    const bool by_hand =
        back ? state.hand.can_undo() || !state.ink().empty() : state.hand.can_redo();
    if (!state.playing() || by_hand || !is<command::Undo, command::Redo>(command)) return command;
    const match::Match& game = state.playing()->match;
    for (std::size_t turn = state.index(); back ? turn-- > 0 : ++turn <= game.length();) {
        if (!game.is_computers(turn) || turn == game.length()) return command::GoTo{turn};
    }
    return command;
}

void apply(State& state, const Command& command) {
    using namespace command;
    if (state.term &&
        !is<PointAt, ShowKey, Draw, Erase, Spotlight, Replay, Seek, SetView, SetSpeed, Explain>(
            command)) {
        state.term = nullptr;
        // These were meant for the explanation, and must not skip a question behind it.
        if (is<Forward, Back, Submit>(command)) return;
    }
    std::visit([&](const auto& kind) { handlers::handle(state, kind); }, command);
    if (state.is_finished()) state.autoplay = false;
}

}  // namespace nimstep::playback

template struct nimstep::CompiledOnce<nimstep::playback::Source::variant>;
template struct nimstep::CompiledOnce<nimstep::playback::Activity::variant>;

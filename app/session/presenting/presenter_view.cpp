#include "app/session/presenting/presenter_view.hpp"

#include <fmt/ranges.h>

#include "core/match/match_view.hpp"
#include "core/playback/answers.hpp"

namespace nimstep::session {
using namespace playback;
using scene::PresenterScreen, trace::Prose, trace::Role;
namespace {

std::string place_words(const State& state) {
    const std::string step =
        state.playing() ? counted(state.index(), "move")
                        : fmt::format("step {} of {}", state.index() + 1, state.trace().size());
    if (!state.deck()) return fmt::format("{} · {}", state.lesson().title, step);
    return fmt::format("Slide {} of {} · {}", state.slide_index() + 1,
                       state.deck()->deck->slides.size(), step);
}

std::string next_words(const State& state, const State& next) {
    if (state.is_finished()) return "This is the end";
    if (next.slide_index() != state.slide_index())
        return fmt::format("Next: slide {}", next.slide_index() + 1);
    return next.is_asking() ? "Next: a question" : "Next step";
}

Prose answer_to(const trace::Question& question) {
    std::vector<std::string> answers;
    for (const Count answer : question.accepted) answers.push_back(answer_text(answer, question));
    return {{"Answer: "}, {listed(answers, "or"), Role::focus}};
}

Prose winning_move(const Playing& playing) {
    if (playing.match.is_over_after(playing.moves)) return {};
    const std::optional<games::Move> move = playing.match.solution_after(playing.moves).move;
    if (!move) return {{"Whoever moves now loses", Role::even}, {", against perfect play."}};
    return {{"To win: "},
            {playing.match.view_after(playing.moves)->wording(*move).order, Role::odd}};
}

Prose notice_words(const Session& session) {
    const Notice* const notice = session.notice();
    if (!notice) return {};
    return {{fmt::format("{}", fmt::join(notice->lines, " ")),
             notice->error ? Role::odd : Role::focus}};
}

}  // namespace

Prose answer_for_presenter(const State& state) {
    if (state.playing()) return winning_move(*state.playing());
    if (const auto question = state.question()) return answer_to(*question);
    if (const auto poll = state.open_poll()) {
        const auto& [text, reason] = poll->choices.at(poll->right);
        return {{"Answer: "},
                {fmt::format("{}, {}", trace::Poll::letter_of(poll->right), text), Role::focus},
                {"\n" + reason}};
    }
    const auto coming =
        state.at_end() ? std::nullopt : state.trace().at(state.index() + 1).question;
    if (!coming) return {};
    const std::string lead = state.predicting() ? "Next: " : "If you ask the room: ";
    Prose words{{lead + plain_text(coming->ask) + "\n", Role::dimmed}};
    std::ranges::copy(answer_to(*coming), std::back_inserter(words));
    return words;
}

std::vector<scene::Control> PresenterView::offer_buttons(const Session& session) {
    const PresenterOptions& options = session.presenter();
    std::vector<scene::Control> controls;
    buttons_ = {{"clock", action::RestartClock{}}};
    const auto offer = [&](std::string label, const Action& action) {
        const auto* const which = std::get_if<Switch>(&action);
        const bool says_itself = which && (*which == Switch::presenter_window ||
                                           *which == Switch::full_screen || *which == Switch::lock);
        const bool is_on = which && !says_itself && options.is_on(*which);
        buttons_.emplace(label, action);
        controls.push_back({.label = std::move(label), .role = is_on ? Role::focus : Role::plain});
    };
    const std::size_t slide = session.state().slide_index();
    if (session.state().deck()) offer("« Slide", command::GoToSlide{slide - 1});
    offer("←", command::Back{});
    offer("→", command::Forward{});
    if (session.state().deck()) offer("Slide »", command::GoToSlide{slide + 1});
    offer("Ask the room", action::AskTheRoom{});
    offer("Pen", Switch::pen);
    offer("Highlighter", Switch::highlighter);
    offer("Erase", command::Erase{});
    offer("Blank", Switch::blank);
    if (options.full_screen) offer(options.is_locked() ? "Unlock" : "Lock", Switch::lock);
    if (!options.own_screen().empty())
        offer("Swap screens", action::UseScreen{options.own_screen()});
    options.full_screen ? offer("End", Switch::full_screen)
                        : offer("Close", Switch::presenter_window);
    return controls;
}

bool PresenterView::follow(const Session& session, std::string time_of_day) {
    const State& state = session.state();
    const text::Fonts& fonts = session.live().fonts();
    State next = state;
    apply(next, command::Forward{});
    const std::string notes = state.deck() ? state.deck()->current().notes : "";
    if (std::exchange(notes_, notes) != notes) notes_scrolled_ = 0;

    const PresenterScreen screen{
        .place = place_words(state),
        .elapsed = clock_text(session.now() - session.presenter().clock_start),
        .time_of_day = std::move(time_of_day),
        .next_label = next_words(state, next),
        .answer = answer_for_presenter(state),
        .notes = notes,
        .notes_scrolled = static_cast<std::size_t>(notes_scrolled_),
        .notice = notice_words(session),
        .buttons = offer_buttons(session)};
    Pictures fresh{presenter_picture(screen, state.view(), fonts), session.live().settled_frame(),
                   state.is_finished() ? scene::Scene{scene::theme(state.view().theme).panel}
                                       : flattened(shown_in(next).picture(fonts))};
    if (fresh == pictures_) return false;
    pictures_ = std::move(fresh);
    return true;
}

bool PresenterView::use_mouse(Session& session, StageMouse::Input input) {
    constexpr Rect stage = PresenterScreen::now_place;
    const std::optional<Point> point = std::exchange(input.point, std::nullopt);
    if (point && stage.contains(*point)) {
        const Rect canvas = session.resting_picture().canvas;
        input.point = canvas.centre() +
                      (*point - stage.centre()) * std::max(canvas.w / stage.w, canvas.h / stage.h);
        return stage_mouse_.use(session, input).clickable;
    }
    stage_mouse_.use(session, {.held = input.held});
    if (input.wheel != 0) {
        const auto most = static_cast<float>(scene::notes_overflow(notes_, session.live().fonts()));
        notes_scrolled_ = std::clamp(notes_scrolled_ - input.wheel, 0.0F, most);
    }
    const scene::Subject subject = point ? pick(pictures_.screen, *point) : scene::Subject{};
    const auto* const button = std::get_if<scene::subject::Button>(&subject);
    if (button && input.clicked) session.perform(buttons_.at(button->name));
    return button != nullptr;
}

}  // namespace nimstep::session

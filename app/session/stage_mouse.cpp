#include "app/session/stage_mouse.hpp"

#include <cmath>

#include "app/session/editor/word_places.hpp"

namespace nimstep::session {
using namespace playback;

namespace {

StageMouse::Reply use_home(Session& session, const StageMouse::Input& input, bool moved) {
    if (!input.point) return {};
    const HomeScreen& home = *session.home();
    std::optional<Action> action = home.action_at(*input.point);
    const std::optional<std::size_t> card = home.card_at(*input.point);
    const bool clickable = action.has_value();
    if (action && input.clicked) {
        session.perform(std::move(*action));
    } else if (moved && card && card != home.selected()) {
        session.perform(action::SelectCard{*card});
    }
    return {clickable};
}

StageMouse::Reply use_editor(Session& session, const StageMouse::Input& input) {
    if (!input.point) return {};
    const std::optional<WordPlace> place = word_place_at(session.live().playback(), *input.point);
    if (input.clicked && place) session.perform(action::TypeIn{place->field});
    if (input.clicked && !place) session.perform(action::Dismiss{});
    return {place.has_value()};
}

/// The stones are for pointing at, unless a question or a match asks for them to be moved.
bool is_handling_locked(const Session& session) {
    return session.presenter().is_locked() && !session.state().takes_typing();
}

bool is_locked_out(const Command& command, const Session& session) {
    if (is<command::Press>(command)) return is_handling_locked(session);
    return session.presenter().is_locked() && (is_edit(command) || is<command::Open>(command));
}

}  // namespace

StageMouse::Reply StageMouse::use(Session& session, Input input) {
    // A mouse that merely lies on a card must not undo what the keys have chosen.
    const auto before = std::exchange(point_at_home_, session.home() ? input.point : std::nullopt);
    const bool moved = before && before != input.point;
    if (session.home()) {
        drag_.forget();
        return use_home(session, input, moved);
    }
    return use_stage(session, input);
}

StageMouse::Reply StageMouse::use_stage(Session& session, Input input) {
    const PresenterOptions& presenter = session.presenter();
    const bool help = std::holds_alternative<modal::Help>(session.modal());
    if (input.clicked && presenter.blank) {
        session.perform(Switch::blank);
        return {};
    }
    if (input.clicked && input.point && help) {
        session.perform(action::Dismiss{});
        return {};
    }
    if (presenter.blank || session.live().shows_replay() || session.voice_recorder().is_listening())
        return {};

    if (input.point && (help || !session.resting_picture().canvas.contains(*input.point)) &&
        !stroke_end_) {
        follow_press(session, input);
        input.point.reset();
    }
    if (presenter.tool) return draw(session, input);
    point_at(session, input.point);
    if (session.editor().is_open()) return use_editor(session, input);
    follow_press(session, input);
    if (drag(session, input)) return {.clickable = true};
    return input.point ? use_picture(session, input) : Reply{};
}

StageMouse::Reply StageMouse::use_picture(Session& session, const Input& input) {
    const PresenterOptions& presenter = session.presenter();
    const Playback& stage = session.live().playback();
    const std::optional<Command> command = stage.click(input.point.value());
    if (command && is_locked_out(*command, session)) return {};
    if (command && input.clicked) session.perform(*command);
    if (input.right_clicked && offers_position(session.state()) && !presenter.is_locked())
        session.perform(action::OpenMenu{MenuName::pile});
    // Only where a click would edit too, so that a stray turn ends no match or question.
    if ((command && is<command::Resize>(*command)) || session.selection().is_holding())
        turn_wheel(session, input.wheel);
    // A presenter rests the pointer to show something, which a tip would cover.
    const bool tips = session.is_tip_due() && !presenter.full_screen && !session.state().spotlight;
    return {command.has_value(), tips ? stage.tip(*input.point) : ""};
}

/// A click on nothing in particular steps forward, as on a slide. It is known from a drag only
/// once the button is let go.
void StageMouse::follow_press(Session& session, const Input& input) {
    const Playback& stage = session.live().playback();
    // In a match, a click that misses its stone must not end the slide.
    const bool steps = (session.presenter().full_screen || session.state().is_asking_the_room()) &&
                       !session.state().playing() && !session.presenter().tool;
    if (input.clicked && input.point && steps && !stage.click(*input.point) &&
        !stage.draggable_at(*input.point))
        press_ = input.point;
    if (press_ && input.point && is_far(*press_, *input.point)) press_.reset();
    if (!input.held && std::exchange(press_, std::nullopt)) session.perform(command::Forward{});
}

StageMouse::Reply StageMouse::draw(Session& session, const Input& input) {
    constexpr float least_stride = 5;
    const Rect canvas = session.resting_picture().canvas;
    std::optional<Point> point = input.point;
    if (point) point = {std::clamp(point->x, 0.0F, canvas.w), std::clamp(point->y, 0.0F, canvas.h)};
    // What the pen passes over must not light up, or preview a move.
    point_at(session, session.state().spotlight ? point : std::nullopt);
    if (point && (input.clicked || (stroke_end_ && is_far(*stroke_end_, *point, least_stride)))) {
        if (session.state().ink().is_full()) session.say("That is all the ink that one step holds");
        session.perform(command::Draw{session.presenter().tool.value(), point, input.clicked});
        stroke_end_ = point;
    }
    if (!input.held) stroke_end_.reset();
    return {};
}

/// True while it has the mouse.
bool StageMouse::drag(Session& session, const Input& input) {
    const Playback& stage = session.live().playback();
    if (input.clicked && input.point) {
        if (!is_handling_locked(session)) drag_.grip_stones(stage, *input.point);
        if (!session.presenter().is_locked()) drag_.grip_node(stage, *input.point);
    }
    if (!drag_.is_holding()) return false;
    const auto send = [&](const Command& command) { session.perform(command); };
    drag_.move(stage, input.point, send);
    if (!input.held) drag_.let_go(stage, input.point, send);
    return true;
}

/// A recording gets one place of the mouse a frame, however often the mouse reports.
void StageMouse::point_at(Session& session, std::optional<Point> point) {
    // The mouse may be in the other window, which then says where it is.
    const bool moved = point != session.state().mouse && (point || is_pointing_);
    put_off_ = moved && session.live().recorded() && session.now() < next_pointing_;
    if (!moved || put_off_) return;
    next_pointing_ = session.now() + std::chrono::milliseconds(17);
    is_pointing_ = point.has_value();
    session.perform(command::PointAt{point});
}

void StageMouse::turn_wheel(Session& session, float lines) {
    wheel_ += lines;
    const int turns = static_cast<int>(wheel_);
    wheel_ -= static_cast<float>(turns);
    for (int turn = 0; turn < std::abs(turns); ++turn)
        session.edit_pile(turns > 0 ? PileEdit::add_stone : PileEdit::remove_stone);
}

}  // namespace nimstep::session

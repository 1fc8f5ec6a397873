#include "core/timeline/timeline_player.hpp"

#include "core/scene/marks/overlay.hpp"
#include "core/scene/marks/same_place.hpp"

namespace nimstep::timeline {
using namespace playback;
namespace {

constexpr Time key_shown_for = std::chrono::milliseconds(1200);

std::optional<Point>* point_in(Command& command) {
    if (auto* const pointing = std::get_if<command::PointAt>(&command)) return &pointing->point;
    auto* const drawing = std::get_if<command::Draw>(&command);
    return drawing ? &drawing->point : nullptr;
}

}  // namespace

bool is_passing(const Command& command) {
    return is<command::PointAt, command::ShowKey, command::Draw, command::Spotlight>(command);
}

TimelinePlayer::TimelinePlayer(const Timeline& timeline, const text::Fonts& fonts, Time from)
    : action_(&timeline.action), fonts_(&fonts), playback_(skip_to(timeline.start, from), fonts) {}

State TimelinePlayer::skip_to(State state, Time time) {
    const std::vector<Cue>& cues = action_->cues;
    state = after_lead_in(std::move(state));
    Time last{};
    for (std::size_t i = 0; i < cues.size() && cues[i].time <= time; ++i) {
        if (!is_passing(cues[i].command)) last = cues[i].time;
    }
    for (; next_cue_ < cues.size() && cues[next_cue_].time < last; ++next_cue_)
        playback::apply(state, in_this_layout(cues[next_cue_], state));
    return state;
}

State TimelinePlayer::after_lead_in(State state) {
    const std::vector<Cue>& cues = action_->cues;
    for (; next_cue_ < cues.size() && cues[next_cue_].is_lead_in; ++next_cue_)
        playback::apply(state, in_this_layout(cues[next_cue_], state));
    return state;
}

Command TimelinePlayer::in_this_layout(const Cue& cue, const State& state) {
    Command command = cue.command;
    if (!is_passing(command)) both_layouts_.reset();
    std::optional<Point>* const point = point_in(command);
    if (!point || !*point || !cue.framing || cue.framing == state.view().framing()) return command;
    if (!both_layouts_) {
        Shown shown = shown_in(state);
        scene::Scene played = flattened(shown.picture(*fonts_));
        shown.view = {shown.view.theme, shown.view.language, cue.framing->hidden, cue.framing->only,
                      cue.framing->shape};
        both_layouts_.emplace(flattened(shown.picture(*fonts_)), std::move(played));
    }
    const auto& [recorded, played] = *both_layouts_;
    // A stroke is kept or left out whole.
    const auto* const drawing = std::get_if<command::Draw>(&command);
    bool is_left_out = is_over_what_is_gone(**point, recorded, played);
    if (drawing && drawing->starts) is_stroke_left_out_ = is_left_out;
    if (drawing) is_left_out = is_stroke_left_out_;
    *point = is_left_out ? std::nullopt : std::optional(same_place(**point, recorded, played));
    return command;
}

bool TimelinePlayer::run_cues(Time now) {
    const std::size_t first = next_cue_;
    while (next_cue_ < action_->cues.size() && action_->cues[next_cue_].time <= now) {
        const Cue& cue = action_->cues[next_cue_++];
        Command command = in_this_layout(cue, state());
        if (auto* const cut = std::get_if<command::CutTo>(&command))
            cut->state = std::make_shared<const State>(after_lead_in(*cut->state));
        playback_.apply(command, cue.time);
        const auto* const key = std::get_if<command::ShowKey>(&cue.command);
        if (!key) continue;
        key_ = key->shortcut;
        key_until_ = cue.time + key_shown_for;
    }
    return next_cue_ > first;
}

std::optional<scene::Scene> TimelinePlayer::frame(Time now) {
    if (!run_cues(now) && settled_) return std::nullopt;
    settled_ = playback_.next_change(now) != now && now >= key_until_;

    scene::Scene scene = playback_.frame(now);
    if (now < key_until_) scene::overlay_key(scene, key_, state().view(), *fonts_);
    if (state().prefs.draws_pointer && state().mouse)
        scene::overlay_pointer(scene, *state().mouse, state().view());
    if (scene == last_) return std::nullopt;
    return last_ = std::move(scene);
}

}  // namespace nimstep::timeline

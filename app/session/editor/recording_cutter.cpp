#include "app/session/editor/recording_cutter.hpp"

#include <algorithm>

#include "app/session/common/key_map.hpp"
#include "core/timeline/idle.hpp"

namespace nimstep::session {
using namespace playback;
using namespace std::chrono_literals;
namespace {

/// A stroke has one mark, and the way of the mouse has none.
bool is_marked(const Command& command) {
    const auto* const drawing = std::get_if<command::Draw>(&command);
    return drawing ? drawing->starts : !is<command::PointAt, command::ShowKey>(command);
}

}  // namespace

void RecordingCutter::open() {
    follow_stage();
    preview_->stop();
    notices_->drop_seen();
    Document uncut = live_->document();
    uncut.recording.value().cuts.clear();
    notices_->attempt(
        [&] { whole_ = std::make_shared<const Video>(Video{timeline::lay_out_in_time(uncut)}); });
    if (!is_open()) return;
    as_cut_.reset();
    events_.clear();
    for (const playback::Cue& cue : recording().cues) {
        if (cue.time > Time{} && is_marked(cue.command)) events_.push_back(cue.time);
    }
    mark_.reset();
    move_to(recorded_at(cuts(), {}));
}

void RecordingCutter::close() {
    if (std::exchange(whole_, nullptr)) preview_->stop();
}

void RecordingCutter::follow_stage() {
    if (std::exchange(openings_, live_->openings()) != live_->openings()) {
        whole_.reset();
        past_.clear();
        future_.clear();
    }
    if (!is_open()) return;
    if (const auto played = live_->replayed()) {
        playhead_ = std::min(recorded_at(cuts(), *played), recording().length);
    } else if (!live_->shows_replay()) {
        show_playhead();
    }
}

/// As it will be played, or within a cut as it was.
void RecordingCutter::show_playhead() {
    const bool is_cut =
        std::ranges::any_of(cuts(), [&](Stretch cut) { return cut.contains(playhead_); });
    if (!is_cut && !as_cut_)
        as_cut_ =
            std::make_shared<const Video>(Video{timeline::lay_out_in_time(live_->document())});
    const Time time = is_cut ? playhead_ : played_at(cuts(), playhead_);
    live_->replay(is_cut ? whole_ : as_cut_, {time, time});
}

std::optional<Stretch> RecordingCutter::selection() const {
    if (!mark_) return std::nullopt;
    return Stretch{std::min(*mark_, playhead_), std::max(*mark_, playhead_)};
}

/// With nothing selected, the cut that the playhead is in, or else a stretch of no length.
Stretch RecordingCutter::selection_or_cut() const {
    const auto within = std::ranges::find_if(
        cuts(), [&](Stretch cut) { return cut.start <= playhead_ && playhead_ <= cut.end; });
    return selection().value_or(within == cuts().end() ? Stretch{} : *within);
}

void RecordingCutter::move_to(Time time) {
    preview_->stop();
    playhead_ = std::clamp<Time>(std::chrono::round<std::chrono::milliseconds>(time), {},
                                 recording().length);
    show_playhead();
}

/// To just before it, where a cut that is to take it away begins.
void RecordingCutter::move_to_event(bool forwards) {
    if (forwards) {
        const auto next = std::ranges::upper_bound(events_, playhead_ + 1ms);
        return move_to(next == events_.end() ? recording().length : *next - 1ms);
    }
    const auto next = std::ranges::upper_bound(events_, playhead_);
    move_to(next == events_.begin() ? Time{} : *std::prev(next) - 1ms);
}

void RecordingCutter::play_or_stop() {
    if (preview_->is_running()) return preview_->stop();
    const Time played = played_at(cuts(), playhead_);
    preview_->play_recording(played + 100ms < played_at(cuts(), recording().length) ? played
                                                                                    : Time{});
}

void RecordingCutter::perform(action::SelectTime select) {
    if (!is_open()) return;
    move_to(select.from);
    mark_ = playhead_;
    if (select.to != select.from) move_to(select.to);
    if (mark_ == playhead_) mark_.reset();
}

void RecordingCutter::perform(CutAction action) {
    if (!is_open()) return;
    const Time length = recording().length;
    const bool lacks_stretch =
        (action == CutAction::cut ? selection().value_or(Stretch{}) : selection_or_cut())
            .length() == Time{};
    if (action == CutAction::cut && lacks_stretch)
        return notices_->say(fmt::format("Drag over what to cut, or mark its start with {}",
                                         shortcut_for(CutAction::mark)));
    if (action == CutAction::put_back && lacks_stretch)
        return notices_->say("Choose a place that has been cut");
    switch (action) {
        case CutAction::play: return play_or_stop();
        case CutAction::back: return move_to(playhead_ - 1s);
        case CutAction::on: return move_to(playhead_ + 1s);
        case CutAction::slightly_back: return move_to(playhead_ - 100ms);
        case CutAction::slightly_on: return move_to(playhead_ + 100ms);
        case CutAction::previous_event: return move_to_event(false);
        case CutAction::next_event: return move_to_event(true);
        case CutAction::to_start: return move_to({});
        case CutAction::to_end: return move_to(length);
        case CutAction::mark: mark_ = mark_ ? std::nullopt : std::optional(playhead_); return;
        case CutAction::start_here: return change(with_cut(cuts(), {{}, playhead_}));
        case CutAction::end_here: return change(with_cut(cuts(), {playhead_, length}));
        case CutAction::cut: return change(with_cut(cuts(), selection_or_cut()));
        case CutAction::put_back: return change(without_cut(cuts(), selection_or_cut()));
        case CutAction::put_all_back: return change({});
        case CutAction::shorten_pauses: return shorten_pauses();
    }
}

void RecordingCutter::change(Cuts next) {
    if (played_at(next, recording().length) == Time{})
        return notices_->say("That would leave nothing of the recording");
    mark_.reset();
    if (next == cuts()) return;
    past_.push_back(cuts());
    future_.clear();
    preview_->stop();
    as_cut_.reset();
    live_->set_cuts(std::move(next));
    files_->mark_unsaved();
}

void RecordingCutter::trade(std::vector<Cuts>& from, std::vector<Cuts>& to) {
    if (from.empty()) return;
    to.push_back(cuts());
    preview_->stop();
    as_cut_.reset();
    live_->set_cuts(std::move(from.back()));
    from.pop_back();
    files_->mark_unsaved();
}

void RecordingCutter::shorten_pauses() {
    const Document recorded = live_->document();
    const media::SharedSound track = preview_->track();
    if (!recorded.deck.audio.empty() && !track)
        return notices_->say("Its voice has not been read yet, and must not be cut into");
    const Time before = played_at(cuts(), recording().length);
    change(timeline::with_pauses_shortened(
        recorded, track ? track->envelope.voiced() : std::vector<Stretch>(), live_->fonts()));
    const Time saved = before - played_at(cuts(), recording().length);
    notices_->say(saved > Time{}
                      ? fmt::format("The pauses are {:.1f} s shorter in all", in_seconds(saved))
                      : "There is no long pause");
}

bool RecordingCutter::takes(const Command& command) {
    if (!is_open()) return false;
    if (is<command::Undo>(command)) trade(past_, future_);
    if (is<command::Redo>(command)) trade(future_, past_);
    if (is<command::Undo, command::Redo, command::PointAt>(command)) return true;
    close();
    return false;
}

}  // namespace nimstep::session

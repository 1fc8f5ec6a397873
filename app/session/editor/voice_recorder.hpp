#pragma once

#include <memory>
#include <optional>

#include "app/session/editor/deck_editor.hpp"
#include "app/session/sound/take.hpp"

namespace nimstep::session {

/// Records an author's voice for a step, or for several in one breath. Each take is a new file
/// beside the deck, and goes into the deck as an edit, so no take is ever lost or written over.
class VoiceRecorder {
public:
    enum class Phase { closed, counting, speaking, taken };

    static constexpr Time countdown = std::chrono::seconds(3);
    static constexpr Time longest_take = std::chrono::minutes(10);

    /// All must outlive it.
    VoiceRecorder(LivePlayback& live, DeckEditor& editor, FileCommands& files,
                  VideoPreview& preview, Notices& notices, const platform::AudioDevices& devices)
        : live_(&live),
          editor_(&editor),
          files_(&files),
          preview_(&preview),
          notices_(&notices),
          devices_(&devices) {}

    Phase phase() const { return phase_; }
    bool is_listening() const { return take_ != nullptr; }

    /// From the end of the countdown, so during that it is negative.
    Time elapsed() const { return now_ - start_; }
    float level() const { return take_ ? take_->level() : 0; }

    /// What to say at this step, and at the one that a take could go on to.
    const std::string& words() const { return words_; }
    const std::optional<std::string>& next_words() const { return next_words_; }

    /// What came of the last take.
    const std::string& outcome() const { return outcome_; }

    /// It must not be closed. While it is listening, no other key does anything.
    std::optional<Action> action_for(const Keystroke& stroke) const;

    void perform(TakeAction action);
    void advance(Time now);

    /// Ends and keeps any take, as anything else is done.
    void close();

private:
    const deck::Deck& open_deck() const { return *live_->state().deck()->deck; }
    std::optional<deck::Spot> next_spot() const;

    void ask_to_start();
    void start();
    void turn();
    void stop(const std::optional<std::string>& trouble = {});
    void abandon();
    std::optional<deck::VoiceClip> end_take();
    std::optional<deck::VoiceClip> clip_of(const Take& take) const;
    void show(deck::Spot spot);

    LivePlayback* live_;
    DeckEditor* editor_;
    FileCommands* files_;
    VideoPreview* preview_;
    Notices* notices_;
    const platform::AudioDevices* devices_;

    Phase phase_ = Phase::closed;
    std::unique_ptr<Take> take_;
    deck::Spot first_;
    deck::Spot last_;
    std::vector<Time> turns_;
    Time now_{};
    Time start_{};
    std::string words_;
    std::optional<std::string> next_words_;
    std::string outcome_;
};

}  // namespace nimstep::session

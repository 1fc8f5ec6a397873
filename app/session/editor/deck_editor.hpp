#pragma once

#include <deque>
#include <optional>

#include "app/session/editor/text_draft.hpp"
#include "app/session/files/file_commands.hpp"
#include "core/deck/faults.hpp"

namespace nimstep::session {

/// The colours that an author can give to words, in the order in which a key goes through them.
inline constexpr std::array emphases{trace::Role::plain, trace::Role::focus, trace::Role::odd,
                                     trace::Role::even, trace::Role::value};

/// Changes the open deck, and undoes that. Every key that is typed is in the deck at once, so
/// nothing waits to be confirmed and nothing can be lost by leaving.
class DeckEditor {
public:
    struct Typing {
        deck::Field field;
        TextDraft draft;
        bool has_changed = false;  ///< All its changes are undone as one.
    };

    /// All must outlive it.
    DeckEditor(LivePlayback& live, FileCommands& files, Notices& notices,
               const Clipboard& clipboard)
        : live_(&live), files_(&files), notices_(&notices), clipboard_(&clipboard) {}

    bool is_open() const { return state().is_editing(); }

    /// Why it cannot be opened now; empty if it can.
    std::string_view obstacle() const;

    const std::optional<Typing>& typing() const { return typing_; }
    bool can_undo() const { return !past_.empty(); }
    bool can_redo() const { return !future_.empty(); }

    /// Those of the slide on the stage.
    const std::vector<deck::Fault>& faults() const { return faults_; }

    /// It must be open. None for a key that is the view's, such as Up among wrapped lines.
    std::optional<Action> action_for(const Keystroke& stroke) const;

    void perform(EditorAction action);
    void perform(const deck::Edit& change);
    void perform(action::AddLesson add);
    void perform(action::TypeIn request);
    void perform(const action::TypeKey& key);
    void perform(action::PlaceCaret place);
    void perform(action::Emphasise emphasis);
    void perform(const action::UseImage& use);
    void perform(const action::UseInDeck& use);

    /// While it is open, the commands that would change the stage change the slide. True if this
    /// was one of them.
    bool takes(const playback::Command& command);

    /// A sheet's own numbers are part of the class, so they go into any deck that is open.
    void keep_exercises(std::vector<std::string> exercises);

    void stop_typing() { typing_.reset(); }
    void close();

    /// Brings it up to date with the stage. Another deck has nothing to undo.
    void follow_stage();

private:
    struct Version {
        std::shared_ptr<const deck::Deck> deck;
        deck::Spot spot;
    };

    const playback::State& state() const { return live_->state(); }
    const deck::Deck& open_deck() const { return *state().deck()->deck; }
    const deck::Slide& slide() const { return state().deck()->current(); }

    void open();
    bool apply(const deck::Edit& change, bool joins_last = false, Notice told = {});
    void show(const Version& version);
    void trade(std::deque<Version>& from, std::deque<Version>& to);
    void type_what_is_new(const deck::Edit& change);
    void type_next_field(bool forwards);
    void use_control_key(const Keystroke& stroke);
    void insert(std::string text);
    void keep_words();
    void set_lesson(const deck::OpenLesson& lesson);
    void edit_piles(const playback::Command& command);

    LivePlayback* live_;
    FileCommands* files_;
    Notices* notices_;
    const Clipboard* clipboard_;
    std::deque<Version> past_;
    std::deque<Version> future_;
    Version left_;  ///< When it was last closed.
    std::optional<Typing> typing_;
    std::vector<deck::Fault> faults_;
    deck::SharedTrace checked_;  ///< The steps that those were found in.
    std::size_t openings_ = 0;
};

}  // namespace nimstep::session

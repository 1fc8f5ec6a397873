#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "app/session/common/action.hpp"

namespace nimstep::session {

/// Words that are being typed, with a colour for each letter. Dear ImGui's field has neither
/// colours nor wrapping, and knows no letter of several characters. Places are in characters.
class TextDraft {
public:
    explicit TextDraft(const trace::Prose& words);

    trace::Prose words() const;
    const std::u32string& text() const { return now_.text; }
    trace::Role role_at(std::size_t place) const { return now_.roles.at(place); }

    std::size_t caret() const { return now_.caret; }
    std::pair<std::size_t, std::size_t> selection() const {
        return std::minmax(now_.caret, now_.anchor);
    }
    std::string selected_text() const;

    /// The colour of what is selected, or else of what would be typed.
    trace::Role role() const;

    void place_caret(action::PlaceCaret place);
    void select_all();

    /// In place of what is selected.
    void insert(std::u32string_view typed);

    /// What is selected, or else the word at the caret, or else what is typed next.
    void emphasise(trace::Role role);

    /// The keys that move the caret along the text, rub out, select all, undo and redo. False for
    /// any other.
    bool press(const Keystroke& stroke);

private:
    struct Version {
        std::u32string text;
        std::vector<trace::Role> roles;
        std::size_t caret = 0;
        std::size_t anchor = 0;
    };

    std::size_t place_beside(bool forwards, bool by_word) const;
    std::pair<std::size_t, std::size_t> word_at(std::size_t place) const;
    void move(bool forwards, const Keystroke& stroke);
    void rub_out(bool forwards, bool by_word);
    void remember();
    void trade(std::vector<Version>& from, std::vector<Version>& to);

    Version now_;
    std::vector<Version> past_;
    std::vector<Version> future_;
    std::optional<trace::Role> next_role_;
    bool in_word_ = false;  ///< The last change was a letter, so the next is undone with it.
};

}  // namespace nimstep::session

#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/base/count.hpp"
#include "core/base/piles.hpp"
#include "core/base/time.hpp"
#include "core/trace/beat.hpp"
#include "core/trace/panels.hpp"
#include "core/trace/prose.hpp"

namespace nimstep::trace {

/// Every answer is a number, and can be typed. The form says how else it can be given.
enum class AnswerForm {
    number,  ///< With a `width`, also by setting its bits.
    bits,    ///< The bits themselves are asked for, so typed digits are bits.
    choice,  ///< The index of one of the choices.
    pile,    ///< A pile's index, by a click on it.
    column,  ///< What a binary column is worth, by a click on it.
};

struct Mistake {
    Count answer = 0;
    std::string reason;

    bool operator==(const Mistake&) const = default;
};

/// A number that is given by a click on a pile, or on just one of its stones.
struct AnswerByClick {
    std::size_t pile = 0;
    std::optional<Count> stone;
    Count answer = 0;

    bool operator==(const AnswerByClick&) const = default;
};

/// What Predict asks before a step. Each text is one line.
struct Question {
    Prose ask;
    AnswerForm form = AnswerForm::number;
    std::vector<std::string> choices;
    int width = 0;  ///< How many bits there are to set.
    std::vector<Count> accepted;
    std::vector<Mistake> mistakes;  ///< The first that fits is used. An accepted answer fits none.
    std::string otherwise;          ///< The reason for any other wrong answer.

    /// What it is asked over: its premise, with what is asked marked, and not the answer.
    std::vector<Panel> picture;
    bool has_switches = true;  ///< For its bits, if it has a width.
    std::vector<AnswerByClick> clicks;

    Question over(std::vector<Panel> panels) && {
        picture = std::move(panels);
        return std::move(*this);
    }

    /// How many piles or places its picture stands for; 0 if it does not say.
    std::size_t places() const;

    /// There a place is "#1", and not "pile 1".
    bool is_over_a_board() const;

    /// How its `clicks` are used, which must not be empty.
    std::string_view how_to_click() const {
        return clicks.front().stone ? "Click where to cut the pile, or type"
                                    : "Click the number, or type it";
    }

    /// None if the answer is right.
    std::optional<std::string> objection(Count answer) const;

    bool operator==(const Question&) const = default;
};

/// A question with two choices.
Question either(Prose ask, std::string first, std::string second, bool first_is_right,
                std::string reason);

/// An author's own question. Unlike a Question it is part of a step's picture, so it is put in
/// every mode and every export, and the next step reveals its answer.
struct Poll {
    static constexpr std::size_t fewest_choices = 2;
    static constexpr std::size_t most_choices = 4;

    struct Choice {
        std::string text;
        std::string reason;  ///< Why it is right, or wrong.

        bool operator==(const Choice&) const = default;
    };

    std::vector<Choice> choices;
    std::size_t right = 0;
    bool revealed = false;

    /// "A", and so on. A number would be taken for part of an answer that is one.
    static char letter_of(std::size_t choice) { return static_cast<char>('A' + choice); }

    /// The name of a choice's button on the stage.
    static std::string button_for(std::size_t choice) { return fmt::format("choice/{}", choice); }

    /// The same, for a reader who is to be marked.
    Question as_question(Prose ask, std::vector<Panel> picture) const;

    bool operator==(const Poll&) const = default;
};

/// A position worth trying next.
struct Offer {
    Position position;
    std::string reason;
    std::vector<std::string> rules;  ///< For a lesson that takes them.

    std::string sentence() const;
    bool operator==(const Offer&) const = default;
};

/// Where a step stands in its trace. The trace fills this in.
struct Place {
    std::string id;
    std::string line;  ///< The tag of the code line that has just run, if any.
    std::string title;
    std::string chapter_id;
    std::string chapter_title;
    std::size_t chapter_number = 0;  ///< From 1, or 0 for a chapter that an author has named.
    std::size_t round = 0;           ///< How often steps of its kind have come before it.

    bool operator==(const Place&) const = default;
};

/// A whole snapshot: nothing in it depends on the steps before.
struct Step {
    Prose narration;
    std::vector<Panel> panels;
    std::optional<Piles> piles;  ///< The position on the stage.
    std::optional<std::size_t> pointer;
    std::optional<Question> question;
    std::optional<Offer> offer;
    float lead_in =
        1;  ///< The seconds in which its words arrive, and the stage is set for its beats.
    std::vector<Beat> beats;
    bool new_example = false;  ///< It replaces the picture before, and is no change to that one.
    std::optional<std::size_t> main_panel;  ///< The one that matters, which gets any spare room.
    Prose heading;                          ///< An author's, in place of the trace's title.
    std::optional<Poll> poll;
    Place place;

    template <typename Kind>
    const Kind* panel() const {
        for (const Panel& each : panels) {
            if (const auto* found = std::get_if<Kind>(&each)) return found;
        }
        return nullptr;
    }

    /// The share of its usual time that it needs: what has been seen three times goes faster.
    float haste() const;

    /// How long its motion takes.
    Time motion_length() const;

    /// The number of the current line in that language's listing.
    std::optional<std::size_t> line_number(Language language) const;

    bool operator==(const Step&) const = default;
};

}  // namespace nimstep::trace

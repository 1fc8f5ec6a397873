#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <variant>

#include "core/base/count.hpp"

namespace nimstep::scene {

/// What an item stands for, and so what a click on it means.
namespace subject {

struct CodeLine {
    std::string tag;
    bool operator==(const CodeLine&) const = default;
};

/// The position offered at the end of a lesson.
struct Offer {
    bool operator==(const Offer&) const = default;
};

/// A pile, a column, or where they cross: one bit, which is also one bundle. Pointing at it in
/// one panel lights it in all.
struct Part {
    std::optional<std::size_t> pile;
    std::optional<int> bit;
    std::optional<Count> stone;  ///< One stone of that bundle, counted from the pile's bottom.
    std::optional<Count> gap;    ///< The place just before that stone, where a pile may split.
    bool operator==(const Part&) const = default;
};

/// A control under a question or a match.
struct Button {
    enum class Action {
        choose,
        toggle_bit,
        submit,
        skip,
        retry,
        hint,
        columns,
        review,
        show_me,
        next_exercise,
        end_practice
    };
    Action action = Action::submit;
    Count value = 0;  ///< Which choice, or which bit.
    bool operator==(const Button&) const = default;
};

}  // namespace subject

using Subject =
    std::variant<std::monostate, subject::CodeLine, subject::Offer, subject::Part, subject::Button>;

}  // namespace nimstep::scene

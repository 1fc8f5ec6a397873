#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <variant>

#include "core/base/count.hpp"
#include "core/trace/panels.hpp"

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
    std::variant<std::monostate, subject::CodeLine, subject::Offer, trace::Part, subject::Button>;

}  // namespace nimstep::scene

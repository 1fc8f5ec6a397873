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

/// A control on the stage. Whoever put it there knows, by its name, what it does.
struct Button {
    std::string name;

    bool operator==(const Button&) const = default;
};

}  // namespace subject

using Subject =
    std::variant<std::monostate, subject::CodeLine, subject::Offer, trace::Part, subject::Button>;

}  // namespace nimstep::scene

#pragma once

#include <fmt/format.h>

#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace nimstep::trace {

/// What a part of a step means. The theme gives each role its colour.
enum class Role {
    plain,
    focus,    ///< Where to look.
    odd,      ///< Odd or unbalanced, and so won.
    even,     ///< Even or balanced, and so lost.
    value,    ///< A Grundy value.
    leaving,  ///< About to be taken.
    dimmed,   ///< Not in play at this step.
    bits,     ///< A number in binary. It looks like `focus`, and is spoken digit by digit.
};

struct Span {
    std::string text;
    Role role = Role::plain;

    bool operator==(const Span&) const = default;
};

/// Words, some of them marked. A line feed is where the writer would like a line to end.
using Prose = std::vector<Span>;

/// How words are given a role in text. A `]` ends them.
struct Mark {
    std::string_view opening;
    Role role;
};

inline constexpr std::array<Mark, 6> marks{{
    {"[focus:", Role::focus},
    {"[odd:", Role::odd},
    {"[even:", Role::even},
    {"[value:", Role::value},
    {"[dimmed:", Role::dimmed},
    {"[bits:", Role::bits},
}};

/// Reads those. It is for a lesson's own words, and never for a user's.
Prose marked(std::string_view text);

template <typename... Args>
Prose say(fmt::format_string<Args...> format, Args&&... args) {
    return marked(fmt::format(format, std::forward<Args>(args)...));
}

/// A user's text, with no marks. It has no span if it is empty.
Prose unmarked(std::string_view text);

/// Adds words, to the last span if that has their role.
void append(Prose& prose, std::string_view text, Role role);

/// The words alone, with `line_end` for each line feed.
std::string plain_text(const Prose& prose, char line_end = ' ');

}  // namespace nimstep::trace

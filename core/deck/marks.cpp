#include "core/deck/marks.hpp"

#include <algorithm>

#include "core/base/error.hpp"

namespace nimstep::deck {
using namespace trace;
namespace {

constexpr std::string_view escapable = "[]\\";

const Mark* mark_opening(std::string_view text) {
    const auto found = std::ranges::find_if(
        marks, [&](const Mark& mark) { return text.starts_with(mark.opening); });
    return found == marks.end() ? nullptr : &*found;
}

bool is_escapable(std::string_view rest) {
    return !rest.empty() && escapable.find(rest.front()) != std::string_view::npos;
}

/// A span's last backslash is escaped too, since a bracket may follow it.
std::string escaped(std::string_view text, bool is_marked) {
    std::string written;
    for (; !text.empty(); text.remove_prefix(1)) {
        const bool would_escape =
            text.front() == '\\' && (text.size() == 1 || is_escapable(text.substr(1)));
        if (would_escape || (is_marked ? text.front() == ']' : mark_opening(text) != nullptr))
            written += '\\';
        written += text.front();
    }
    return written;
}

}  // namespace

Prose read_marks(std::string_view text) {
    Prose prose;
    const Mark* open = nullptr;
    while (!text.empty()) {
        if (const Mark* const mark = open ? nullptr : mark_opening(text)) {
            open = mark;
            text.remove_prefix(mark->opening.size());
            continue;
        }
        if (open && text.front() == ']') {
            open = nullptr;
        } else {
            if (text.front() == '\\' && is_escapable(text.substr(1))) text.remove_prefix(1);
            append(prose, text.substr(0, 1), open ? open->role : Role::plain);
        }
        text.remove_prefix(1);
    }
    if (open) throw BadInput("the mark {}…] is not closed; put ] after its words", open->opening);
    return prose;
}

std::string with_marks(const Prose& prose) {
    Prose joined;
    for (const auto& [text, role] : prose) {
        if (!text.empty()) append(joined, text, role == Role::leaving ? Role::odd : role);
    }
    std::string written;
    for (const auto& [text, role] : joined) {
        const auto mark = std::ranges::find(marks, role, &Mark::role);
        written += mark == marks.end() ? escaped(text, false)
                                       : fmt::format("{}{}]", mark->opening, escaped(text, true));
    }
    return written;
}

}  // namespace nimstep::deck

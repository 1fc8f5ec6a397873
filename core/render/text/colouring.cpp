#include "core/render/text/colouring.hpp"

#include <fmt/format.h>

#include <string_view>

namespace nimstep::render {

using namespace trace;

namespace {

/// Middle tones of the 256-colour palette, which show on both dark and light terminals.
std::string_view escape_for(Role role) {
    switch (role) {
        case Role::focus: return "\x1B[1;38;5;135m";
        case Role::odd:
        case Role::leaving: return "\x1B[38;5;172m";
        case Role::even: return "\x1B[38;5;32m";
        case Role::dimmed: return "\x1B[2m";
        case Role::plain: break;
    }
    return "";
}

}  // namespace

std::string painted(const Prose& line, Colouring colouring) {
    std::string text;
    for (const Span& span : line) {
        const std::string_view escape = colouring == Colouring::ansi ? escape_for(span.role) : "";
        text += escape.empty() ? span.text : fmt::format("{}{}\x1B[0m", escape, span.text);
    }
    text.erase(text.find_last_not_of(' ') + 1);
    return text + '\n';
}

}  // namespace nimstep::render

#include "core/trace/prose.hpp"

#include <algorithm>

namespace nimstep::trace {

void append(Prose& prose, std::string_view text, Role role) {
    if (prose.empty() || prose.back().role != role) prose.push_back({.role = role});
    prose.back().text += text;
}

Prose unmarked(std::string_view text) {
    return text.empty() ? Prose() : Prose{{std::string(text)}};
}

Prose marked(std::string_view text) {
    Prose prose;
    while (!text.empty()) {
        const auto mark =
            std::ranges::find_if(marks, [&](const Mark& m) { return text.starts_with(m.opening); });
        if (mark == marks.end()) {
            const std::string_view words = text.substr(0, text.find('[', 1));
            append(prose, words, Role::plain);
            text.remove_prefix(words.size());
        } else {
            text.remove_prefix(mark->opening.size());
            const std::string_view words = text.substr(0, text.find(']'));
            append(prose, words, mark->role);
            text.remove_prefix(std::min(words.size() + 1, text.size()));
        }
    }
    return prose;
}

std::string plain_text(const Prose& prose, char line_end) {
    std::string text;
    for (const Span& span : prose) text += span.text;
    std::ranges::replace(text, '\n', line_end);
    return text;
}

}  // namespace nimstep::trace

#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

// The comments of a TOML text, which the library drops as it parses. Any text will do: none of
// these fails.
namespace nimstep::storage {

/// A heading, or a key with its value. After the last comes one with neither, for what is left.
struct Statement {
    std::string_view lead;  ///< The comments and the empty lines above it.
    std::string_view code;  ///< With any comments inside it, and without the end of its last line.
    std::string_view tail;  ///< That end: any comment there, and the line feed.

    bool is_heading() const { return code.starts_with('['); }

    /// The heading or the key, without spaces or quotes.
    std::string name() const;

    std::string text() const { return std::string(lead).append(code).append(tail); }
};

void for_each_statement(std::string_view text, const std::function<void(const Statement&)>& visit);

/// Each from its # to the end of its line.
std::vector<std::string> comments_in(std::string_view text);

/// The same, as lines.
std::string comment_lines(std::string_view text);

/// The new text, with each comment of the old one beside the same key. Those whose key has gone
/// follow the first line.
std::string with_comments_of(std::string_view old_text, std::string_view text);

}  // namespace nimstep::storage

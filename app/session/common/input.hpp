#pragma once

#include <functional>
#include <string>

// What a session is given of the keyboard and the clipboard.
namespace nimstep::session {

/// A key that went down, and what it typed. Either may be missing.
struct Keystroke {
    std::string key;  ///< As on its cap: "A", "Right", "F5".
    bool control = false;
    bool shift = false;
    char32_t character = 0;
};

struct Clipboard {
    std::function<std::string()> read;  ///< Empty if it holds no text.
    std::function<void(const std::string&)> write;
};

}  // namespace nimstep::session

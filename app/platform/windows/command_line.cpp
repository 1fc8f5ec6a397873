// A Windows program is given one line, and splits it itself. These keep to the C library's rules.

#include "app/platform/windows/win32.hpp"
// This needs Windows' own header before it.
#include <shellapi.h>

#include <algorithm>

#include "app/platform/subprocess.hpp"
#include "core/base/error.hpp"
#include "core/base/wording.hpp"

namespace nimstep::platform {

std::vector<std::string> split_command(const std::string& command) {
    int count = 0;
    // The first word of a line has rules of its own.
    wchar_t** const words = CommandLineToArgvW(wide("program " + command).c_str(), &count);
    std::vector<std::string> all;
    for (int i = 1; i < count; ++i) all.push_back(narrow(words[i]));
    LocalFree(words);
    if (all.empty()) throw BadInput("{} is no command: it is empty", in_quotes(command));
    return all;
}

/// A backslash is itself, unless a quote comes after it, or after the run that it is in.
std::string quoted_for_a_shell(const std::string& word) {
    std::string quoted = "\"";
    std::size_t backslashes = 0;
    for (const char c : word) {
        if (c == '"') quoted.append(backslashes + 1, '\\');
        backslashes = c == '\\' ? backslashes + 1 : 0;
        quoted += c;
    }
    return quoted.append(backslashes, '\\') + '"';
}

}  // namespace nimstep::platform

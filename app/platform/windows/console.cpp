#include "app/platform/console.hpp"

#include "app/platform/windows/win32.hpp"
// These need Windows' own header before them.
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <cerrno>

#include "app/platform/subprocess.hpp"
#include "app/platform/system_console.hpp"
#include "core/base/unicode.hpp"

namespace nimstep::platform {
namespace {

HANDLE handle_of(std::FILE* stream) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

bool is_console(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode);
}

/// It has one if it was started by a double click, and that closes with the program.
bool has_console_to_itself() {
    DWORD first = 0;
    return GetConsoleProcessList(&first, 1) == 1 && is_console(stderr);
}

/// The C library calls a pipe that nobody reads an invalid argument.
bool with_reason(bool succeeded) {
    if (!succeeded && (_doserrno == ERROR_NO_DATA || _doserrno == ERROR_PIPE_NOT_CONNECTED))
        errno = EPIPE;
    return succeeded;
}

}  // namespace

std::vector<std::string> start_program(std::span<char*> /*in_the_local_code_page*/) {
    // A file or a pipe has the same bytes as on any other system.
    for (std::FILE* const stream : {stdin, stdout, stderr}) {
        if (!is_console(stream)) _setmode(_fileno(stream), _O_BINARY);
    }
    int count = 0;
    wchar_t** const words = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int i = 1; i < count; ++i) arguments.push_back(narrow(words[i]));
    LocalFree(words);
    return arguments;
}

void close_own_console() {
    if (has_console_to_itself()) FreeConsole();
}

void tell_last(std::string_view message) {
    const bool has_no_stream = GetFileType(handle_of(stderr)) == FILE_TYPE_UNKNOWN;
    if (!has_no_stream && !has_console_to_itself()) return tell(message);
    MessageBoxW(nullptr, wide(printable(message)).c_str(), L"nimstep", MB_ICONERROR);
}

bool system::is_terminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) &&
           SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool system::write_text(std::FILE* stream, std::string_view utf8) noexcept {
    if (!is_console(stream))
        return with_reason(std::fwrite(utf8.data(), 1, utf8.size(), stream) == utf8.size());
    const std::wstring text = wide(utf8);
    errno = EIO;
    return text.empty() || WriteConsoleW(handle_of(stream), text.data(),
                                         static_cast<DWORD>(text.size()), nullptr, nullptr);
}

bool system::flush(std::FILE* stream) noexcept { return with_reason(std::fflush(stream) == 0); }

}  // namespace nimstep::platform

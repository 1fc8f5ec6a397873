#include "app/platform/console.hpp"

#include <unistd.h>

#include <csignal>

#include "app/platform/environment.hpp"
#include "app/platform/system_console.hpp"

namespace nimstep::platform {

std::vector<std::string> start_program(std::span<char*> arguments) {
    // A write to a closed pipe, or past a limit on file size, should fail like any other.
    for (const int number : {SIGPIPE, SIGXFSZ}) std::signal(number, SIG_IGN);
    return {arguments.begin() + 1, arguments.end()};
}

void close_own_console() {}

void tell_last(std::string_view message) { tell(message); }

bool system::is_terminal(std::FILE* stream) {
    return isatty(fileno(stream)) == 1 && environment("TERM") != "dumb";
}

bool system::write_text(std::FILE* stream, std::string_view utf8) noexcept {
    return std::fwrite(utf8.data(), 1, utf8.size(), stream) == utf8.size();
}

bool system::flush(std::FILE* stream) noexcept { return std::fflush(stream) == 0; }

}  // namespace nimstep::platform

#include "app/platform/console.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "app/platform/environment.hpp"
#include "core/base/error.hpp"
#include "core/base/unicode.hpp"

namespace nimstep::platform {
namespace {

[[noreturn]] void output_failed() {
    if (errno == EPIPE) throw ReaderGone();
    throw Failure("cannot write to standard output: {}", std::strerror(errno));
}

/// A failure here has nowhere to be reported.
void write_error(std::string_view text) noexcept {
    std::fwrite(text.data(), 1, text.size(), stderr);
}

bool is_terminal(int descriptor) {
    return isatty(descriptor) == 1 && environment("TERM") != "dumb";
}

}  // namespace

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) output_failed();
}

void flush_output() {
    if (std::fflush(stdout) != 0) output_failed();
}

void tell(std::string_view message) {
    write_error("nimstep: ");
    write_error(printable(message));
    write_error("\n");
}

bool wants_colour() { return is_terminal(STDOUT_FILENO) && environment("NO_COLOR").empty(); }

ProgressLine::ProgressLine() : visible_(is_terminal(STDERR_FILENO)) {}

ProgressLine::~ProgressLine() { show(""); }

void ProgressLine::show(std::string_view text) const noexcept {
    if (!visible_) return;
    write_error("\r\x1B[K");
    write_error(text);
}

}  // namespace nimstep::platform

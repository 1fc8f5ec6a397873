#include "app/platform/console.hpp"

#include <cerrno>
#include <cstring>

#include "app/platform/environment.hpp"
#include "app/platform/system_console.hpp"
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
    system::write_text(stderr, text);
    system::flush(stderr);
}

}  // namespace

void print(std::string_view text) {
    if (!system::write_text(stdout, text)) output_failed();
}

void flush_output() {
    if (!system::flush(stdout)) output_failed();
}

void tell(std::string_view message) { write_error("nimstep: " + printable(message) + "\n"); }

bool wants_colour() { return system::is_terminal(stdout) && environment("NO_COLOR").empty(); }

ProgressLine::ProgressLine() : visible_(system::is_terminal(stderr)) {}

ProgressLine::~ProgressLine() { show(""); }

void ProgressLine::show(std::string_view text) const noexcept {
    if (!visible_) return;
    write_error("\r\x1B[K");
    write_error(text);
}

}  // namespace nimstep::platform

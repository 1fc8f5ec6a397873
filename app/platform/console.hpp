#pragma once

#include <exception>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace nimstep::platform {

/// Whatever was reading standard output has had enough, as `head` does. That is no error.
class ReaderGone : public std::exception {};

/// Sets up the standard streams, and gives the arguments after the program's name, in UTF-8.
std::vector<std::string> start_program(std::span<char*> arguments);

/// On Windows, a program that is started by a double click is given a console that nobody wants.
void close_own_console();

/// Writes a result to standard output. Throws ReaderGone, or Failure if the disk is full.
void print(std::string_view text);

/// Call before reporting success: a buffered write can still fail.
void flush_output();

/// Writes a line to standard error, after the program's name. Any control character in it, as from
/// a file's name, is written out.
void tell(std::string_view message);

/// The same for why the program is ending. Where nobody could read that, it is shown in a box.
void tell_last(std::string_view message);

/// Standard output is a terminal, and the user has not turned colour off.
bool wants_colour();

/// A line on standard error that is rewritten as work goes on, and wiped when it ends. It shows
/// only on a terminal.
class ProgressLine {
public:
    ProgressLine();
    ~ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    void show(std::string_view text) const noexcept;

private:
    bool visible_;
};

}  // namespace nimstep::platform

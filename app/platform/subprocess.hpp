#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/platform/descriptor.hpp"
#include "core/base/progress.hpp"

namespace nimstep::platform {

/// The words of a command, split at spaces and with quotes as the system's shell has them. Nothing
/// in it is expanded or run. Throws BadInput.
std::vector<std::string> split_command(const std::string& command);

/// The word in quotes, so that a shell takes it as it is.
std::string quoted_for_a_shell(const std::string& word);

/// Another program, started with no shell. It never outlives this object, and what it starts never
/// outlives it, unless that has left its process group. Every call that waits
/// for it throws Cancelled once a stop is asked for.
class Subprocess {
public:
    /// The first word is looked up in PATH, and on Windows first beside nimstep. Each of
    /// `variables` is "NAME=value", and is added to our own environment. Throws std::system_error
    /// if it cannot be started.
    Subprocess(std::vector<std::string> command, StopCheck stop,
               std::vector<std::string> variables = {});
    ~Subprocess();
    Subprocess(const Subprocess&) = delete;
    Subprocess& operator=(const Subprocess&) = delete;

    /// False if it has stopped reading its standard input.
    bool write(std::span<const std::byte> bytes);

    void end_input() { input_ = {}; }

    /// Reads its standard output, and says how much: less than the whole buffer only at the end.
    std::size_t read(std::span<std::byte> buffer);

    /// Ends its input and waits. Says how it failed, as in "exit status 1", if it did.
    std::optional<std::string> wait();

    /// The start of what it has written to its standard error.
    std::string complaints() const;
    std::size_t complaints_size() const;

private:
    struct Child;

    StopCheck stop_;
    Descriptor input_;
    Descriptor output_;
    Descriptor errors_;  ///< A file: a pipe would block the child if nobody drained it.
    std::unique_ptr<Child> child_;
};

}  // namespace nimstep::platform

#include "app/platform/subprocess.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <glib.h>
#include <poll.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <system_error>
#include <utility>

#include "app/platform/posix/calls.hpp"
#include "core/base/error.hpp"
#include "core/base/wording.hpp"

// POSIX has it in no header.
extern "C" char** environ;

namespace nimstep::platform {
namespace {

constexpr int pause_ms = 10;
bool worth_retrying() { return errno == EAGAIN || errno == EINTR; }

Descriptor without_blocking(Descriptor descriptor) {
    checked(fcntl(descriptor.number(), F_SETFL, O_NONBLOCK));
    return descriptor;
}

std::vector<char*> null_ended(std::vector<std::string>& strings) {
    std::vector<char*> list(strings.size() + 1);
    std::ranges::transform(strings, list.begin(), [](std::string& each) { return each.data(); });
    return list;
}

/// In a process group of its own, the child is spared the terminal's Ctrl-C, which is ours to
/// answer, and it can be killed together with whatever it starts.
pid_t spawn(std::vector<std::string> command, std::vector<std::string> variables,
            std::array<int, 3> standard_streams) {
    variables.insert(variables.end(), environ, environ + g_strv_length(environ));
    const std::vector<char*> words = null_ended(command);

    posix_spawn_file_actions_t actions{};
    posix_spawn_file_actions_init(&actions);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_adddup2(&actions, standard_streams.at(stream), stream);
    sigset_t none{};
    sigemptyset(&none);
    posix_spawnattr_t attributes{};
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);

    pid_t id = 0;
    const int error = posix_spawnp(&id, words[0], &actions, &attributes, words.data(),
                                   null_ended(variables).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::system_error(error, std::generic_category());
    return id;
}

/// Waits a moment for those events, or with no descriptor just waits.
void pause_for(const Descriptor& descriptor, short events, const StopCheck& stop) {
    if (stop()) throw Cancelled();
    pollfd wanted{.fd = descriptor.number(), .events = events};
    // With nothing to wait on, its end is what is waited for, and that is usually near.
    poll(&wanted, 1, events == 0 ? 1 : pause_ms);
}

}  // namespace

struct Subprocess::Child {
    pid_t id = 0;  ///< Zero once it has been waited for.

    /// If so, whatever it has left running is killed. It is not reaped, so that its number still
    /// names its group.
    bool has_exited() const {
        siginfo_t ended{};
        checked(waitid(P_PID, static_cast<id_t>(id), &ended, WEXITED | WNOHANG | WNOWAIT));
        if (ended.si_pid != 0) kill(-id, SIGKILL);
        return ended.si_pid != 0;
    }
};

std::vector<std::string> split_command(const std::string& command) {
    char** words = nullptr;
    int count = 0;
    if (g_shell_parse_argv(command.c_str(), &count, &words, nullptr) == 0)
        throw BadInput("{} is no command: it is empty, or a quote in it is not closed",
                       in_quotes(command));
    const std::unique_ptr<char*, decltype(&g_strfreev)> owned(words, g_strfreev);
    return {words, words + count};
}

std::string quoted_for_a_shell(const std::string& word) {
    return std::unique_ptr<char, decltype(&g_free)>(g_shell_quote(word.c_str()), g_free).get();
}

Subprocess::Subprocess(std::vector<std::string> command, StopCheck stop,
                       std::vector<std::string> variables)
    : stop_(std::move(stop)), errors_(open_scratch_file()), child_(std::make_unique<Child>()) {
    Pipe input = open_pipe();
    Pipe output = open_pipe();
    input_ = without_blocking(std::move(input.writer));
    output_ = without_blocking(std::move(output.reader));
    child_->id = spawn(std::move(command), std::move(variables),
                       {input.reader.number(), output.writer.number(), errors_.number()});
}

Subprocess::~Subprocess() {
    if (child_->id == 0) return;
    kill(-child_->id, SIGKILL);
    while (waitpid(child_->id, nullptr, 0) < 0 && errno == EINTR) {
    }
}

bool Subprocess::write(std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        pause_for(input_, POLLOUT, stop_);
        const ssize_t count = ::write(input_.number(), bytes.data(), bytes.size());
        if (count < 0 && !worth_retrying()) return false;
        if (count > 0) bytes = bytes.subspan(count);
    }
    return true;
}

std::size_t Subprocess::read(std::span<std::byte> buffer) {
    std::span<std::byte> rest = buffer;
    while (!rest.empty()) {
        // Something that it has left behind may hold the pipe open.
        const bool is_last = child_->id == 0 || child_->has_exited();
        if (!is_last) pause_for(output_, POLLIN, stop_);
        const ssize_t count = ::read(output_.number(), rest.data(), rest.size());
        if (count == 0 || (count < 0 && (is_last || !worth_retrying()))) break;
        if (count > 0) rest = rest.subspan(count);
    }
    return buffer.size() - rest.size();
}

std::optional<std::string> Subprocess::wait() {
    end_input();
    int status = 0;
    while (!child_->has_exited()) pause_for({}, 0, stop_);
    checked(waitpid(child_->id, &status, 0));
    child_->id = 0;
    if (WIFSIGNALED(status))
        return fmt::format("signal {}, {}", WTERMSIG(status), strsignal(WTERMSIG(status)));
    if (WEXITSTATUS(status) != 0) return fmt::format("exit status {}", WEXITSTATUS(status));
    return std::nullopt;
}

std::size_t Subprocess::complaints_size() const {
    struct stat file {};
    checked(fstat(errors_.number(), &file));
    return static_cast<std::size_t>(file.st_size);
}

}  // namespace nimstep::platform

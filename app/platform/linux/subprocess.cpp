#include "app/platform/subprocess.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <glib.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <system_error>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/wording.hpp"

namespace nimstep::platform {
namespace {

constexpr int pause_ms = 10;
constexpr int pipe_bytes = 1 << 20;

int checked(int result) {
    if (result < 0) throw std::system_error(errno, std::generic_category());
    return result;
}

bool worth_retrying() { return errno == EAGAIN || errno == EINTR; }

struct Pipe {
    Descriptor reader;
    Descriptor writer;
};

Pipe open_pipe() {
    std::array<int, 2> ends{};
    checked(pipe2(ends.data(), O_CLOEXEC));
    // Only a wish: a larger pipe means fewer switches between the two programs.
    fcntl(ends[0], F_SETPIPE_SZ, pipe_bytes);
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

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

}  // namespace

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
    : stop_(std::move(stop)), errors_(checked(memfd_create("errors", MFD_CLOEXEC))) {
    Pipe input = open_pipe();
    Pipe output = open_pipe();
    input_ = without_blocking(std::move(input.writer));
    output_ = without_blocking(std::move(output.reader));
    id_ = spawn(std::move(command), std::move(variables),
                {input.reader.number(), output.writer.number(), errors_.number()});
}

Subprocess::~Subprocess() {
    if (id_ == 0) return;
    kill(-id_, SIGKILL);
    while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
    }
}

void Subprocess::pause(const Descriptor& descriptor, short events) const {
    if (stop_()) throw Cancelled();
    pollfd wanted{.fd = descriptor.number(), .events = events};
    // With nothing to wait on, its end is what is waited for, and that is usually near.
    poll(&wanted, 1, events == 0 ? 1 : pause_ms);
}

/// It is not reaped, so that its number still names its group.
bool Subprocess::has_exited() const {
    siginfo_t ended{};
    checked(waitid(P_PID, static_cast<id_t>(id_), &ended, WEXITED | WNOHANG | WNOWAIT));
    if (ended.si_pid != 0) kill(-id_, SIGKILL);
    return ended.si_pid != 0;
}

bool Subprocess::write(std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        pause(input_, POLLOUT);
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
        const bool is_last = id_ == 0 || has_exited();
        if (!is_last) pause(output_, POLLIN);
        const ssize_t count = ::read(output_.number(), rest.data(), rest.size());
        if (count == 0 || (count < 0 && (is_last || !worth_retrying()))) break;
        if (count > 0) rest = rest.subspan(count);
    }
    return buffer.size() - rest.size();
}

std::optional<std::string> Subprocess::wait() {
    end_input();
    int status = 0;
    while (!has_exited()) pause({}, 0);
    checked(waitpid(id_, &status, 0));
    id_ = 0;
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

std::string Subprocess::complaints() const {
    std::string text(2048, '\0');
    text.resize(std::max<ssize_t>(pread(errors_.number(), text.data(), text.size(), 0), 0));
    return text;
}

}  // namespace nimstep::platform

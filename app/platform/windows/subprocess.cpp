#include "app/platform/subprocess.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <memory>
#include <random>
#include <system_error>
#include <utility>

#include "app/platform/environment.hpp"
#include "app/platform/system_files.hpp"
#include "app/platform/windows/win32.hpp"
#include "core/base/extension.hpp"

namespace nimstep::platform {
namespace {

constexpr DWORD pause_ms = 10;
constexpr DWORD pipe_bytes = 1 << 20;
constexpr DWORD longest_path = 32'768;

std::wstring unique_name() {
    return wide(fmt::format("nimstep-{}-{:08x}", GetCurrentProcessId(), std::random_device()()));
}

Descriptor open_for_child(const std::wstring& path, DWORD access, DWORD creation, DWORD flags) {
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    return owned(CreateFileW(path.c_str(), access, 0, &inherited, creation, flags, nullptr));
}

struct Pipe {
    Descriptor ours;
    Descriptor childs;
};

/// Only a named one can be waited on for just a moment.
Pipe open_pipe(DWORD direction) {
    const std::wstring name = LR"(\\.\pipe\)" + unique_name();
    Descriptor ours = owned(CreateNamedPipeW(
        name.c_str(), direction | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_REJECT_REMOTE_CLIENTS, 1, pipe_bytes, pipe_bytes, 0, nullptr));
    const DWORD access = direction == PIPE_ACCESS_OUTBOUND ? GENERIC_READ | FILE_WRITE_ATTRIBUTES
                                                           : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
    return {std::move(ours), open_for_child(name, access, OPEN_EXISTING, 0)};
}

Descriptor open_scratch_file() {
    return open_for_child(std::filesystem::temp_directory_path() / unique_name(),
                          GENERIC_READ | GENERIC_WRITE, CREATE_NEW,
                          FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE);
}

/// Beside nimstep, and then on the PATH. Never in the working folder, which may hold a stranger's
/// deck.
std::wstring find_program(const std::string& name) {
    std::wstring own(longest_path, L'\0');
    own.resize(GetModuleFileNameW(nullptr, own.data(), longest_path));
    const std::wstring places =
        std::filesystem::path(own).parent_path().wstring() + L';' + wide(environment("PATH"));
    const std::filesystem::path named(name);
    const std::wstring wanted = named.has_parent_path() ? absolute(named) : named;
    std::wstring found(longest_path, L'\0');
    found.resize(
        SearchPathW(places.c_str(), wanted.c_str(), L".exe", longest_path, found.data(), nullptr));
    if (found.empty())
        throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
    // Windows would hand a batch file to its shell, for which no quoting keeps a word as text.
    const std::string extension = extension_of(found);
    if (extension != ".exe" && extension != ".com")
        throw std::system_error(std::make_error_code(std::errc::executable_format_error));
    return found;
}

std::wstring line_of(const std::vector<std::string>& command) {
    std::string line;
    for (const std::string& word : command) {
        const bool is_plain = !word.empty() && word.find_first_of(" \t\n\v\"") == std::string::npos;
        line += (line.empty() ? "" : " ") + (is_plain ? word : quoted_for_a_shell(word));
    }
    return wide(line);
}

std::wstring environment_with(const std::vector<std::string>& variables) {
    std::wstring block;
    for (const std::string& variable : variables) block += wide(variable) + L'\0';
    const std::unique_ptr<wchar_t, decltype(&FreeEnvironmentStringsW)> own(GetEnvironmentStringsW(),
                                                                           FreeEnvironmentStringsW);
    for (std::wstring_view entry = own.get(); !entry.empty();
         entry = entry.data() + entry.size() + 1)
        block.append(entry) += L'\0';
    return block;
}

/// Whatever is in it ends when it is closed, even if nimstep is killed.
Descriptor open_job() {
    Descriptor job = owned(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    check(SetInformationJobObject(handle_of(job), JobObjectExtendedLimitInformation, &limits,
                                  sizeof limits));
    return job;
}

/// It inherits only its own streams, though another thread may be starting a child too. With a
/// console of its own, and no window for it, it is spared our Ctrl-C.
PROCESS_INFORMATION start_suspended(const std::vector<std::string>& command,
                                    const std::vector<std::string>& variables,
                                    std::array<HANDLE, 3> streams) {
    const std::wstring program = find_program(command.at(0));
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> room(size);
    STARTUPINFOEXW start{{.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = streams[0],
                          .hStdOutput = streams[1],
                          .hStdError = streams[2]},
                         reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(room.data())};
    check(InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size));
    const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&DeleteProcThreadAttributeList)>
        attributes(start.lpAttributeList, DeleteProcThreadAttributeList);
    check(UpdateProcThreadAttribute(attributes.get(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                    streams.data(), sizeof streams, nullptr, nullptr));
    PROCESS_INFORMATION started{};
    check(CreateProcessW(program.c_str(), line_of(command).data(), nullptr, nullptr, TRUE,
                         CREATE_SUSPENDED | CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT |
                             EXTENDED_STARTUPINFO_PRESENT,
                         environment_with(variables).data(), nullptr, &start.StartupInfo,
                         &started));
    return started;
}

}  // namespace

struct Subprocess::Child {
    Descriptor job = open_job();
    Descriptor process;
    Descriptor transferred = owned(CreateEventW(nullptr, TRUE, FALSE, nullptr));

    /// If so, whatever it has left running is killed.
    bool has_exited(DWORD patience_ms) const {
        if (WaitForSingleObject(handle_of(process), patience_ms) == WAIT_TIMEOUT) return false;
        TerminateJobObject(handle_of(job), 1);
        return true;
    }

    /// One ReadFile or WriteFile, and how much it moved; none if the pipe is closed.
    std::optional<std::size_t> transfer(auto call, const Descriptor& pipe, auto bytes,
                                        const StopCheck& stop) const {
        if (stop()) throw Cancelled();
        OVERLAPPED pending{.hEvent = handle_of(transferred)};
        const auto size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), pipe_bytes));
        if (!call(handle_of(pipe), bytes.data(), size, nullptr, &pending) &&
            GetLastError() != ERROR_IO_PENDING)
            return std::nullopt;
        bool is_stopped = false;
        for (bool is_over = false; WaitForSingleObject(pending.hEvent, pause_ms) == WAIT_TIMEOUT;) {
            is_stopped = stop();
            // After its end, one more pause has brought in all that it wrote.
            if (is_stopped || std::exchange(is_over, has_exited(0))) {
                CancelIoEx(handle_of(pipe), &pending);
                break;
            }
        }
        DWORD count = 0;
        const bool succeeded = GetOverlappedResult(handle_of(pipe), &pending, &count, TRUE);
        if (is_stopped) throw Cancelled();
        return succeeded ? std::optional<std::size_t>(count) : std::nullopt;
    }
};

Subprocess::Subprocess(std::vector<std::string> command, StopCheck stop,
                       std::vector<std::string> variables)
    : stop_(std::move(stop)), errors_(open_scratch_file()), child_(std::make_unique<Child>()) {
    Pipe input = open_pipe(PIPE_ACCESS_OUTBOUND);
    Pipe output = open_pipe(PIPE_ACCESS_INBOUND);
    input_ = std::move(input.ours);
    output_ = std::move(output.ours);
    const PROCESS_INFORMATION started =
        start_suspended(command, variables,
                        {handle_of(input.childs), handle_of(output.childs), handle_of(errors_)});
    child_->process = owned(started.hProcess);
    const Descriptor thread = owned(started.hThread);
    const bool is_in_job = AssignProcessToJobObject(handle_of(child_->job), started.hProcess);
    if (!is_in_job) TerminateProcess(started.hProcess, 1);
    check(is_in_job);
    ResumeThread(started.hThread);
}

/// It waits, so that the child's files are closed and can be removed.
Subprocess::~Subprocess() {
    TerminateJobObject(handle_of(child_->job), 1);
    child_->has_exited(INFINITE);
}

bool Subprocess::write(std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        const auto count = child_->transfer(WriteFile, input_, bytes, stop_);
        if (!count) return false;
        bytes = bytes.subspan(*count);
    }
    return true;
}

std::size_t Subprocess::read(std::span<std::byte> buffer) {
    std::span<std::byte> rest = buffer;
    while (!rest.empty()) {
        const auto count = child_->transfer(ReadFile, output_, rest, stop_);
        if (!count) break;
        rest = rest.subspan(*count);
    }
    return buffer.size() - rest.size();
}

std::optional<std::string> Subprocess::wait() {
    // From here up, a status names an exception, and is known by its hexadecimal.
    constexpr DWORD first_exception = 0xC0000000;
    end_input();
    while (!child_->has_exited(pause_ms)) {
        if (stop_()) throw Cancelled();
    }
    DWORD status = 0;
    check(GetExitCodeProcess(handle_of(child_->process), &status));
    if (status >= first_exception) return fmt::format("exception 0x{:X}", status);
    return status == 0 ? std::nullopt : std::optional(fmt::format("exit status {}", status));
}

std::size_t Subprocess::complaints_size() const {
    LARGE_INTEGER size{};
    GetFileSizeEx(handle_of(errors_), &size);
    return static_cast<std::size_t>(size.QuadPart);
}

}  // namespace nimstep::platform

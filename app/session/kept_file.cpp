#include "app/session/kept_file.hpp"

#include <system_error>
#include <utility>

#include "app/platform/input_file.hpp"
#include "app/platform/output_file.hpp"
#include "app/platform/user_folders.hpp"
#include "core/base/error.hpp"

namespace nimstep::session {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_kept_mebibytes = 1;

bool is_there(const fs::path& path) {
    std::error_code unreachable;
    return fs::exists(fs::symlink_status(path, unreachable));
}

}  // namespace

KeptFile::KeptFile(const std::optional<fs::path>& folder, std::string_view name)
    : path_(folder ? *folder / name : fs::path()) {}

void KeptFile::read(const Reader& reader) {
    if (!writable_ || !is_there(path_)) return;
    try {
        reader(platform::read_file(path_, most_kept_mebibytes), path_.string());
    } catch (const BadInput& error) {
        set_aside(error.what());
    }
}

void KeptFile::set_aside(std::string_view why) {
    fs::path aside;
    for (int number = 1; aside.empty() || is_there(aside); ++number)
        aside = fmt::format("{}.set-aside-{}", path_.string(), number);
    std::error_code error;
    fs::rename(path_, aside, error);
    writable_ = !error;
    messages_.emplace_back(why);
    messages_.push_back(error ? "It is left as it is, and nothing will be saved over it."
                              : fmt::format("It has been set aside as {}, and a new one begins.",
                                            aside.filename().string()));
}

void KeptFile::write(std::string_view text) {
    if (!writable_) return;
    try {
        if (path_.empty()) throw Failure("HOME is not set");
        platform::make_private_folder(path_.parent_path());
        platform::write_file(path_, text, platform::Existing::replace);
    } catch (const std::runtime_error& error) {
        writable_ = false;
        messages_.push_back(fmt::format("{}; this will not be remembered next time", error.what()));
    }
}

std::vector<std::string> KeptFile::take_messages() { return std::exchange(messages_, {}); }

}  // namespace nimstep::session

#include "app/session/files/user_files.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "app/platform/files.hpp"
#include "core/base/unicode.hpp"

namespace nimstep::session {
using storage::UserSettings;
namespace fs = std::filesystem;

namespace {

constexpr std::size_t most_kept_mebibytes = 1;
constexpr std::size_t most_recent_decks = 5;

/// Without a home there is no folder, and so nothing in it.
class FolderStore : public Store {
public:
    explicit FolderStore(UserFiles::Folder folder) : folder_(std::move(folder)) {}

    bool has(const std::string& name) const override {
        std::error_code unreachable;
        return folder_ && fs::exists(fs::symlink_status(*folder_ / name, unreachable));
    }

    std::string read(const std::string& name) const override {
        return platform::read_file(folder_.value() / name, most_kept_mebibytes);
    }

    void write(const std::string& name, const std::string& text) override {
        if (!folder_) throw Failure("{} is not set", platform::home_variable());
        platform::make_private_folder(*folder_);
        platform::write_file(*folder_ / name, text, platform::Existing::replace);
    }

    bool rename(const std::string& name, const std::string& new_name) override {
        std::error_code error;
        fs::rename(folder_.value() / name, folder_.value() / new_name, error);
        return !error;
    }

    std::string full_name(const std::string& name) const override {
        return (folder_.value() / name).string();
    }

    void while_locked(const std::function<void()>& work) override {
        try {
            if (folder_) platform::make_private_folder(*folder_);
        } catch (const Failure&) {
            return work();  // If that writes, it will say why it cannot.
        }
        const platform::FolderLock lock(folder_.value_or(""));
        work();
    }

private:
    UserFiles::Folder folder_;
};

}  // namespace

UserFiles::UserFiles(const Folder& config, const Folder& data)
    : UserRecords(std::make_shared<FolderStore>(config), std::make_shared<FolderStore>(data)),
      recovery_folder_(data ? Folder(*data / "recovery") : std::nullopt) {}

void UserFiles::add_recent_deck(const fs::path& path) {
    const std::string name = fs::absolute(path).lexically_normal().string();
    if (!is_utf8(name)) return;  // TOML has no way to write it.
    change([&](UserSettings& kept) {
        std::vector<std::string>& decks = kept.recent_decks;
        std::erase(decks, name);
        decks.insert(decks.begin(), name);
        decks.resize(std::min(decks.size(), most_recent_decks));
    });
}

void UserFiles::keep_window_size(Size size) {
    // A minimised window has no size worth keeping.
    constexpr int least_side = 300;
    const auto [shorter, longer] = std::minmax(size.width, size.height);
    if (shorter >= least_side && longer <= longest_side)
        change([&](UserSettings& kept) { kept.window = size; });
}

}  // namespace nimstep::session

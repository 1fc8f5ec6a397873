#pragma once

#include <filesystem>
#include <optional>

#include "app/platform/environment.hpp"
#include "app/session/common/user_records.hpp"

namespace nimstep::session {

/// The records in the user's own folders, with what only a desktop has to remember.
class UserFiles : public UserRecords {
public:
    using Folder = std::optional<std::filesystem::path>;

    explicit UserFiles(const Folder& config = platform::config_folder(),
                       const Folder& data = platform::data_folder());

    /// As the file had them when it was last read, the latest first.
    const std::vector<std::string>& recent_decks() const { return last_settings().recent_decks; }
    void add_recent_deck(const std::filesystem::path& path);

    /// In the units of the controls.
    void keep_window_size(Size size);

    /// Where unsaved decks are kept.
    const Folder& recovery_folder() const { return recovery_folder_; }

private:
    Folder recovery_folder_;
};

}  // namespace nimstep::session

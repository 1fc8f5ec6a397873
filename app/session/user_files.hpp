#pragma once

#include <filesystem>
#include <functional>
#include "app/platform/user_folders.hpp"
#include "app/session/kept_file.hpp"
#include "core/playback/state.hpp"
#include "core/storage/user_data.hpp"

namespace nimstep::session {

/// What is kept between runs: it starts the window as the user last had it, and saves each choice
/// as it is made. Each change is made to the file as it is just then, so that two windows do not
/// undo each other's.
class UserFiles {
public:
    using Folder = std::optional<std::filesystem::path>;

    explicit UserFiles(const Folder& config = platform::config_folder(),
                       const Folder& data = platform::data_folder());

    /// As the file has them now.
    const storage::UserSettings& settings();

    /// As the file had them when it was last read, the latest first.
    const std::vector<std::string>& recent_decks() const { return settings_.recent_decks; }

    practice::Record record();

    /// Saves what differs between two moments. What an option, a deck or a recording sets is not
    /// the user's choice, and should not come here.
    void keep_choices(const playback::Preferences& before, const playback::Preferences& now);

    /// In the units of the controls.
    void keep_window_size(Size size);

    void add_recent_deck(const std::filesystem::path& path);

    /// Saves the exercises that have been marked since the last call.
    void follow_practice(const playback::State& state);

    /// What the user should know of either file, told once.
    std::vector<std::string> take_messages();

private:
    void change(const std::function<void(storage::UserSettings&)>& edit);

    KeptFile settings_file_;
    KeptFile progress_file_;
    storage::UserSettings settings_;  ///< As last read or changed, in case the file cannot be kept.
    practice::Record record_;
    std::optional<practice::Record> seen_record_;  ///< The tutor's, at the last `follow_practice`.
};

}  // namespace nimstep::session

#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/platform/environment.hpp"
#include "core/playback/state.hpp"
#include "core/storage/lesson_record.hpp"
#include "core/storage/user_data.hpp"

namespace nimstep::session {

/// A file in one of the user's folders. Trouble with it never stops the program: it becomes a
/// message, and the file is left alone from then on if it cannot be kept safely.
class KeptFile {
public:
    using Reader = std::function<void(std::string_view text, const std::string& file_name)>;

    KeptFile(const std::optional<std::filesystem::path>& folder, std::string_view name);

    /// Calls the reader if there is a file. One that it refuses is set aside under another name.
    void read(const Reader& reader);

    /// Reads it, and writes whatever `edit` then gives. No other nimstep comes in between.
    void update(const Reader& reader, const std::function<std::optional<std::string>()>& edit);

    /// Each is told once.
    std::vector<std::string> take_messages();

private:
    void set_aside(std::string_view why);
    void attempt(const std::function<void()>& writing);

    std::filesystem::path path_;  ///< Empty without a home.
    bool writable_ = true;
    std::vector<std::string> messages_;
};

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
    storage::LessonRecord lessons();

    /// Saves what differs between two moments. What an option, a deck or a recording sets is not
    /// the user's choice, and should not come here.
    void keep_choices(const playback::Preferences& before, const playback::Preferences& now);

    /// In the units of the controls.
    void keep_window_size(Size size);

    void add_recent_deck(const std::filesystem::path& path);

    /// Saves the exercises that have been marked since the last call.
    void follow_practice(const playback::State& state);

    /// Adds to what is kept of that lesson, and makes it the last.
    void keep_lesson(const std::string& name, const storage::LessonProgress& progress);

    /// Where unsaved decks are kept.
    const Folder& recovery_folder() const { return recovery_folder_; }

    /// What the user should know of any of them, told once.
    std::vector<std::string> take_messages();

private:
    void change(const std::function<void(storage::UserSettings&)>& edit);
    KeptFile::Reader settings_reader();
    KeptFile::Reader record_reader();
    KeptFile::Reader lessons_reader();

    KeptFile settings_file_;
    KeptFile progress_file_;
    KeptFile lessons_file_;
    Folder recovery_folder_;
    storage::UserSettings settings_;  ///< As last read or changed, in case the file cannot be kept.
    practice::Record record_;
    storage::LessonRecord lessons_;
    std::optional<practice::Record> seen_record_;  ///< The tutor's, at the last `follow_practice`.
};

}  // namespace nimstep::session

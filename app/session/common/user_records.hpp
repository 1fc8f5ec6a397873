#pragma once

#include "app/session/common/kept_text.hpp"
#include "core/playback/state.hpp"
#include "core/storage/lesson_record.hpp"
#include "core/storage/user_data.hpp"

namespace nimstep::session {

/// What is kept between runs: it starts the stage as the user last had it, and saves each choice
/// as it is made. Each change is made to the text as it is just then, so that two windows do not
/// undo each other's.
class UserRecords {
public:
    UserRecords(std::shared_ptr<Store> config, const std::shared_ptr<Store>& data);

    // As they are kept now.
    const storage::UserSettings& settings();
    practice::Record record();
    storage::LessonRecord lessons();

    /// The remembered theme, language, speed and motion, under the settings that are given.
    void restore_choices(playback::Preferences& prefs, const deck::Settings& given = {});

    /// Saves what differs between two moments. What an option, a deck or a recording sets is not
    /// the user's choice, and should not come here.
    void keep_choices(const playback::Preferences& before, const playback::Preferences& now);

    /// Saves the exercises that have been marked since the last call.
    void follow_practice(const playback::State& state);

    /// Adds to what is kept of that lesson, and makes it the last.
    void keep_lesson(const std::string& name, const storage::LessonProgress& progress);

    /// What the user should know of any of them, told once.
    std::vector<std::string> take_messages();

protected:
    const storage::UserSettings& last_settings() const { return settings_; }
    void change(const std::function<void(storage::UserSettings&)>& edit);

private:
    KeptText::Reader settings_reader();
    KeptText::Reader record_reader();
    KeptText::Reader lessons_reader();

    KeptText settings_file_;
    KeptText progress_file_;
    KeptText lessons_file_;
    storage::UserSettings settings_;  ///< As last read or changed, in case they cannot be kept.
    practice::Record record_;
    storage::LessonRecord lessons_;
    std::optional<practice::Record> seen_record_;  ///< The tutor's, at the last `follow_practice`.
};

}  // namespace nimstep::session

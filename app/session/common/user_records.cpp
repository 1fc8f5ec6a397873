#include "app/session/common/user_records.hpp"

#include <algorithm>
#include <utility>

namespace nimstep::session {
using namespace storage;

UserRecords::UserRecords(std::shared_ptr<Store> config, const std::shared_ptr<Store>& data)
    : settings_file_(std::move(config), "settings.toml"),
      progress_file_(data, "progress.toml"),
      lessons_file_(data, "lessons.toml") {}

KeptText::Reader UserRecords::settings_reader() {
    return [this](auto text, auto& name) { settings_ = read_user_settings(text, name); };
}

KeptText::Reader UserRecords::record_reader() {
    return [this](auto text, auto& name) { record_ = read_record(text, name); };
}

KeptText::Reader UserRecords::lessons_reader() {
    return [this](auto text, auto& name) { lessons_ = read_lesson_record(text, name); };
}

const UserSettings& UserRecords::settings() {
    settings_file_.read(settings_reader());
    return settings_;
}

void UserRecords::change(const std::function<void(UserSettings&)>& edit) {
    settings_file_.update(settings_reader(), [&] {
        const UserSettings before = settings_;
        edit(settings_);
        return settings_ == before ? std::nullopt : std::optional(user_settings_text(settings_));
    });
}

practice::Record UserRecords::record() {
    progress_file_.read(record_reader());
    return record_;
}

void UserRecords::restore_choices(playback::Preferences& prefs, const deck::Settings& given) {
    const UserSettings& kept = settings();
    prefs.view = given.over(scene::View{kept.theme, kept.language});
    prefs.speed_percent = kept.speed_percent;
    prefs.reduced_motion = kept.reduced_motion;
}

void UserRecords::keep_choices(const playback::Preferences& before,
                               const playback::Preferences& now) {
    const auto choices_in = [](const playback::Preferences& prefs) {
        return UserSettings{prefs.view.theme.base, prefs.view.language, prefs.speed_percent,
                            prefs.reduced_motion};
    };
    const UserSettings was = choices_in(before);
    const UserSettings is = choices_in(now);
    if (is == was) return;
    change([&](UserSettings& kept) {
        const auto carry = [&](auto... fields) {
            ((kept.*fields = is.*fields == was.*fields ? kept.*fields : is.*fields), ...);
        };
        carry(&UserSettings::theme, &UserSettings::language, &UserSettings::speed_percent,
              &UserSettings::reduced_motion);
    });
}

void UserRecords::follow_practice(const playback::State& state) {
    if (!state.practice()) return seen_record_.reset();
    const practice::Tutor& tutor = state.practice()->tutor;
    const auto before = std::exchange(seen_record_, tutor.record());
    // A tutor that has marked nothing is a new one, whose record came from the file.
    if (!before || tutor.today().asked == 0 || *before == tutor.record()) return;
    progress_file_.update(record_reader(), [&] {
        record_ = practice::with_progress(record_, *before, tutor.record());
        return record_text(record_);
    });
}

LessonRecord UserRecords::lessons() {
    lessons_file_.read(lessons_reader());
    return lessons_;
}

void UserRecords::keep_lesson(const std::string& name, const LessonProgress& progress) {
    lessons_file_.update(lessons_reader(), [&] {
        lessons_.lessons[name].add(progress);
        lessons_.last = name;
        return lesson_record_text(lessons_);
    });
}

std::vector<std::string> UserRecords::take_messages() {
    std::vector<std::string> messages;
    for (KeptText* const file : {&settings_file_, &progress_file_, &lessons_file_})
        std::ranges::move(file->take_messages(), std::back_inserter(messages));
    return messages;
}

}  // namespace nimstep::session

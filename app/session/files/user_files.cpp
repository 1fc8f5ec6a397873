#include "app/session/files/user_files.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "app/platform/files.hpp"
#include "core/base/unicode.hpp"

namespace nimstep::session {
using namespace storage;
namespace fs = std::filesystem;

namespace {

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

void KeptFile::update(const Reader& reader,
                      const std::function<std::optional<std::string>()>& edit) {
    attempt([&] {
        if (path_.empty()) throw Failure("HOME is not set");
        platform::make_private_folder(path_.parent_path());
    });
    const platform::FolderLock lock(path_.parent_path());
    read(reader);
    if (const auto text = edit())
        attempt([&] { platform::write_file(path_, *text, platform::Existing::replace); });
}

void KeptFile::attempt(const std::function<void()>& writing) {
    try {
        if (writable_) writing();
    } catch (const std::runtime_error& error) {
        writable_ = false;
        messages_.push_back(fmt::format("{}; this will not be remembered next time", error.what()));
    }
}

std::vector<std::string> KeptFile::take_messages() { return std::exchange(messages_, {}); }

namespace {

constexpr std::size_t most_recent_decks = 5;

}  // namespace

UserFiles::UserFiles(const Folder& config, const Folder& data)
    : settings_file_(config, "settings.toml"),
      progress_file_(data, "progress.toml"),
      lessons_file_(data, "lessons.toml"),
      recovery_folder_(data ? Folder(*data / "recovery") : std::nullopt) {}

KeptFile::Reader UserFiles::settings_reader() {
    return [this](auto text, auto& name) { settings_ = read_user_settings(text, name); };
}

KeptFile::Reader UserFiles::record_reader() {
    return [this](auto text, auto& name) { record_ = read_record(text, name); };
}

KeptFile::Reader UserFiles::lessons_reader() {
    return [this](auto text, auto& name) { lessons_ = read_lesson_record(text, name); };
}

const UserSettings& UserFiles::settings() {
    settings_file_.read(settings_reader());
    return settings_;
}

void UserFiles::change(const std::function<void(UserSettings&)>& edit) {
    settings_file_.update(settings_reader(), [&] {
        const UserSettings before = settings_;
        edit(settings_);
        return settings_ == before ? std::nullopt : std::optional(user_settings_text(settings_));
    });
}

void UserFiles::add_recent_deck(const std::filesystem::path& path) {
    const std::string name = std::filesystem::absolute(path).lexically_normal().string();
    if (!is_utf8(name)) return;  // TOML has no way to write it.
    change([&](UserSettings& kept) {
        std::vector<std::string>& decks = kept.recent_decks;
        std::erase(decks, name);
        decks.insert(decks.begin(), name);
        decks.resize(std::min(decks.size(), most_recent_decks));
    });
}

practice::Record UserFiles::record() {
    progress_file_.read(record_reader());
    return record_;
}

void UserFiles::keep_choices(const playback::Preferences& before,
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

void UserFiles::keep_window_size(Size size) {
    // A minimised window has no size worth keeping.
    constexpr int least_side = 300;
    const auto [shorter, longer] = std::minmax(size.width, size.height);
    if (shorter >= least_side && longer <= longest_side)
        change([&](UserSettings& kept) { kept.window = size; });
}

void UserFiles::follow_practice(const playback::State& state) {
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

LessonRecord UserFiles::lessons() {
    lessons_file_.read(lessons_reader());
    return lessons_;
}

void UserFiles::keep_lesson(const std::string& name, const LessonProgress& progress) {
    lessons_file_.update(lessons_reader(), [&] {
        lessons_.lessons[name].add(progress);
        lessons_.last = name;
        return lesson_record_text(lessons_);
    });
}

std::vector<std::string> UserFiles::take_messages() {
    std::vector<std::string> messages;
    for (KeptFile* const file : {&settings_file_, &progress_file_, &lessons_file_})
        std::ranges::move(file->take_messages(), std::back_inserter(messages));
    return messages;
}

}  // namespace nimstep::session

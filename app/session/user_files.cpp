#include "app/session/user_files.hpp"

#include <algorithm>
#include <utility>

#include "core/base/unicode.hpp"

namespace nimstep::session {

using namespace storage;

namespace {

constexpr std::size_t most_recent_decks = 5;

}  // namespace

UserFiles::UserFiles(const Folder& config, const Folder& data)
    : settings_file_(config, "settings.toml"), progress_file_(data, "progress.toml") {}

const UserSettings& UserFiles::settings() {
    settings_file_.read([&](auto text, auto& name) { settings_ = read_user_settings(text, name); });
    return settings_;
}

void UserFiles::change(const std::function<void(UserSettings&)>& edit) {
    const UserSettings before = settings();
    edit(settings_);
    if (settings_ != before) settings_file_.write(user_settings_text(settings_));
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
    progress_file_.read([&](auto text, auto& name) { record_ = read_record(text, name); });
    return record_;
}

void UserFiles::keep_choices(const playback::Preferences& before,
                             const playback::Preferences& now) {
    const auto choices_in = [](const playback::Preferences& prefs) {
        return UserSettings{prefs.view.theme, prefs.view.language, prefs.speed_percent,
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
    record_ = practice::with_progress(record(), *before, tutor.record());
    progress_file_.write(record_text(record_));
}

std::vector<std::string> UserFiles::take_messages() {
    std::vector<std::string> messages = settings_file_.take_messages();
    for (std::string& message : progress_file_.take_messages())
        messages.push_back(std::move(message));
    return messages;
}

}  // namespace nimstep::session

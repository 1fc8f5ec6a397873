#include "app/session/user_files.hpp"

#include <algorithm>
#include <utility>

#include "app/platform/user_folders.hpp"
#include "core/base/unicode.hpp"

namespace nimstep::session {

using namespace storage;

namespace {

constexpr std::size_t most_recent_decks = 5;

}  // namespace

UserFiles::UserFiles()
    : settings_(platform::config_folder(), "settings.toml"),
      progress_(platform::data_folder(), "progress.toml") {}

Preferences UserFiles::preferences() {
    settings_.read([&](auto text, auto& name) { preferences_ = read_preferences(text, name); });
    return preferences_;
}

void UserFiles::change(const std::function<void(Preferences&)>& edit) {
    const Preferences before = preferences();
    edit(preferences_);
    if (preferences_ != before) settings_.write(preferences_text(preferences_));
}

void UserFiles::add_recent_deck(const std::filesystem::path& path) {
    const std::string name = std::filesystem::absolute(path).lexically_normal().string();
    if (!is_utf8(name)) return;  // TOML has no way to write it.
    change([&](Preferences& kept) {
        std::vector<std::string>& decks = kept.recent_decks;
        std::erase(decks, name);
        decks.insert(decks.begin(), name);
        decks.resize(std::min(decks.size(), most_recent_decks));
    });
}

practice::Record UserFiles::record() {
    progress_.read([&](auto text, auto& name) { record_ = read_record(text, name); });
    return record_;
}

void UserFiles::add_progress(const practice::Record& before, const practice::Record& after) {
    if (before == after) return;
    record_ = practice::with_progress(record(), before, after);
    progress_.write(record_text(record_));
}

std::vector<std::string> UserFiles::take_messages() {
    std::vector<std::string> messages = settings_.take_messages();
    for (std::string& message : progress_.take_messages()) messages.push_back(std::move(message));
    return messages;
}

}  // namespace nimstep::session

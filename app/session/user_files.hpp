#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "app/session/kept_file.hpp"
#include "core/storage/user_data.hpp"

namespace nimstep::session {

/// What is kept between runs. Each change is made to the file as it is just then, so that two
/// windows do not undo each other's.
class UserFiles {
public:
    UserFiles();

    storage::Preferences preferences();
    void change(const std::function<void(storage::Preferences&)>& edit);
    void add_recent_deck(const std::filesystem::path& path);

    practice::Record record();

    /// Adds the exercises that were marked between these two records of one tutor.
    void add_progress(const practice::Record& before, const practice::Record& after);

    /// What the user should know of either file, told once.
    std::vector<std::string> take_messages();

private:
    KeptFile settings_;
    KeptFile progress_;
    storage::Preferences
        preferences_;  ///< As last read or changed, in case the file cannot be kept.
    practice::Record record_;
};

}  // namespace nimstep::session

#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/ui/dialogs/dialog.hpp"

namespace nimstep::ui {

struct FileQuery {
    std::string title;
    std::string verb;
    std::filesystem::path folder;
    std::string name;
    std::string extension;  ///< Such as ".toml". Other files are listed, but dimmed.
    bool saving = true;
    std::string warning;

    /// Why a file that exists must not be replaced, or nothing.
    std::string (*objection)(const std::filesystem::path&) = nullptr;
};

/// A dialog to browse folders and name a file. Up and Down go through the list, and Enter opens a
/// folder or takes the name, which may be a path. It asks before it gives a file to be replaced.
class FileChooser {
public:
    explicit FileChooser(FileQuery query);

    Verdict show(const Style& style);

    /// Once it has been accepted.
    const std::filesystem::path& chosen() const { return chosen_; }

private:
    struct Entry {
        std::string name;
        bool folder = false;
    };

    void enter(const std::filesystem::path& folder);
    void select(std::size_t index);
    void use_keys();
    bool show_list(const Style& style, Rect area);
    void draw_entry(const Style& style, std::size_t index, const Rect& row) const;
    bool submit();
    bool may_write(const std::filesystem::path& path);

    FileQuery query_;
    std::vector<Entry> entries_;
    std::optional<std::size_t> selected_;
    float scroll_ = 0;  ///< In rows.
    TextField name_;
    std::filesystem::path chosen_;
    bool confirming_ = false;  ///< The user is being asked whether to replace `chosen_`.
};

}  // namespace nimstep::ui

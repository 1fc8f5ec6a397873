#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/session/modal.hpp"
#include "app/ui/dialogs/dialog.hpp"
#include "app/ui/widgets/scroll_list.hpp"

namespace nimstep::ui {

/// A dialog to browse folders and name a file. Up and Down go through the list, and Enter opens a
/// folder or takes the name, which may be a path.
class FileChooser {
public:
    FileChooser(platform::FileRequest request, std::string warning);

    Verdict show(const Style& style);

    /// Once it has been accepted.
    const std::filesystem::path& chosen() const { return chosen_; }

private:
    struct Entry {
        std::string name;
        bool folder = false;
    };

    void enter(const std::filesystem::path& folder);

    bool show_list(const Style& style, Rect area);
    void draw_entry(const Style& style, std::size_t index, const Rect& row) const;
    bool submit();

    platform::FileRequest request_;
    std::string warning_;
    std::vector<Entry> entries_;
    ScrollList list_;
    TextField name_;
    std::filesystem::path chosen_;
};

}  // namespace nimstep::ui

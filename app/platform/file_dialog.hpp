#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/base/progress.hpp"

namespace nimstep::platform {

struct FileRequest {
    std::string title;
    std::string verb;
    std::filesystem::path folder;
    std::string name;
    std::string extension;  ///< Such as ".toml".
    bool saving = true;
    std::vector<std::string> other_extensions;  ///< Of files that may be opened too.
};

/// Whether it is worth asking. It never waits.
bool may_have_file_dialog();

/// Shows the desktop's own file dialog over the window that `parent` names, and waits. It asks
/// before it gives a file to be replaced. None if the user cancels. Throws Failure if there is no
/// such dialog, and Cancelled on a stop.
std::optional<std::filesystem::path> ask_desktop_for_file(const FileRequest& request,
                                                          const std::string& parent,
                                                          const StopCheck& stop);

}  // namespace nimstep::platform

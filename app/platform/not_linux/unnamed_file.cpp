// Only Linux can give a name to a file that began with none.

#include "app/platform/system_files.hpp"

namespace nimstep::platform {

std::optional<system::UnnamedFile> system::create_unnamed_file(
    const std::filesystem::path& /*folder*/) {
    return std::nullopt;
}

}  // namespace nimstep::platform

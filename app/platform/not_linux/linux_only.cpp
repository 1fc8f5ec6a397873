// Other systems have neither Wayland nor files without a name.

#include "app/platform/output_finder.hpp"
#include "app/platform/system_files.hpp"

namespace nimstep::platform {

struct OutputFinder::Surface {};
OutputFinder::OutputFinder(void* /*display*/, void* /*surface*/) {}
OutputFinder::~OutputFinder() = default;
void OutputFinder::centre_in(Size /*window*/) {}
void* OutputFinder::output() const { return nullptr; }

std::optional<system::UnnamedFile> system::create_unnamed_file(
    const std::filesystem::path& /*folder*/) {
    return std::nullopt;
}

}  // namespace nimstep::platform

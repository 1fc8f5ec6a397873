#include "app/platform/desktop.hpp"

#include "app/platform/file_dialog.hpp"

namespace nimstep::platform {

bool has_display() { return true; }

std::string how_to_install(std::string_view program) {
    return fmt::format("install it, as with \"brew install {}\"", program);
}

Failure no_opengl(std::string_view reason) { return Failure("no usable OpenGL 3.3: {}", reason); }

// The window has a chooser of its own, for where the desktop's is out of reach.

bool may_have_file_dialog() { return false; }

std::optional<std::filesystem::path> ask_desktop_for_file(const FileRequest& /*request*/,
                                                          const std::string& /*parent*/,
                                                          const StopCheck& /*stop*/) {
    throw Failure("the desktop has no file dialog");
}

}  // namespace nimstep::platform

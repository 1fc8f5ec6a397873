#include "app/platform/subprocess.hpp"

#include "app/platform/system_files.hpp"

namespace nimstep::platform {

std::string Subprocess::complaints() const {
    std::string text(2048, '\0');
    text.resize(system::read_at(errors_, std::as_writable_bytes(std::span(text)), 0));
    for (auto at = text.find("\r\n"); at != std::string::npos; at = text.find("\r\n", at))
        text.erase(at, 1);
    return text;
}

}  // namespace nimstep::platform

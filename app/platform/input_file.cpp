#include "app/platform/input_file.hpp"

#include <fstream>
#include <iterator>
#include <system_error>

#include "core/base/error.hpp"

namespace nimstep::platform {

void require_file(const std::filesystem::path& path) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(path, error))
        throw BadInput("there is no file {}", path.string());
}

std::string read_file(const std::filesystem::path& path, std::size_t most_mebibytes) {
    require_file(path);
    const auto size = std::filesystem::file_size(path);
    if (size > most_mebibytes << 20U)
        throw BadInput("{} is larger than the limit of {} MiB", path.string(), most_mebibytes);
    std::string bytes(size, '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file.read(bytes.data(), std::ssize(bytes)))
        throw BadInput("cannot read {}", path.string());
    return bytes;
}

}  // namespace nimstep::platform

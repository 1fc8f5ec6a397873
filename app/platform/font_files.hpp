#pragma once

#include <filesystem>
#include <map>
#include <optional>

#include "app/platform/files.hpp"
#include "core/base/error.hpp"
#include "core/text/glyphs.hpp"

namespace nimstep::platform {

/// Reads each of the system's font files once, as a FontFinder must.
class FontFiles {
public:
    std::optional<text::FontFile> contents(const std::filesystem::path& path, int index) {
        constexpr std::size_t most_mebibytes = 256;
        try {
            if (!files_.contains(path))
                files_[path] = std::make_shared<const std::string>(read_file(path, most_mebibytes));
            return text::FontFile{files_[path], index};
        } catch (const BadInput&) {
            return std::nullopt;  // It has been removed since the list was made.
        }
    }

private:
    std::map<std::filesystem::path, std::shared_ptr<const std::string>> files_;
};

}  // namespace nimstep::platform

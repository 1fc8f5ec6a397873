#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>

namespace nimstep::exporting {

/// A path whose file name may hold one place for a number: `%d`, or `%03d` for three digits.
/// Any other percent sign is part of the name.
class FilePattern {
public:
    /// Throws BadInput if there are two places.
    explicit FilePattern(const std::filesystem::path& path);

    bool numbered() const { return digits_.has_value(); }
    std::filesystem::path path(std::size_t number) const;

private:
    std::string before_;
    std::optional<int> digits_;
    std::string after_;
};

}  // namespace nimstep::exporting

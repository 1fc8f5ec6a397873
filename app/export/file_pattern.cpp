#include "app/export/file_pattern.hpp"

#include <string_view>

#include "core/base/error.hpp"
#include "core/base/wording.hpp"

namespace nimstep::exporting {
namespace {

/// The digits asked for by the place at the start of `text`, if there is one.
std::optional<int> place_at(std::string_view text) {
    if (text.starts_with("%d")) return 1;
    const bool padded = text.size() >= 4 && text.starts_with("%0") && text[2] >= '1' &&
                        text[2] <= '9' && text[3] == 'd';
    return padded ? std::optional(text[2] - '0') : std::nullopt;
}

}  // namespace

FilePattern::FilePattern(const std::filesystem::path& path) : before_(path.string()) {
    const std::string_view text = path.native();
    for (auto at = text.size() - path.filename().native().size(); at < text.size(); ++at) {
        const auto digits = place_at(text.substr(at));
        if (!digits) continue;
        if (numbered()) {
            throw BadInput("{} has two places for the step's number; keep one", in_quotes(text));
        }
        before_ = text.substr(0, at);
        digits_ = digits;
        after_ = text.substr(text.find('d', at) + 1);
    }
}

std::filesystem::path FilePattern::path(std::size_t number) const {
    return digits_ ? fmt::format("{}{:0{}}{}", before_, number, *digits_, after_) : before_;
}

}  // namespace nimstep::exporting

#include "core/storage/torn_event.hpp"

#include <algorithm>

#include "core/base/unicode.hpp"
#include "core/base/wording.hpp"

namespace nimstep::storage {

std::size_t length_untorn(std::string_view text) {
    constexpr std::string_view heading = "\n[[event]]";
    // A crash of the whole machine can leave zeros where the last block was to go.
    const std::string_view written = text.substr(0, text.find_last_not_of('\0') + 1);
    const std::size_t last_line = written.rfind('\n');
    if (last_line != std::string_view::npos && last_line + 1 < written.size() &&
        heading.starts_with(written.substr(last_line))) {
        return last_line;
    }
    const std::size_t last = written.rfind(heading);
    if (last == std::string_view::npos) return written.size();
    const std::string_view event = written.substr(last);
    const auto is_whole_do = [&](std::string_view line) {
        const bool ended = line.data() + line.size() != event.data() + event.size() ||
                           std::ranges::count(line, '"') + std::ranges::count(line, '\'') >= 2;
        line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
        return ended && lower_case(line).starts_with("do");
    };
    return std::ranges::any_of(split(event, '\n'), is_whole_do) ? written.size() : last;
}

}  // namespace nimstep::storage

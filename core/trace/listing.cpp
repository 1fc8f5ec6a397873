#include "core/trace/listing.hpp"

#include <algorithm>

namespace nimstep::trace {
namespace {

CodeLine read_line(std::string_view line) {
    const auto comment = std::min(line.find("# @"), line.find("// @"));
    if (comment == std::string_view::npos) return {.text = std::string(line)};
    const std::string_view code = line.substr(0, comment);
    return {.text = std::string(code.substr(0, code.find_last_not_of(' ') + 1)),
            .tag = std::string(line.substr(line.find('@', comment) + 1))};
}

}  // namespace

Listing::Listing(std::string_view file) {
    if (file.ends_with('\n')) file.remove_suffix(1);
    for (const std::string_view text : split(file, '\n')) {
        const CodeLine line = read_line(text);
        if (line.tag == "show") {
            lines_.clear();
        } else {
            lines_.push_back(line);
            source_ += line.text + '\n';
        }
    }
}

std::optional<std::size_t> Listing::line_number(std::string_view tag) const {
    const auto line = std::ranges::find(lines_, tag, &CodeLine::tag);
    if (tag.empty() || line == lines_.end()) return std::nullopt;
    return line - lines_.begin() + 1;
}

}  // namespace nimstep::trace

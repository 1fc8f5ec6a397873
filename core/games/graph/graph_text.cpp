#include "core/games/graph/graph_text.hpp"

#include <algorithm>
#include <charconv>

#include "core/base/failed_cells.hpp"
#include "core/base/wording.hpp"
#include "core/games/rule_error.hpp"

namespace nimstep::games {

namespace {

void skip_spaces(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
}

std::optional<Count> take_node(std::string_view& text) {
    const auto skip_quote = [&] { text.remove_prefix(text.starts_with('"') ? 1 : 0); };
    skip_quote();
    Count node = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), node);
    if (error != std::errc{}) return std::nullopt;
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    skip_quote();
    return node;
}

/// A hyphen after a space would be a minus sign.
void skip_arrow(std::string_view& text) {
    if (text.starts_with('-') && !text.starts_with("->")) return text.remove_prefix(1);
    skip_spaces(text);
    for (const std::string_view sign : {"->", "→", ",", ";"}) {
        if (text.starts_with(sign)) text.remove_prefix(sign.size());
    }
    skip_spaces(text);
}

std::string_view without_comment(std::string_view line) {
    const std::size_t start = line.find('#');
    if (start == std::string_view::npos) return line;
    for (const std::string_view cell : failed_cells) {
        if (line.substr(start).starts_with(cell)) return line;
    }
    return line.substr(0, start);
}

/// The line has no space or comment at either end.
std::optional<Arrow> read_arrow(std::string_view line) {
    const std::optional<Count> from = take_node(line);
    if (!from) return std::nullopt;
    if (line.empty()) return Arrow{*from};
    skip_arrow(line);
    const std::optional<Count> to = take_node(line);
    return to && line.empty() ? std::optional(Arrow{*from, to}) : std::nullopt;
}

}  // namespace

Graph read_graph(std::string_view text, std::string_view name) {
    std::vector<Arrow> arrows;
    for (std::size_t number = 1; !text.empty() && arrows.size() <= Graph::most_arrows; ++number) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        line = without_comment(line);
        skip_spaces(line);
        line = line.substr(0, line.find_last_not_of(" \t\r,;") + 1);
        if (line.empty()) continue;
        const std::optional<Arrow> arrow = read_arrow(line);
        if (!arrow) {
            throw RuleError(name, static_cast<int>(number),
                            in_quotes(line) +
                                " is no arrow; write two nodes, each a number from 0 to 2^64 − 1, "
                                "as in 3 -> 5, or put # before a heading");
        }
        arrows.push_back(*arrow);
    }
    if (arrows.empty()) throw BadInput("{} has no arrow; write one a line, as in 3 -> 5", name);
    try {
        return Graph::of(arrows);
    } catch (const BadInput& error) {
        throw BadInput("{}: {}", name, error.what());
    }
}

std::string graph_text(const Graph& graph, std::string_view arrow, std::string_view between) {
    std::string text;
    for (const auto& [from, to] : graph.arrows()) {
        fmt::format_to(std::back_inserter(text), "{}{}", text.empty() ? "" : between, from);
        if (to) fmt::format_to(std::back_inserter(text), "{}{}", arrow, *to);
    }
    return text;
}

}  // namespace nimstep::games

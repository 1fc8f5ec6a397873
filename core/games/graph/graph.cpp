#include "core/games/graph/graph.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "core/base/error.hpp"
#include "core/base/wording.hpp"
#include "core/games/grundy/mex.hpp"

namespace nimstep::games {

std::string label_text(std::span<const Count> label) {
    if (label.size() == 1) return std::to_string(label.front());
    return fmt::format("({})", fmt::join(label, ", "));
}

Graph::Graph(Lists<Count> labels, Lists<Node> options)
    : labels_(std::move(labels)), options_(std::move(options)), findings_(size()) {
    solve();
}

void Graph::solve() {
    std::vector<Node> all(size());
    std::iota(all.begin(), all.end(), 0);
    Mex mex;
    for (const Node node : ends_first(all, size())) {
        Finding found{.won_in_misere = options(node).empty()};
        mex.begin(options(node).size());
        for (const Node option : options(node)) {
            const Finding& next = findings_[option];
            mex.see(next.value);
            found.depth = std::max(found.depth, next.depth + 1);
            found.won_in_misere |= !next.won_in_misere;
        }
        found.value = static_cast<Node>(mex.first_gap());
        findings_[node] = found;
    }
}

/// A depth-first search that keeps its own stack, since a path may be a million nodes long.
std::vector<Node> Graph::ends_first(std::span<const Node> starts, std::size_t most) const {
    enum class Mark : char { unseen, on_path, done };
    std::vector<Mark> marks(size());
    std::vector<Node> order;
    std::vector<Node> path;
    std::vector<std::size_t> tried;
    const auto enter = [&](Node node) {
        if (marks[node] == Mark::on_path) refuse_cycle({std::ranges::find(path, node), path.end()});
        if (marks[node] == Mark::done) return;
        marks[node] = Mark::on_path;
        path.push_back(node);
        tried.push_back(0);
    };
    for (const Node start : starts) {
        enter(start);
        while (!path.empty()) {
            if (const auto next = options(path.back()); tried.back() < next.size()) {
                enter(next[tried.back()++]);
                continue;
            }
            marks[path.back()] = Mark::done;
            order.push_back(path.back());
            if (order.size() == most) return order;
            path.pop_back();
            tried.pop_back();
        }
    }
    return order;
}

void Graph::refuse_cycle(std::span<const Node> cycle) const {
    constexpr std::size_t most_named = 12;
    std::vector<std::string> names;
    for (const Node node : cycle.first(std::min(cycle.size(), most_named)))
        names.push_back(label_text(label(node)));
    if (cycle.size() > most_named)
        names.push_back(fmt::format("{} more", cycle.size() - most_named));
    throw BadInput("there is a cycle, {} -> {}, so a game might never end",
                   fmt::join(names, " -> "), names.front());
}

std::optional<Node> Graph::find(std::span<const Count> label) const {
    std::size_t low = 0;
    for (std::size_t high = size(); low < high;) {
        const std::size_t middle = std::midpoint(low, high);
        if (std::ranges::lexicographical_compare(labels_[middle], label)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    if (low == size() || !std::ranges::equal(labels_[low], label)) return std::nullopt;
    return static_cast<Node>(low);
}

bool Graph::has_arrow(Node from, Node to) const {
    return std::ranges::binary_search(options(from), to);
}

std::vector<Arrow> Graph::arrows() const {
    std::vector<bool> is_reached(size());
    for (Node node = 0; node < size(); ++node) {
        for (const Node option : options(node)) is_reached[option] = true;
    }
    std::vector<Arrow> all;
    for (Node node = 0; node < size(); ++node) {
        if (options(node).empty() && !is_reached[node]) all.push_back({label(node).front()});
        for (const Node option : options(node))
            all.push_back({label(node).front(), label(option).front()});
    }
    return all;
}

}  // namespace nimstep::games

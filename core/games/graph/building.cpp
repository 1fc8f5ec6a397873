// The two ways to come by a graph: from its arrows, and by following a rule from a position.

#include <algorithm>
#include <numeric>

#include "core/base/error.hpp"
#include "core/games/graph/graph.hpp"

namespace nimstep::games {

namespace {

/// Numbers labels as they come, and finds each again in constant time. A std::unordered_map would
/// make two allocations for each.
class LabelIndex {
public:
    Node operator[](std::span<const Count> label) {
        if (2 * labels_.size() >= slots_.size()) grow();
        Node& slot = slot_of(label);
        if (slot != vacant) return slot;
        labels_.add(label);
        return slot = static_cast<Node>(labels_.size() - 1);
    }

    const Lists<Count>& labels() const { return labels_; }

private:
    static constexpr Node vacant = ~Node{0};

    Node& slot_of(std::span<const Count> label) {
        constexpr Count scatter = 0x9E3779B97F4A7C15;
        Count hash = label.size();
        for (const Count number : label) {
            hash = (hash ^ number) * scatter;
            hash = (hash ^ (hash >> 32U)) * scatter;
        }
        for (hash >>= 32U;; ++hash) {
            Node& slot = slots_[static_cast<std::size_t>(hash & (slots_.size() - 1))];
            if (slot == vacant || std::ranges::equal(labels_[slot], label)) return slot;
        }
    }

    void grow() {
        slots_.assign(std::max<std::size_t>(64, 2 * slots_.size()), vacant);
        for (Node node = 0; node < labels_.size(); ++node) slot_of(labels_[node]) = node;
    }

    Lists<Count> labels_;
    std::vector<Node> slots_;
};

using Link = std::pair<Node, Node>;

/// The nodes are put in the order of their labels, so that a graph does not depend on the order in
/// which it was given.
std::pair<Lists<Count>, Lists<Node>> in_order(const Lists<Count>& labels,
                                              std::span<const Link> links) {
    std::vector<Node> order(labels.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, [&](Node a, Node b) {
        return std::ranges::lexicographical_compare(labels[a], labels[b]);
    });
    std::vector<Node> rank(order.size());
    for (Node i = 0; i < order.size(); ++i) rank[order[i]] = i;

    // A counting sort, by the node that an arrow leaves.
    std::vector<std::size_t> ends(order.size() + 1);
    for (const auto& [from, to] : links) ++ends[rank[from] + 1];
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    std::vector<Node> targets(links.size());
    for (const auto& [from, to] : links) targets[ends[rank[from]]++] = rank[to];

    std::pair<Lists<Count>, Lists<Node>> sorted;
    for (std::size_t i = 0, start = 0; i < order.size(); start = ends[i++]) {
        const std::span<Node> options = std::span(targets).subspan(start, ends[i] - start);
        std::ranges::sort(options);
        sorted.first.add(labels[order[i]]);
        sorted.second.add({options.begin(), std::unique(options.begin(), options.end())});
    }
    return sorted;
}

}  // namespace

Graph Graph::of(std::span<const Arrow> arrows) {
    if (arrows.size() > most_arrows)
        throw BadInput("the limit for a graph is {} million arrows", most_arrows / 1'000'000);
    LabelIndex index;
    std::vector<Link> links;
    for (const auto& [from, to] : arrows) {
        const Node source = index[{&from, 1}];
        if (to) links.emplace_back(source, index[{&*to, 1}]);
    }
    auto [labels, options] = in_order(index.labels(), links);
    return {std::move(labels), std::move(options)};
}

Graph Graph::explored(std::span<const Position> starts, const Moves& moves,
                      const Progress& progress) {
    constexpr std::size_t most_numbers = 20 * most_explored;
    LabelIndex index;
    for (const Position& start : starts) index[start];
    const Lists<Count>& found = index.labels();
    std::vector<Link> links;
    Position here;
    for (Node node = 0; node < found.size(); ++node) {
        if (node % 256 == 0) progress.report(node / static_cast<double>(found.size()));
        here.assign(found[node].begin(), found[node].end());
        moves(here, [&](std::span<const Count> next) {
            links.emplace_back(node, index[next]);
            if (found.size() <= most_explored && found.entries() <= most_numbers &&
                links.size() <= most_arrows)
                return;
            throw BadInput(
                "this game passes the limit of {} million positions, {} million moves or {} "
                "million numbers; start smaller, and see that every move brings the end nearer",
                most_explored / 1'000'000, most_arrows / 1'000'000, most_numbers / 1'000'000);
        });
    }
    auto [labels, options] = in_order(found, links);
    return {std::move(labels), std::move(options)};
}

}  // namespace nimstep::games

#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/base/count.hpp"
#include "core/base/progress.hpp"
#include "core/games/lists.hpp"

namespace nimstep::games {

using Node = std::uint32_t;

/// An arrow between two numbered nodes, or with no end a node that may have none.
struct Arrow {
    Count from = 0;
    std::optional<Count> to;
    bool operator==(const Arrow&) const = default;
};

/// The positions of a game, with an arrow for each move, and no cycle. It is solved as it is made.
class Graph {
public:
    static constexpr std::size_t most_arrows = 10'000'000;
    static constexpr std::size_t most_explored = 1'000'000;

    /// Calls its second argument with each position that is one move from the first.
    using Visit = std::function<void(std::span<const Count>)>;
    using Moves = std::function<void(std::span<const Count>, const Visit&)>;

    /// Each throws BadInput for a cycle, which it names, or past a limit.
    static Graph of(std::span<const Arrow> arrows);
    static Graph explored(std::span<const Position> starts, const Moves& moves,
                          const Progress& progress);

    std::size_t size() const { return labels_.size(); }
    std::size_t arrow_count() const { return options_.entries(); }
    /// A node's number, or the position that it stands for.
    std::span<const Count> label(Node node) const { return labels_[node]; }
    std::optional<Node> find(std::span<const Count> label) const;
    /// Where its arrows lead, in the order of the labels.
    std::span<const Node> options(Node node) const { return options_[node]; }
    bool has_arrow(Node from, Node to) const;

    Count value(Node node) const { return findings_[node].value; }
    /// For one token, where the last move loses.
    bool is_won_in_misere(Node node) const { return findings_[node].won_in_misere; }
    /// The most moves that can be made from it.
    std::size_t depth(Node node) const { return findings_[node].depth; }

    /// The first `most` of the nodes that these lead to, themselves included, each after all its
    /// options.
    std::vector<Node> ends_first(std::span<const Node> starts, std::size_t most) const;

    /// As `of` takes them.
    std::vector<Arrow> arrows() const;

    bool operator==(const Graph& other) const {
        return labels_ == other.labels_ && options_ == other.options_;
    }

private:
    struct Finding {
        Node value = 0;
        Node depth = 0;
        bool won_in_misere = false;
    };

    Graph(Lists<Count> labels, Lists<Node> options);
    void solve();
    [[noreturn]] void refuse_cycle(std::span<const Node> cycle) const;

    Lists<Count> labels_;  ///< In rising order.
    Lists<Node> options_;
    std::vector<Finding> findings_;
};

/// "3", or "(3, 1, 0)".
std::string label_text(std::span<const Count> label);

}  // namespace nimstep::games

#include "core/games/graph/graph_game.hpp"

#include <algorithm>

#include "core/games/grundy/rule_text.hpp"
#include "core/games/nim.hpp"
#include "core/games/script/sandbox.hpp"

namespace nimstep::games {

GraphGame::GraphGame(Piles piles, Rule rule) : Game(std::move(piles)), rule_(std::move(rule)) {
    const Position given = this->piles().position();
    if (is_scripted()) {
        tokens_ = {graph().find(given).value()};
        return;
    }
    for (const Count number : given) {
        const std::optional<Node> node = node_numbered(number);
        if (!node) {
            throw BadInput(
                "the graph has no node {0} for a token; to have one with no arrow, put "
                "{0} alone on a line",
                number);
        }
        tokens_.push_back(*node);
    }
    if (rule_.misere && tokens_.size() != 1)
        throw BadInput("where the last move loses there is one token, not {}", tokens_.size());
}

Count GraphGame::value(Node node) const {
    return rule_.misere ? Count{graph().is_won_in_misere(node)} : graph().value(node);
}

Piles GraphGame::values() const {
    Position all;
    for (const Node node : tokens_) all.push_back(value(node));
    return Piles(std::move(all));
}

std::optional<Node> GraphGame::node_numbered(Count number) const {
    if (!is_scripted()) return graph().find({&number, 1});
    return number < graph().size() ? std::optional(static_cast<Node>(number)) : std::nullopt;
}

Solution GraphGame::solve() const {
    Solution solution = nim::solve(values());
    if (const auto in_nim = std::exchange(solution.move, std::nullopt); in_nim && !is_over()) {
        const Change change = in_nim->only();
        const auto is_goal = [&](Node node) { return value(node) == change.leaves; };
        const std::span<const Node> options = graph().options(tokens_[change.index]);
        solution.move = move_to(change.index, *std::ranges::find_if(options, is_goal));
    }
    return solution;
}

std::optional<std::vector<Move>> GraphGame::winning_moves() const {
    const Count nim_sum = values().nim_sum();
    std::vector<Move> moves;
    Count tried = 0;
    for (std::size_t token = 0; nim_sum != 0 && token < tokens_.size(); ++token) {
        for (const Node option : graph().options(tokens_[token])) {
            if (++tried > most_moves_tried) return std::nullopt;
            if (value(option) == nim::target(value(tokens_[token]), nim_sum))
                moves.push_back(move_to(token, option));
        }
    }
    return moves;
}

bool GraphGame::is_over() const {
    return std::ranges::all_of(tokens_, [&](Node node) { return graph().options(node).empty(); });
}

bool GraphGame::allows(const Move& move) const {
    if (move.changes.size() != 1) return false;
    const auto [token, number, split_off] = move.only();
    const std::optional<Node> goal = node_numbered(number);
    return token < tokens_.size() && goal && graph().has_arrow(tokens_[token], *goal) &&
           split_off.empty();
}

SharedGame GraphGame::after(const Move& move) const {
    return with_piles(is_scripted() ? Piles(left_by(move.only())) : changed_by(move));
}

Position GraphGame::left_by(const Change& change) const {
    const std::span<const Count> label = graph().label(goal_of(change));
    return {label.begin(), label.end()};
}

std::optional<Move> GraphGame::move_named(std::span<const Count> numbers) const {
    if (numbers.empty() || numbers.front() >= tokens_.size()) return std::nullopt;
    const std::optional<Node> goal = graph().find(numbers.subspan(1));
    const auto token = static_cast<std::size_t>(numbers.front());
    if (!goal || !graph().has_arrow(tokens_[token], *goal)) return std::nullopt;
    return move_to(token, *goal);
}

/// Those with the longest game ahead.
std::vector<Move> GraphGame::gentle_moves(std::size_t place) const {
    constexpr std::size_t most = 4;
    if (place >= tokens_.size()) return {};
    const std::span<const Node> all = graph().options(tokens_[place]);
    std::vector<Node> options(all.begin(), all.end());
    std::ranges::stable_sort(options, std::greater{},
                             [&](Node node) { return graph().depth(node); });
    options.resize(std::min(options.size(), most));
    std::vector<Move> moves;
    for (const Node option : options) moves.push_back(move_to(place, option));
    return moves;
}

Ease GraphGame::ease() const {
    return {is_over(), winning_moves().value_or(std::vector<Move>()).size()};
}

SharedGame GraphGame::with_piles(Piles other) const {
    if (is_scripted() && !graph().find(other.position())) return nullptr;
    return std::make_shared<GraphGame>(std::move(other), rule_);
}

SharedGame GraphGame::edited(const Edit& edit) const {
    if (const auto* const touch = std::get_if<edit::Touch>(&edit)) return touched(touch->column);
    if (is_scripted()) throw BadInput("Your rule makes this graph. Type another position for it.");
    if (const auto* const link = std::get_if<edit::Link>(&edit)) return linked(*link);
    if (const auto* const gone = std::get_if<edit::RemoveNode>(&edit)) return without(gone->node);
    if (std::holds_alternative<edit::AddPile>(edit))
        return with_piles(piles().with_another(number_of(0)));
    return Game::edited(edit);
}

/// Where there can be only one token, it goes there. Otherwise one comes, or one that is there
/// goes.
SharedGame GraphGame::touched(Count number) const {
    const std::optional<Node> node = node_numbered(number);
    if (!node) throw BadInput("The graph has no such node.");
    if (is_scripted() || rule_.misere) return with_piles(Piles(left_by({0, number})));
    const auto token = std::ranges::find(tokens_, *node);
    if (token == tokens_.end()) return with_piles(piles().with_another(number));
    return Game::edited(edit::RemovePile{static_cast<std::size_t>(token - tokens_.begin())});
}

std::vector<Arrow> GraphGame::arrows_to_draw_on() const {
    constexpr std::size_t most_drawn = 100'000;
    if (graph().arrow_count() + graph().size() > most_drawn)
        throw BadInput("This graph is too large to draw on. Change its file.");
    return graph().arrows();
}

SharedGame GraphGame::redrawn(std::span<const Arrow> arrows, Piles tokens) const {
    Rule changed = graph_rule(Graph::of(arrows));
    changed.misere = rule_.misere;
    return std::make_shared<GraphGame>(std::move(tokens), std::move(changed));
}

SharedGame GraphGame::linked(const edit::Link& link) const {
    std::vector<Arrow> arrows = arrows_to_draw_on();
    Count unused = 0;
    while (node_numbered(unused)) ++unused;

    const Arrow drawn{link.from.value_or(unused), link.from ? link.to.value_or(unused) : link.to};
    if (std::erase(arrows, drawn) == 0) {
        arrows.push_back(drawn);
    } else {
        arrows.insert(arrows.end(), {{drawn.from}, {drawn.to.value_or(drawn.from)}});
    }
    return redrawn(arrows, piles());
}

SharedGame GraphGame::without(Count number) const {
    std::vector<Arrow> arrows = arrows_to_draw_on();
    for (Node node = 0; node < graph().size(); ++node) arrows.push_back({number_of(node)});
    std::erase_if(arrows, [&](Arrow arrow) { return arrow.from == number || arrow.to == number; });
    if (arrows.empty()) throw BadInput("A graph needs a node, so the last one stays.");
    Position tokens = piles().position();
    std::erase(tokens, number);
    if (rule_.misere && tokens.empty()) throw BadInput("Put the token on another node first.");
    return redrawn(arrows, Piles(std::move(tokens)));
}

GraphGame graph_game(Piles piles, Rule rule, const Progress& progress) {
    if (rule.script) {
        if (piles.size() > Sandbox::longest_position)
            throw BadInput("the limit for a script's position is {} numbers",
                           Sandbox::longest_position);
        Sandbox sandbox(*rule.script, progress);
        const auto moves = [&](std::span<const Count> position, const Graph::Visit& visit) {
            sandbox.moves(position, progress, visit);
        };
        rule.graph = std::make_shared<const Graph>(
            Graph::explored(std::array{piles.position()}, moves, progress));
    }
    return {std::move(piles), std::move(rule)};
}

}  // namespace nimstep::games

#include "core/checking/judge.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

#include "core/base/unicode.hpp"
#include "core/base/wording.hpp"

namespace nimstep::checking {

using namespace games;
using enum Fault::Kind;

namespace {

struct Reply {
    bool first_player_wins = false;
    Position move;
    bool has_impossible_number = false;  ///< One that is negative, or past 64 bits.
};

std::optional<bool> verdict_in(std::string_view word) {
    const auto is_among = [&](std::string_view words) {
        return std::ranges::count(split(words, ' '), word) > 0;
    };
    if (is_among("first true yes alice")) return true;
    return is_among("second false no bob") ? std::optional(false) : std::nullopt;
}

/// A move may be printed as a tuple or a list.
std::optional<Reply> read_reply(std::string_view output) {
    std::string text = lower_case(output.substr(output.starts_with("\xEF\xBB\xBF") ? 3 : 0));
    std::ranges::replace_if(
        text,
        [](char c) { return std::string_view("\t\r\n,()[]").find(c) != std::string_view::npos; },
        ' ');
    std::vector<std::string_view> words = split(text, ' ');
    std::erase(words, "");
    const std::optional<bool> wins = words.empty() ? std::nullopt : verdict_in(words.front());
    if (!wins) return std::nullopt;

    Reply reply{*wins};
    for (const std::string_view word : std::span(words).subspan(1)) {
        if (word == "-" || word.find_first_not_of("0123456789", word.starts_with('-') ? 1 : 0) !=
                               std::string_view::npos)
            return std::nullopt;
        const auto read =
            std::from_chars(word.data(), word.data() + word.size(), reply.move.emplace_back());
        reply.has_impossible_number |= read.ec != std::errc{};
    }
    return reply;
}

std::optional<Fault> fault_in_move(const Reply& reply, const Game& game) {
    if (!reply.first_player_wins)
        return Fault{nonsense, "It gives a move, though it says that no move wins."};
    const std::optional<Move> move =
        reply.has_impossible_number ? std::nullopt : game.move_named(reply.move);
    if (!move) {
        return Fault{illegal_move,
                     "Its move is not legal. A move is a pile, counted from 0, and then what it "
                     "leaves there."};
    }
    if (!game.after(*move)->solve().first_player_wins) return std::nullopt;
    return Fault{losing_move, "Its move is legal, and hands the win to the opponent."};
}

}  // namespace

std::string input_for(const Game& game) {
    return fmt::format("{}\n{}\n", game.piles().size(), fmt::join(game.piles().position(), " "));
}

std::optional<Fault> fault_in(const Run& run, const Game& game) {
    switch (run.end) {
        case Run::End::crashed: return Fault{crash, fmt::format("It crashed, with {}.", run.how)};
        case Run::End::hung:
            return Fault{
                hang,
                fmt::format("It hung: it had not finished after {}, and was stopped.", run.how)};
        case Run::End::flooded:
            return Fault{flood, fmt::format("It flooded its output with over {}, and was stopped.",
                                            run.how)};
        case Run::End::finished: break;
    }
    const std::optional<Reply> reply = read_reply(run.output);
    if (!reply) {
        return Fault{
            nonsense,
            fmt::format(
                "It printed {}. Print first or second, and perhaps a pile and what it leaves.",
                run.output.empty() ? "nothing" : "nonsense")};
    }
    if (reply->first_player_wins != game.solve().first_player_wins) {
        return Fault{verdict, fmt::format("Its verdict is wrong: it says that the first player {}.",
                                          reply->first_player_wins ? "wins" : "loses")};
    }
    return reply->move.empty() ? std::nullopt : fault_in_move(*reply, game);
}

}  // namespace nimstep::checking

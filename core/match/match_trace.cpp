#include "core/match/match_trace.hpp"

#include <algorithm>
#include <memory>

#include "core/base/error.hpp"
#include "core/base/unicode.hpp"
#include "core/input/number.hpp"
#include "core/lessons/shared/phrases.hpp"

namespace nimstep::match {
using namespace games;
using namespace trace;
namespace {

bool is_over(const Match& match) { return match.is_over_after(match.length()); }

/// A slip is not pointed out while it could still be made use of.
bool in_review(const Match& match, std::size_t moves) {
    return moves < match.length() || is_over(match);
}

std::string name_of(const Match& match, std::size_t turn) {
    if (match.players().opponent == Opponent::person) return fmt::format("Player {}", turn % 2 + 1);
    return match.is_computers(turn) ? "The computer" : "You";
}

std::string what_happened(const Match& match, std::size_t moves) {
    if (moves == 0) return match.view_after(0)->words().goal;
    return fmt::format("{} {}.", name_of(match, moves - 1),
                       match.view_after(moves - 1)->wording(match.move(moves - 1)).done);
}

std::string what_is_next(const Match& match, std::size_t moves) {
    if (match.is_over_after(moves)) {
        const std::string winner = name_of(match, match.winner());
        return fmt::format("{} [focus:{} {}.]", match.view_after(moves)->words().the_end, winner,
                           winner == "You" ? "win" : "wins");
    }
    const std::string mover = name_of(match, moves);
    return mover == "You" ? "[focus:Your turn.]" : fmt::format("[focus:{}'s turn.]", mover);
}

ListEntry entry_of(const Match& match, std::size_t turn, bool review) {
    const Move& move = match.move(turn);
    const bool slip = review && match.threw_away_the_win(turn);
    const std::string name = match.is_computers(turn) ? "Computer" : name_of(match, turn);
    return {.key = std::to_string(turn),
            .label = std::to_string(turn + 1),
            .words = slip ? say("{} [even:threw away the win]", name) : say("{}", name),
            .detail = say("{}", match.view_after(turn)->wording(move).done)};
}

ListPanel moves_of(const Match& match, std::size_t moves) {
    const std::size_t shown = std::min(match.length(), ListPanel::most_entries);
    const std::size_t last = std::clamp(moves + 2, shown, match.length());
    ListPanel list{.heading = match.length() == 0 ? "No moves yet" : "Moves"};
    for (std::size_t turn = last - shown; turn < last; ++turn) {
        if (turn + 1 == moves) list.current = list.entries.size();
        list.entries.push_back(entry_of(match, turn, in_review(match, moves)));
    }
    return list;
}

std::vector<Beat> last_move_played(const Match& match, std::size_t moves, bool columns) {
    const Move& move = match.move(moves - 1);
    const auto view = match.view_after(moves - 1);
    Storyboard board(view->panels({.match = &match,
                                   .moves = moves - 1,
                                   .columns = columns,
                                   .coming = move.changes.front().index}));
    view->play(
        board, move,
        match.view_after(moves)->panels({.match = &match, .moves = moves, .columns = columns}));
    // A player is waiting to move.
    constexpr float stretch = 0.6F;
    std::vector<Beat> beats = std::move(board).beats();
    for (Beat& beat : beats) beat.stretch *= stretch;
    return beats;
}

TrophyPanel trophy_for(const Match& match, bool unaided) {
    const std::string winner = name_of(match, match.winner());
    const Opponent opponent = match.players().opponent;
    const std::string from = lessons::position_or(match.after(0)->piles(), "your position");
    if (opponent == Opponent::person)
        return {winner + " wins!", "The match began from " + from + "."};
    return {unaided ? "You win, all by yourself!" : "You win!",
            fmt::format("You beat the {} computer from {}{}.", opponent_names[opponent], from,
                        unaided ? ", with no help" : "")};
}

}  // namespace

std::optional<Move> move_to_show(const Match& match, std::size_t turn) {
    if (turn < match.length()) {
        for (const Move& move : match.after(turn)->winning_moves().value_or(std::vector<Move>())) {
            if (move.changes.front().index == match.move(turn).changes.front().index) return move;
        }
    }
    return match.solution_after(turn).move;
}

std::vector<Count> typed_numbers(std::string_view text) {
    std::string spaced = lower_case(text);
    std::ranges::replace_if(
        spaced, [](char c) { return c == ',' || c == '#'; }, ' ');
    std::vector<Count> numbers;
    bool place_is_last = false;
    for (const std::string_view word : split(spaced, ' ')) {
        place_is_last |= word == "from";
        if (word.empty() || word == "pile" || word == "take" || word == "from") continue;
        if (!input::is_numeral(word))
            throw BadInput("{} is no part of a move; type its numbers, as the field says",
                           in_quotes(word));
        numbers.push_back(input::parse_count(word));
    }
    if (place_is_last) std::ranges::reverse(numbers);
    return numbers;
}

Prose match_narration(const Match& match, std::size_t moves) {
    return say("{} {}", what_happened(match, moves), what_is_next(match, moves));
}

Step match_step(const Match& match, std::size_t moves, const MatchAids& aids) {
    const Aids shown{.match = &match,
                     .moves = moves,
                     .preview = aids.preview,
                     .hinted = aids.hint >= 2 ? move_to_show(match, moves) : std::nullopt,
                     .whole_hint = aids.hint == last_hint,
                     .columns = aids.columns};
    Step step{.narration = match_narration(match, moves),
              .panels = match.view_after(moves)->panels(shown),
              .piles = match.after(moves)->piles()};
    if (moves > 0) step.beats = last_move_played(match, moves, aids.columns);
    if (moves > 0 && match.is_over_after(moves) && !match.is_computers(match.winner())) {
        TrophyPanel trophy = trophy_for(match, aids.unaided);
        step.beats.push_back(
            {.panels = std::exchange(step.panels, {trophy}), .stretch = 1.3F, .pushed_off = true});
        trophy.bursts = false;
        step.beats.push_back({.panels = {trophy}, .stretch = 2});
    }
    if (match.view_after(moves)->fills_the_stage(shown)) return step;
    const ListPanel list = moves_of(match, moves);
    for (Beat& beat : step.beats) beat.panels.insert(beat.panels.begin(), list);
    step.panels.insert(step.panels.begin(), list);
    return step;
}

Trace match_trace(const Match& match) {
    const auto step = [shared = std::make_shared<const Match>(match)](std::size_t moves) {
        return match_step(*shared, moves, {});
    };
    return {match.view_after(0)->words().title,
            {{"match", "The match", {repeat("match", match.length() + 1, {{"position", step}})}}}};
}

Prose hint_words(const Match& match, std::size_t moves, int stage) {
    const auto view = match.view_after(moves);
    const std::optional<Move> move = move_to_show(match, moves);
    if (!move && first_slip(match).value_or(moves) < moves)
        return say(
            "No move wins from here, but one did earlier. [focus:Undo] takes your last move back.");
    if (!move && match.players().opponent == Opponent::perfect)
        return say(
            "No move wins from here: it was lost from the start. Play on, and see how it is done.");
    if (!move) return say("No move wins from here. Keep the game going, and wait for a slip.");
    if (stage == last_hint) return say("[focus:{}.]", view->wording(*move).order);
    return view->hint(*move, stage);
}

bool looks_back_on_a_slip(const Match& match, std::size_t moves) {
    return moves > 0 && in_review(match, moves) && match.threw_away_the_win(moves - 1);
}

Prose review_words(const Match& match, std::size_t moves, bool with_grounds) {
    if (!looks_back_on_a_slip(match, moves)) return {};
    const Prose grounds = match.view_after(moves)->grounds(match.solution_after(moves));
    return say("[even:That move threw away the win.] {}{} would have won.",
               with_grounds ? plain_text(grounds) + ". " : "",
               match.view_after(moves - 1)->wording(move_to_show(match, moves - 1).value()).doing);
}

std::optional<std::size_t> first_slip(const Match& match) {
    for (std::size_t turn = 0; turn < match.length(); ++turn) {
        if (match.threw_away_the_win(turn) && !match.is_computers(turn)) return turn;
    }
    return std::nullopt;
}

}  // namespace nimstep::match

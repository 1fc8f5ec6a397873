// The lesson on sums, and matches under rules, against a search that knows no Grundy values.

#include <fmt/ranges.h>

#include <map>
#include <set>

#include "core/games/grundy/rule_text.hpp"
#include "core/lessons/shared/lanes.hpp"
#include "core/match/match_trace.hpp"
#include "core/playback/picture.hpp"
#include "core/scene/stage/layout.hpp"
#include "tests/core/contract.hpp"
#include "tests/core/minimax.hpp"
#include "tests/core/splits.hpp"
#include "tests/core/stage.hpp"

namespace nimstep::test {
using namespace deck;
using namespace games;
using namespace lessons;
using namespace match;
using namespace playback;
using namespace scene;
using namespace text;
using namespace trace;

using namespace command;

namespace {

using RuleNames = std::vector<std::string>;

OpenLesson sum_of(Position piles, const RuleNames& names) {
    std::vector<Rule> rules;
    for (const std::string& name : names) rules.push_back(read_rule(name));
    return {lesson_named("sum"), Piles(std::move(piles)), rules};
}

std::vector<Change> legal_moves(const SumGame& game) {
    std::vector<Change> moves;
    for (std::size_t i = 0; i < game.piles().size(); ++i) {
        for (Count first = 0; first <= game.piles()[i]; ++first) {
            for (Count second = 0; second <= first; ++second) {
                if (const Change move = change_to(i, left_as(first, second)); game.allows(move))
                    moves.push_back(move);
            }
        }
    }
    return moves;
}

class Search {
public:
    bool wins(const SumGame& game) {
        std::multiset<std::pair<std::string, Count>> key;
        for (std::size_t i = 0; i < game.piles().size(); ++i)
            key.emplace(game.rule(i).name, game.piles()[i]);
        if (const auto found = known_.find(key); found != known_.end()) return found->second;
        const bool won = !winning_moves(game).empty();
        return known_[key] = won;
    }

    std::vector<Change> winning_moves(const SumGame& game) {
        std::vector<Change> moves = legal_moves(game);
        std::erase_if(moves, [&](const Change& move) { return wins(game.changed(move)); });
        return moves;
    }

private:
    std::map<std::multiset<std::pair<std::string, Count>>, bool> known_;
};

Step step_named(const OpenLesson& opened, std::string_view id) {
    return opened.trace().at(opened.trace().find(id).value());
}

Change move_shown(const Step& step) {
    for (const Lane& lane : step.panel<GamesPanel>()->lanes) {
        if (lane.taken + lane.split_off > 0)
            return change_to(lane.index,
                             left_as(lane.size - lane.taken - lane.split_off, lane.split_off));
    }
    FAIL("no move is marked in ", step.place.id);
    return {};
}

void check_questions(const OpenLesson& opened, const std::vector<Change>& wins) {
    std::set<Count> piles;
    std::set<std::string> leaves;
    const Step found = step_named(opened, "found/move");
    for (const Change& move : wins) {
        piles.insert(move.index);
        if (move.index == found.pointer) leaves.insert(leaves_phrase(move));
    }
    const Step first = step_named(opened, found.pointer == 0U ? "found/pile" : "search/0/pile");
    CHECK(first.question.value().accepted == Position(piles.begin(), piles.end()));
    if (!found.question) return;
    const auto& choices = found.question->choices;
    for (Count answer = 0; answer < (choices.empty() ? 8 : choices.size()); ++answer) {
        CHECK(!found.question->objection(answer) ==
              leaves.contains(choices.empty() ? std::to_string(answer) : choices[answer]));
    }
}

void check_objection(const OpenLesson& opened, SumGame game, Search& search) {
    if (plain_text(step_named(opened, "objection").narration).find("borrow") != std::string::npos)
        return;
    for (const char* const id : {"objection/raise", "objection/answer"}) {
        const Change move = move_shown(step_named(opened, id));
        REQUIRE(game.allows(move));
        game = game.changed(move);
    }
    CHECK_FALSE(search.wins(game));
}

void check_fit(const Scene& scene, const Fonts& fonts) {
    const auto faults = faults_in(scene, fonts);
    CHECK_MESSAGE(faults.empty(), fmt::format("{}", fmt::join(faults, "; ")));
}

Stage& start_match(Stage& stage, Position piles, const RuleNames& rules) {
    stage.run({Open{sum_of(std::move(piles), rules)}, SetOpponent{Opponent::person},
               SetMode{Mode::play}});
    return stage;
}

std::vector<OpenLesson> awkward_sums() {
    constexpr Count most = ~Count{0};
    return {sum_of({6, 2, 4}, {"subtract:1,3,4", "nim", "kayles"}),
            sum_of({most, most / 3, 12345678901234567890U}, {"nim"}),
            sum_of({most - 1, most / 3, 1'000'000'000'000'000'000}, {"lasker", "nim", "kayles"}),
            sum_of({most, 7}, {"dawson", "octal:0.7777777"}),
            sum_of({900, 77, 30}, {"grundy", "squares", "subtract:1,2,3,5,8,13,21,34"}),
            sum_of({1, 1, 1, 1, 1, 1, 1, 1, 11}, {"kayles"}),
            sum_of(one_to(40), {"grundy"}),
            sum_of({12}, {"lasker"})};
}

}  // namespace

TEST_CASE("the lesson on sums gives the verdict and the moves that a search gives") {
    Search search;
    for (const RuleNames& rules : {RuleNames{"subtract:1,3,4"},
                                   {"kayles", "nim"},
                                   {"grundy", "dawson"},
                                   {"squares", "lasker"}}) {
        for (const Position& position : small_positions(2, 7)) {
            if (position.size() != 2) continue;
            INFO(rules.front(), " ", spelled(position));
            const OpenLesson opened = sum_of(position, rules);
            SumGame game = dynamic_cast<const SumGame&>(*opened.game());
            const std::vector<Change> wins = search.winning_moves(game);
            CHECK(step_named(opened, "verdict").question->accepted ==
                  Position{wins.empty() ? 1U : 0U});
            if (!wins.empty()) {
                const Change move = move_shown(step_named(opened, "found/move"));
                CHECK(std::ranges::count(wins, move) == 1);
                check_questions(opened, wins);
                game = game.changed(move);
            }
            check_objection(opened, game, search);
        }
    }
}

TEST_CASE("on 6 5, taking 1, 3 or 4, raising the first pile's value wins too") {
    const OpenLesson opened = sum_of({6, 5}, {"subtract:1,3,4"});
    CHECK(step_named(opened, "search/0/pile").question->accepted == Position{0, 1});
    CHECK(move_shown(step_named(opened, "found/move")) == Change{1, 4});
    CHECK(move_shown(step_named(opened, "check/raise")) == Change{0, 5});
}

TEST_CASE("a Nim pile's value is never said to rise") {
    const OpenLesson opened = sum_of({2, 3}, {"nim"});
    CHECK(plain_text(step_named(opened, "search/0/test").narration) ==
          "3 is more than 2. A Nim pile only shrinks, so no move gets there.");
}

TEST_CASE("on 1 5, taking 1, 2 or 3, the sizes are seen to give the wrong verdict") {
    CHECK(plain_text(step_named(sum_of({1, 5}, {"subtract:1,2,3"}), "sizes").narration) ==
          "XOR of the sizes gives 4, and says the first player wins. That is the wrong verdict.");
}

TEST_CASE("under any rules, a sum's steps, questions and match are fit to show") {
    const Fonts fonts;
    for (const OpenLesson& opened : awkward_sums()) {
        State state{.source = opened, .activity = Predicting{}};
        for (std::size_t index = 0; index < opened.trace().size(); ++index) {
            const Step step = opened.trace().at(index);
            INFO(step.place.id, " on ", spelled(opened.piles().position()));
            check_fit(layout(step, {}, fonts), fonts);
            if (!step.question) continue;
            state.activity = Predicting{{.asking = true}};
            state.source_step = index - 1;
            check_fit(flattened(playback::shown_in(state, std::nullopt).picture(fonts)), fonts);
        }
        State match{.prefs = {.players = {Opponent::person}}, .source = opened};
        playback::apply(match, SetMode{Mode::play});
        Random random(1);
        for (int turn = 0; turn < 9 && match.is_users_turn(); ++turn) {
            INFO("turn ", turn, " on ", spelled(opened.piles().position()));
            const Change move = computer_move(*match.game(), Opponent::perfect, random).only();
            for (int stage = 0; stage < last_hint; ++stage) playback::apply(match, Hint{});
            check_fit(flattened(playback::shown_in(match, move).picture(fonts)), fonts);
            playback::apply(match, Play{move});
        }
    }
}

TEST_CASE("every move of the named rules can be clicked, and no click is illegal") {
    for (const char* const rule :
         {"nim", "subtract:1,3,4", "kayles", "dawson", "grundy", "squares", "lasker"}) {
        for (Count size = 0; size <= 9; ++size) {
            INFO(rule, " ", size);
            const OpenLesson opened = sum_of({size}, {rule});
            std::set<std::pair<Count, Count>> clicked;
            for (Count k = 0; k <= size; ++k) {
                for (const trace::Part& part :
                     {trace::Part{.pile = 0, .stone = k}, trace::Part{.pile = 0, .gap = k}}) {
                    const Clicked click = sum_view(*opened.game())->click(part, {});
                    const auto* const move = std::get_if<Move>(&click);
                    if (!move) continue;
                    CHECK(opened.game()->allows(*move));
                    const Change change = move->only();
                    clicked.insert(std::minmax({change.leaves, second_of(option_of(change))}));
                }
            }
            CHECK(clicked.size() ==
                  legal_moves(dynamic_cast<const SumGame&>(*opened.game())).size());
        }
    }
}

TEST_CASE("a split is clicked or typed, and its stones travel to a lane of their own") {
    Stage stage("sum", {});
    start_match(stage, {7}, {"kayles"}).click("lane/0/gap/3");
    CHECK(stage.state().piles().position() == Position{2, 3});
    CHECK(stage.middle_of("stone/0/4").y > stage.middle_of("stone/0/1").y);
    CHECK_FALSE(find_item(stage.picture(), "stone/0/3"));

    stage.run({Type{"1 2 1"}, Submit{}});
    CHECK(plain_text(stage.state().remark).starts_with("Pile 1 does not allow that"));
    stage.run({Type{"1 1 1"}, Submit{}});
    CHECK(stage.state().piles().position() == Position{2, 1, 1});
    CHECK(stage.middle_of("stone/0/6").y > stage.middle_of("stone/0/4").y);
}

TEST_CASE("with the columns hidden, a match under rules shows no value") {
    Stage stage("sum", {});
    start_match(stage, {6, 5}, {"subtract:1,3,4"}).run({ShowColumns{false}});
    CHECK(words_in(stage.picture(), "lane/0/value") == "value ?");
    CHECK(words_in(stage.picture(), "badge").empty());
}

}  // namespace nimstep::test

// The ways in and on: a first start, the end of a lesson, a quiz's review, a win, and terms.

#include <fmt/ranges.h>

#include "core/base/wording.hpp"
#include "core/lessons/glossary.hpp"
#include "tests/core/contract.hpp"
#include "tests/core/stage.hpp"

namespace nimstep::test {
using namespace playback;
using namespace playback::command;
using deck::Mode;

namespace {

void check_fit_to_show(const Stage& stage) {
    const auto faults = faults_in(stage.picture(), stage.fonts);
    CHECK_MESSAGE(faults.empty(), fmt::format("{}", fmt::join(faults, "; ")));
}

void make_newcomer(Stage& stage) { stage.playback = Playback({.is_newcomer = true}, stage.fonts); }

/// Gives each question an answer that is wrong, and then skips it.
void miss_every_question(Stage& stage) {
    stage.run({ReduceMotion{true}, SetMode{Mode::predict}});
    while (!stage.state().at_end()) {
        if (const auto question = stage.state().question();
            question && !question->mistakes.empty() &&
            question->objection(question->mistakes.front().answer))
            stage.run({Answer{question->mistakes.front().answer}});
        stage.run({Forward{}});
    }
}

}  // namespace

TEST_CASE("a newcomer is offered the first lesson and a match, and can step on without either") {
    Stage stage("nim", {3, 4, 5});
    CHECK_FALSE(find_item(stage.picture(), "control/Play first"));
    make_newcomer(stage);
    check_fit_to_show(stage);
    stage.run({Forward{}});
    CHECK(stage.state().step().place.id == "fold/start");
    stage.run({Back{}});
    stage.click("control/New to binary? Start here");
    CHECK(stage.state().lesson().name == "binary");
    CHECK(stage.state().mode() == Mode::predict);
}

TEST_CASE("whoever plays first, and loses, is shown where to find out why") {
    Stage stage("nim", {3, 4, 5});
    make_newcomer(stage);
    stage.click("control/Play first");
    CHECK(words_in(stage.picture(), "digits").empty());
    while (stage.state().is_users_turn()) {
        const Position piles = stage.state().piles().position();
        stage.run({Play{games::Change{
            static_cast<std::size_t>(std::ranges::max_element(piles) - piles.begin()), 0}}});
        stage.wait();
    }
    check_fit_to_show(stage);
    CHECK(find_item(stage.picture(), "control/New to binary? Start here"));
    CHECK_FALSE(find_item(stage.picture(), "trophy"));
    stage.click("control/See why");
    CHECK(stage.state().lesson().name == "columns");
    CHECK(stage.state().piles().position() == Position{3, 4, 5});
}

TEST_CASE(
    "following Next from the first lesson visits them all, and each ends with its quiz and its "
    "match") {
    Stage stage("binary", {5, 3});
    for (const lessons::Lesson& lesson : lessons::catalog()) {
        REQUIRE(&stage.state().lesson() == &lesson);
        stage.run({Last{}});
        check_fit_to_show(stage);
        stage.click("control/Take its quiz");
        CHECK((stage.state().predicting() && stage.state().index() == 0));
        stage.run({SetMode{Mode::watch}, Last{}});
        if (!lesson.takes_position()) break;
        stage.click("control/Play a match");
        CHECK((stage.state().playing() && stage.state().piles().position() == lesson.example));
        stage.run({SetMode{Mode::watch}, Last{}});
        stage.click(fmt::format("control/Next: {}", lessons::lesson_after(lesson)->title));
    }
    CHECK(stage.state().lesson().name == "pitfalls");
}

TEST_CASE("a deck ends with no buttons, since a video is made from one") {
    Stage stage("nim", {3, 4, 5});
    stage.run({AddSlide{}, Last{}});
    CHECK(words_in(stage.picture(), "control/").empty());
    CHECK(words_in(stage.picture(), "offer").starts_with("Next, try 5, 4, 3"));
}

TEST_CASE("a quiz ends with what was missed, and each can be asked again") {
    Stage stage("nim", {3, 5, 4});
    stage.ask_about("fold/1/xor");
    stage.run({Answer{8}, Skip{}});
    stage.ask_about("fold/2/xor");
    stage.run({Answer{2}, Last{}, Forward{}});
    const std::string review = words_in(stage.picture(), "list/entry");
    CHECK(review.find("3 ^ 5") != std::string::npos);
    CHECK(review.find("You said 8. It is 6. 8 is 3 + 5") != std::string::npos);
    CHECK(review.find("6 ^ 4") == std::string::npos);

    stage.click(
        fmt::format("list/entry/{}/region", stage.state().trace().find("fold/1/xor").value()));
    stage.run({Answer{6}, Forward{}});
    CHECK(words_in(stage.picture(), "list/entry").find("✓") != std::string::npos);
    CHECK(words_in(stage.picture(), "chapter") == "Score: 1 of 2 first time, 1 on a retry");
    stage.run({Back{}});
    CHECK(stage.state().at_end());
}

TEST_CASE("every lesson's review is fit to show, with every question missed") {
    for (const lessons::Lesson& lesson : lessons::catalog()) {
        INFO(lesson.name);
        Stage stage(lesson.name, lesson.example);
        miss_every_question(stage);
        check_fit_to_show(stage);
        stage.click("control/Review the quiz");
        CHECK(stage.state().is_reviewing());
        check_fit_to_show(stage);
    }
}

TEST_CASE("a won match looks won, and offers a position that can be won with the columns hidden") {
    Stage stage("columns", {5});
    stage.run({SetMode{Mode::play}, Play{games::Change{0, 0}}});
    CHECK(words_in(stage.picture(), "trophy/heading") == "You win!");
    check_fit_to_show(stage);
    stage.click("control/Now without the columns");
    CHECK(stage.state().is_users_turn());
    CHECK(stage.state().piles().size() == 3);
    CHECK(words_in(stage.picture(), "remark").find("the others leave over") != std::string::npos);
    CHECK(stage.state().piles().nim_sum() != 0);
    CHECK(words_in(stage.picture(), "digits").empty());
}

TEST_CASE("a win is all by yourself only if no hint and no columns were shown on the way") {
    for (const Command& aid : std::vector<Command>{Replay{}, Hint{}, ShowColumns{true}}) {
        Stage stage("nim", {5});
        stage.run({ShowColumns{false}, SetMode{Mode::play}, aid, ShowColumns{false},
                   Play{games::Change{0, 0}}});
        CHECK(words_in(stage.picture(), "trophy/heading").ends_with("yourself!") ==
              is<Replay>(aid));
    }
}

TEST_CASE("after a slip the hint says to undo, and the review names the nearest winning move") {
    // Each of 3, 5, 7 wins by losing one stone.
    Stage stage("nim", {3, 5, 7});
    stage.run({SetMode{Mode::play}, Play{games::Change{2, 5}}});
    stage.wait();
    stage.run({Hint{}});
    CHECK(stage.remark().find("Undo") != std::string::npos);
    stage.run({Back{}});
    CHECK(words_in(stage.picture(), "remark")
              .ends_with("The nim-sum is 3. Taking 1 from pile 2 would have won."));
    stage.run({Last{}});
    stage.click("control/Undo");
    CHECK(stage.state().piles().position() == Position{3, 5, 7});
}

TEST_CASE("a hint about bundles shows them, and one about bits leaves the columns hidden") {
    for (const char* const lesson : {"columns", "nim"}) {
        Stage stage(lesson, {1, 3, 5});
        stage.run({ShowColumns{false}, SetMode{Mode::play}, Hint{}});
        CHECK(stage.state().prefs.columns_shown == stage.state().lesson().name.starts_with("col"));
        check_fit_to_show(stage);
    }
}

TEST_CASE("a newcomer who has lost is shown the winning move set out, and can play on with it") {
    Stage stage("nim", {3, 4, 5});
    make_newcomer(stage);
    stage.click("control/Play first");
    stage.run({Play{games::Change{2, 2}}});
    stage.wait();
    stage.run({GoTo{1}});
    CHECK(words_in(stage.picture(), "remark") ==
          "That move threw away the win. Taking 2 from pile 0 would have won.");
    CHECK(find_item(stage.picture(), "control/New to binary? Start here"));
    check_fit_to_show(stage);
    stage.click("control/Show the winning move");
    check_fit_to_show(stage);
    stage.click("control/Take 2");
    CHECK(stage.state().piles().position() == Position{1, 4, 5});
}

TEST_CASE("every turn of a careless match is fit to show, in play and looking back") {
    for (const lessons::Lesson& lesson : lessons::catalog()) {
        if (!lesson.takes_position()) continue;
        INFO(lesson.name);
        Stage stage(lesson.name, lesson.example);
        stage.run({ReduceMotion{true}, SetMode{Mode::play}});
        while (stage.state().is_users_turn()) {
            std::vector<games::Move> moves;
            for (std::size_t place = 0; moves.empty(); ++place)
                moves = stage.state().game()->gentle_moves(place);
            stage.run({Play{moves.back()}});
            stage.wait();
            stage.run({Hint{}});
            check_fit_to_show(stage);
        }
        for (; stage.state().index() > 0; stage.run({Back{}})) check_fit_to_show(stage);
    }
}

TEST_CASE("whoever loses a lost position may let the computer start") {
    Stage stage("proof", {1, 1});
    stage.run({SetMode{Mode::play}, Play{games::Change{0, 0}}});
    stage.wait();
    stage.click("control/Let the computer start");
    CHECK(stage.state().is_computers_turn());
}

TEST_CASE("a term shows its meaning and its step, and the question waits behind it") {
    Stage stage("nim", {3, 4, 5});
    stage.ask_about("fold/1/xor");
    stage.click("term/nim-sum");
    CHECK(words_in(stage.picture(), "narration")
              .starts_with("The nim-sum is the XOR of all the piles"));
    CHECK(find_item(stage.picture(), "bundles"));
    stage.run({Forward{}});
    CHECK(stage.state().is_asking());
    CHECK(stage.state().predicting()->quiz.marks.empty());

    stage.click("term/nim-sum");
    stage.click("control/Open “Binary columns” here");
    CHECK(stage.state().step().place.id == "leftovers");
}

TEST_CASE("every term has a step that is fit to show, and is found only as a whole word") {
    Stage stage("nim", {3, 4, 5});
    for (const lessons::Definition& term : lessons::glossary()) {
        INFO(term.spellings.front());
        stage.run({Explain{std::string(term.spellings.front())}});
        check_fit_to_show(stage);
        CHECK(words_in(stage.picture()).find("return") == std::string::npos);
    }
    CHECK(lessons::terms_in({{"A habit of XOR: 64-bit bits, and a mex."}}) ==
          std::vector<std::string>{"XOR", "bits", "mex"});
}

}  // namespace nimstep::test

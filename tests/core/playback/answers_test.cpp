#include "core/playback/answers.hpp"

#include <fstream>
#include <map>
#include <set>

#include "core/base/error.hpp"
#include "core/base/wording.hpp"
#include "tests/core/stage.hpp"

namespace nimstep::test {
using namespace playback;
using namespace playback::command;
using namespace trace;

namespace {

std::string reading_of(std::string_view typed, const Question& question) {
    try {
        return std::to_string(read_answer(typed, question));
    } catch (const BadInput&) {
        return "advice";
    }
}

}  // namespace

TEST_CASE("a typed answer is read as it is meant") {
    const std::map<std::string_view, AnswerForm> forms{{"bits", AnswerForm::bits},
                                                       {"number", AnswerForm::number},
                                                       {"pile", AnswerForm::pile},
                                                       {"column", AnswerForm::column}};
    std::ifstream file(NIMSTEP_STORED "/../answers.tsv");
    REQUIRE(file);
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with('#')) continue;
        const auto cells = split(line, '\t');
        const Question question{.form = forms.at(cells.at(0)),
                                .width = 4,
                                .accepted = {std::stoull(std::string(cells.at(1)))},
                                .picture = {PilesPanel{.after = 3}}};
        CHECK_MESSAGE(reading_of(cells.at(2), question) == cells.at(3), line);
    }
}

TEST_CASE("a choice is given by its number, or by words that only it has") {
    const Question question = either({}, "The first player", "The second player", true, "");
    CHECK(reading_of("2", question) == "1");
    CHECK(reading_of("First", question) == "0");
    CHECK(reading_of("the second player", question) == "1");
    CHECK(reading_of("player", question) == "advice");
    CHECK(reading_of("3", question) == "advice");
}

TEST_CASE("the bundles of 6 are 0110 or 110, and a 6 copied from the question costs nothing") {
    for (const char* const right : {"0110", "110"}) {
        Stage stage("columns", {13, 6, 8});
        stage.ask_about("bundle/0/pile");
        stage.run({Type{"6"}, Submit{}});
        CHECK(stage.remark().find("asks for bits") != std::string::npos);
        CHECK(stage.state().is_asking());
        stage.run({Type{right}, Submit{}});
        CHECK(stage.state().predicting()->quiz.count(Quiz::Mark::first_time) == 1);
    }
}

TEST_CASE("the binary of a number that is asked for is said to be that, at no cost") {
    Stage stage("nim", {3, 4, 5});
    stage.ask_about("fold/1/xor");
    stage.run({Type{"111"}, Submit{}});
    CHECK(stage.remark().find("111 is it in binary") != std::string::npos);
    CHECK(stage.state().draft().empty());
    stage.run({Type{"7"}, Submit{}});
    CHECK(stage.state().predicting()->quiz.count(Quiz::Mark::first_time) == 1);
}

TEST_CASE("wrong bits are told what they come to") {
    Stage stage("columns", {13, 6, 8});
    stage.ask_about("bundle/0/pile");
    stage.run({Type{"111"}, Submit{}});
    CHECK(stage.remark().starts_with("Not quite. 0111 is 7 stones."));
}

TEST_CASE(
    "where a question is about a move, each answer that a click gives is a stone on the stage") {
    int found = 0;
    for (const char* const name : {"columns", "misere", "sum"}) {
        Stage stage(name, lessons::lesson_named(name).example);
        for (std::size_t i = 1; i < stage.state().trace().size(); ++i) {
            const auto question = stage.state().trace().at(i).question;
            if (!question || question->clicks.empty()) continue;
            ++found;
            stage.ask_about(stage.state().trace().id_at(i));
            std::set<Count> answers;
            for (const scene::Item& item : stage.picture().items) {
                const auto command = stage.playback.click(scene::bounds(item.shape).centre());
                if (command && is<Answer>(*command))
                    answers.insert(std::get<Answer>(*command).value);
            }
            CHECK_MESSAGE(answers.size() == question->clicks.size(), name, " ", i);
        }
    }
    CHECK(found >= 3);
}

TEST_CASE("to copy a move, the second of four stones is clicked, which takes three") {
    Stage stage("columns", {13, 6, 8});
    stage.ask_about("copy/2/turn");
    stage.click("pile/1/halo/1");
    CHECK(stage.state().predicting()->quiz.count(Quiz::Mark::first_time) == 1);
}

TEST_CASE("a move may be typed as the picture and the match say it") {
    for (const char* const typed : {"pile 0, 2", "2 from pile 0", "Take 2 from #0"}) {
        Stage stage("nim", {3, 4, 5});
        stage.run({SetMode{deck::Mode::play}, Type{typed}, Submit{}});
        CHECK(stage.state().piles().position() == Position{1, 4, 5});
    }
}

TEST_CASE("a pile's size, typed for the pile, costs nothing") {
    Stage stage("columns", {13, 6, 8});
    stage.ask_about("repair/pile");
    stage.run({Type{"6"}, Submit{}});
    CHECK(stage.remark().ends_with("from pile 0 to pile 2."));
    CHECK(stage.state().predicting()->quiz.marks.empty());
}

}  // namespace nimstep::test

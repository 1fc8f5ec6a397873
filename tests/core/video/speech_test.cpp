#include "core/timeline/speech.hpp"

#include <doctest/doctest.h>

#include "core/deck/deck.hpp"
#include "tests/core/contract.hpp"

namespace nimstep::test {
using timeline::as_spoken, timeline::sentences_to_speak, trace::marked;
using Sentences = std::vector<std::string>;

TEST_CASE("signs are spoken as words") {
    CHECK(as_spoken(marked("3 ^ 4 = 7")) == "3 ex-or 4 equals 7");
    CHECK(as_spoken(marked("3⊕4 ≠ 0, and 3 XOR 4 > 2 + 1.")) ==
          "3 ex-or 4 is not 0, and 3 ex-or 4 is more than 2 plus 1.");
    CHECK(as_spoken(marked("n % 7 == 0")) == "n mod 7 equals 0");
    CHECK(as_spoken(marked("the 7 at #0, in nim_sum")) == "the 7 at number 0, in nim sum");
    CHECK(as_spoken(marked("a pile of 10¹⁸.")) == "a pile of 10 to the power 18.");
    CHECK(as_spoken(marked("C++ takes O(n) for 50% of the nim-sum")) ==
          "C plus plus takes order (n) for 50% of the nim-sum");
}

TEST_CASE("bits are spoken one by one, and other numbers whole") {
    CHECK(as_spoken(marked("6 is written 0110.")) == "6 is written zero one one zero.");
    CHECK(as_spoken(marked("[bits:101] is 5, as is 0b101")) ==
          "one zero one is 5, as is one zero one");
    CHECK(as_spoken(marked("110 is less than 1,000 and more than 0.01")) ==
          "110 is less than 1,000 and more than 0.01");
    CHECK(as_spoken(marked("Who wins 7 11 13?")) == "Who wins 7, 11, 13?");
}

TEST_CASE("words cannot hold a speech program's codes") {
    CHECK(as_spoken(trace::unmarked("[[h@l'oU]] <speak>")).find_first_of("[]<>") ==
          std::string::npos);
}

TEST_CASE("a lesson's bits are marked as bits, and its piles of 10 and 11 are not") {
    const deck::OpenLesson columns(lessons::lesson_named("columns"), Piles({11, 10}));
    std::string all;
    for (std::size_t i = 0; i < columns.trace().size(); ++i)
        all += as_spoken(columns.trace().at(i).narration) + ' ';
    CHECK(all.find("11 is 8 plus 2 plus 1, written one zero one one") != std::string::npos);
    CHECK(all.find("10 is 8 plus 2, written one zero one zero") != std::string::npos);
}

TEST_CASE("no lesson leaves a sign for the speech program to guess at") {
    for_every_trace([](const trace::Trace& trace) {
        for (const std::size_t index : steps_to_check(trace)) {
            const std::string said = as_spoken(trace.at(index).narration);
            CHECK_MESSAGE(said.find_first_of("^=<>+#_[]{}*\n") == std::string::npos, said);
        }
    });
}

TEST_CASE("a step is spoken a sentence at a time, and a card by what is new on it") {
    CHECK(sentences_to_speak({.narration = marked("It is 2.5. So\nwho wins?")}) ==
          Sentences{"It is 2.5.", "So who wins?"});
    const deck::Card card({marked("Three facts"), {marked("First"), marked("Second")}}, true);
    CHECK(sentences_to_speak(card.trace().at(0)) == Sentences{"Three facts"});
    CHECK(sentences_to_speak(card.trace().at(2)) == Sentences{"Second"});
}

}  // namespace nimstep::test

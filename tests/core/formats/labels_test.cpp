#include "tests/core/formats/reading.hpp"

namespace nimstep::test {

using namespace input;

TEST_CASE("each number may have a label") {
    for (const char* text :
         {"Pile 1: 1\nPile 2: 2\nPile 3: 3\n", "a = 1\nb = 2\nc = 3\n", "a=1, b=2, c=3",
          "Pile 1: 1 Pile 2: 2 Pile 3: 3", "{\"piles\":\n[1,2,3]\n}", "x:1;y:2\nz:3",
          "Nim\n\nPile 1 = 1\nPile 2 = 2\nPile 3 = 3", "Pile 1,Pile 2,Pile 3\n1,2,3\n",
          "{\"piles\": [1, 2, 3]}\n", "{\n\t\"name\":\"x\",\n\t\"piles\":[\n1,2,3]\n}",
          "{\"a\": 1, \"b\": 2, \"c\": 3}",
          "Input: nums = [1,2,3]\nOutput: 0\nExplanation: [2, 3] is left.\n"}) {
        CAPTURE(text);
        CHECK(read(text) == Position{1, 2, 3});
        CHECK(read_position(text).notes.empty());
    }
    std::string many;
    for (int pile = 0; pile < 300; ++pile) many += fmt::format("Pile {}: 7\n", pile);
    CHECK(read(many) == Position(300, 7));
    CHECK(refusal_has(many + "3 4", "3 4"));
    CHECK(read("Input: n = 4\nOutput: false") == Position{4});
    CHECK(read("n = 3\npiles = [3, 4, 5]") == Position{3, 4, 5});
    CHECK(note_has("n = 3\n3 4 5", "n"));
    CHECK(note_has("{\"n\": 2, \"piles\": [3, 4]}", "outside the list"));
    CHECK(read("Saved 2026-12-25 12:30\n3 4 5") == Position{3, 4, 5});
}

TEST_CASE("a label that is unlike the others is noted") {
    for (const char* text :
         {"Pile 1: 3\nPile 2: 5\nNim-sum: 6", "Input: n = 7, k = 3", "{\"id\": 17, \"a\": 3}"})
        CHECK(note_has(text, "whatever their labels"));
    CHECK(note_has("{\"n\": 2, \"a\": 3, \"b\": 4}", "counts the rest"));
    CHECK(note_has("name,size\na,3\nb,4\nCount,2\n", "unlike the others", "size"));
    CHECK(read("Homework: 5\nPiles: 7") == Position{7});
    CHECK(refusal_has("Anna 3, Bob 4\n5,6", "Anna"));
}

TEST_CASE("a labelled pile that cannot be read is never passed over") {
    CHECK(refusal_has("Pile 1: one\nPile 2: 2\n", "Pile 1: one"));
    CHECK(refusal_has("Pile 1: 1\nPile 2:\nPile 3: 3\n", "Pile 2:"));
    CHECK(refusal_has("a = 1\nb = 2\nc = three\n", "three"));
    CHECK(refusal_has("a = 1\nb = -2\n", "negative"));
    CHECK(refusal_has("Pile 1,Pile 2,Pile 3\n3,4,\n", "3 names, and the row under it has 2"));
    CHECK(refusal_has("Pile 1: 3 stones\nPile 2: 4 stones\n", "Pile"));
    CHECK(refusal_has("{\"a\": [1], \"b\": [2]}", "second list"));
    CHECK(refusal_has("Input: [1]\nOutput: true\nInput: [2]\n", "second example"));
}

}  // namespace nimstep::test

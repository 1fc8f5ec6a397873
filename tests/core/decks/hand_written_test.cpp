#include "tests/core/decks/editing.hpp"

namespace nimstep::test {

namespace {

using Words = deck::Field::Kind;

constexpr std::string_view by_hand = R"(# My class.

format   = 1   # the old one

# The opening.
[[scene]]
card = 'Hello # not a comment'
points = [
    "One",  # say this slowly
    """Two
lines""",
]

# The walk.
[[scene]]
lesson = "nim"      # always
# Small piles.
position = "3 4 5"
steps = "1..3"

[scene.step.2]  # by number
say = "[odd:as typed]"
# The end.
)";

std::string error_of(std::string_view keys, int format = 2) {
    try {
        storage::read_deck(fmt::format("format = {}\n[[scene]]\n{}\n", format, keys), "a.toml");
    } catch (const BadInput& error) {
        return error.what();
    }
    return "no error";
}

}  // namespace

TEST_CASE("a deck that has not been changed is saved byte for byte, as on Windows too") {
    CHECK(Editing(by_hand).text() == by_hand);
    std::string windows;
    for (const char c : by_hand) windows += c == '\n' ? "\r\n" : std::string(1, c);
    CHECK(Editing(windows).text() == windows);
}

TEST_CASE("a changed slide keeps each comment beside its key, and the others are not touched") {
    Editing editing(by_hand);
    editing.at(1).type(Words::notes, "New");
    CHECK(editing.text() ==
          std::string(by_hand.substr(0, by_hand.find("[[scene]]\nlesson"))) + R"([[scene]]
# by number
lesson = "nim"      # always
# Small piles.
position = [3, 4, 5]
steps = "opening..fold/0/pile"
notes = "New"

[scene.step."fold/start"]
say = "[odd:as typed]"
# The end.
)");
}

TEST_CASE("comments go with a slide that moves, and stay when it is deleted") {
    Editing editing(by_hand);
    editing.at(0).make(deck::edit::Move{1});
    CHECK(editing.text().find("# The walk.\n[[scene]]\nlesson") <
          editing.text().find("# The opening.\n[[scene]]\ncard"));
    editing.make(deck::edit::Remove{});
    CHECK(editing.text().ends_with("# The end.\n\n# The opening.\n# say this slowly\n"));
}

TEST_CASE("a deck of format 1 that gains something new keeps its pace and its brackets") {
    Editing editing(by_hand);
    editing.at(1).type(Words::heading, "Mine");
    CHECK(editing.text().starts_with(
        "# My class.\n\nformat = 2   # the old one\npace = \"brisk\"\n"));
    const Editing reopened(editing.text());
    const trace::Step step = reopened.deck.shown(1)->at(1);
    CHECK(step.narration == trace::unmarked("[odd:as typed]"));
    CHECK(reopened.deck.pace(1, 1, step).move == std::chrono::milliseconds(700));
}

TEST_CASE("the format that a saved deck declares is the one that its slides are in") {
    for (const char* const text :
         {"format = 1\n[[scene]]\nlesson = 'nim'\n[scene.step.verdikt]\nsay = 'a'\n",
          "format = 2\npace = 'brisk'\n[[scene]]\nlesson = 'nim'\n"}) {
        Editing editing(text);
        editing.make(deck::edit::Reword{{Words::narration}, trace::unmarked("[odd: y")});
        CHECK(storage::read_deck(editing.text(), "a.toml").document.deck.slides[0].script(0).say ==
              trace::unmarked("[odd: y"));
    }
}

TEST_CASE("words that were set aside come back when the position is changed by hand") {
    const Editing editing(
        "format = 2\n[[scene]]\nlesson = 'nim'\n[scene.set-aside.verdict]\nsay = 'Mine'\n");
    CHECK((editing.slide().script(8).say == trace::unmarked("Mine") &&
           editing.slide().set_aside.empty()));
}

TEST_CASE("a range that the head gave every slide is not given to a new one") {
    Editing editing("format = 2\nsteps = '1..2' # short\n[[scene]]\nlesson = 'nim'\n");
    editing.make(deck::edit::Insert{deck::lesson_slide({})});
    const Editing reopened(editing.text());
    CHECK((reopened.shown(0).size() == 2 && reopened.shown(1).size() == 15));
}

TEST_CASE("what the editor can mend is a note in the window, and is kept") {
    const std::string text = fmt::format(
        "format = 2\n[[scene]]\ncard = 'A'\nimage = 'gone.png'\nsay = '{}'\n"
        "[[scene]]\nlesson = 'nim'\nsteps = 'nowhere'\n[scene.step.renamed]\nsay = 'Mine'\n",
        std::string(300, 'm'));
    const storage::ReadDeck read = storage::read_deck(text, "a.toml", {.mendable = true});
    REQUIRE(read.notes.size() == 4);
    for (std::size_t i = 0; const int line : {4, 5, 8, 9}) {
        CHECK(read.notes[i].starts_with(line < 6 ? "Slide 1: " : "Slide 2: "));
        CHECK(read.notes[i++].ends_with(fmt::format("(line {})", line)));
    }
    CHECK(storage::deck_text(read.document) == text);
    CHECK(Editing(text)
              .at(1)
              .type(Words::notes, "x")
              .text()
              .ends_with("[scene.set-aside.\"renamed\"]\nsay = \"Mine\"\n"));
}

TEST_CASE("a mistake in the keys of format 2 is named, with its line") {
    const std::string two = "\n[[scene.choice]]\ntext = 'a'\n[[scene.choice]]\ntext = 'b'\n";
    const std::vector<std::array<std::string, 3>> cases{
        {"card = '[odd:open'", ":3:", "not closed"},
        {"card = 'Q'" + two, ":4:", "exactly one choice"},
        {"card = 'Q'\n[[scene.choice]]\ntext = 'a'\nright = true", ":4:", "from 2 to 4 choices"},
        {"card = 'Q'\npoints = ['p']" + two, ":4:", "points or choices"},
        {"lesson = 'nim'" + two, ":4:", "need their question"},
        {"lesson = 'nim'\ncolumns = false", ":4:", "mode = \"play\""},
        {"lesson = 'nim'\nmode = 'play'\nopponent = 'perfekt'", ":5:", "\"perfect\""},
        {"lesson = 'nim'\nsteps = '2'\n[scene.step.2]\nleave-out = true", ":5:", "keep one"},
        {"lesson = 'nim'\nheading = '" + std::string(80, 'm') + "'", ":4:", "does not fit"},
        {"card = 'Q'" + two + "right = true\nreason = '" + std::string(1500, 'm') + "'",
         ":3:", "does not fit"},
    };
    for (const auto& each : cases) {
        const std::string message = error_of(each[0]);
        CHECK_MESSAGE(message.starts_with("a.toml" + each[1]), message);
        CHECK_MESSAGE(message.find(each[2]) != std::string::npos, message);
    }
    CHECK(error_of("card = 'A'\nchapter = 'B'", 1) ==
          "a.toml:4: the key \"chapter\" needs format = 2");
}

}  // namespace nimstep::test

#include "core/input/position_reader.hpp"

#include <doctest/doctest.h>
#include <fmt/ranges.h>
#include <rapidcheck.h>

#include <iostream>
#include <streambuf>

#include "core/base/error.hpp"

using namespace nimstep::input;

using namespace nimstep;

namespace {

Position read(std::string_view text, const std::string& take = {}) {
    return read_position(text, {.reading = {take}}).position;
}

bool refusal_has(std::string_view text, std::string_view piece, const std::string& take = {}) {
    try {
        read(text, take);
    } catch (const BadInput& error) {
        return std::string_view(error.what()).find(piece) != std::string_view::npos;
    }
    return false;
}

bool note_has(std::string_view text, std::string_view piece, const std::string& take = {}) {
    auto [position, cases, notes, doubt] = read_position(text, {.reading = {take}});
    if (doubt) notes.emplace_back(doubt->what());
    return notes.size() == 1 && notes.front().find(piece) != std::string::npos;
}

/// The same text over and over, without end.
class Endless : public std::streambuf {
public:
    explicit Endless(std::string_view text) {
        while (block_.size() < 4096) block_ += text;
    }

private:
    int_type underflow() override {
        setg(block_.data(), block_.data(), block_.data() + block_.size());
        return traits_type::to_int_type(block_.front());
    }

    std::string block_;
};

void read_endless(std::string_view text) {
    Endless endless(text);
    std::istream input(&endless);
    read_position(input, {});
}

template <typename Property>
bool holds(Property property) {
    const auto result =
        rc::detail::checkTestable(property, rc::detail::TestMetadata{},
                                  rc::detail::TestParams{.seed = 1901, .maxSuccess = 500});
    if (result.template is<rc::detail::SuccessResult>()) return true;
    rc::detail::printResultMessage(result, std::cerr);
    return false;
}

}  // namespace

TEST_CASE("a position reads the same however it is written") {
    CHECK(read("3 4 5") == Position{3, 4, 5});
    CHECK(read("3,4,5\n") == Position{3, 4, 5});
    CHECK(read("[3, 4, 5]") == Position{3, 4, 5});
    CHECK(read("piles = [3, 4, 5]") == Position{3, 4, 5});
    CHECK(read("nums = [1,1,2]") == Position{1, 1, 2});
    CHECK(read("{3, 4, 5};") == Position{3, 4, 5});
    CHECK(read("(3; 4; 5)") == Position{3, 4, 5});
    CHECK(read("[\n  3, 4,\n  5, 6,\n]\n") == Position{3, 4, 5, 6});
    CHECK(read("3\t4\t5\r\n") == Position{3, 4, 5});
    CHECK(read("3\r\n4\r\n\r\n5\r\n") == Position{3, 4, 5});
    CHECK(read("\uFEFF3 4 5") == Position{3, 4, 5});
    CHECK(read("3\u00A04\u00A05") == Position{3, 4, 5});
    CHECK(read("\uFF13\uFF0C\uFF14\uFF0C\uFF15") == Position{3, 4, 5});
    CHECK(read("Homework 2\n\nsize\n3\n4\n5\n") == Position{3, 4, 5});
    CHECK(read("# from lesson 7\n3 4 5  # three piles\n") == Position{3, 4, 5});
    CHECK(read("\"3\",\"4\",\"5\"\n") == Position{3, 4, 5});
    CHECK(read("3.0\n4.0\n5.0\n") == Position{3, 4, 5});
    CHECK(read("0b101 0x1F 010 1_000") == Position{5, 31, 10, 1000});
    CHECK(read("1e9 1.5E+3") == Position{1000000000, 1500});
    CHECK(read("\u06F3 \u0664 \u0967\u0966") == Position{3, 4, 10});
    CHECK(read("0 0 0") == Position{0, 0, 0});
    CHECK(read("[]") == Position{});
    CHECK(read("3,400,500") == Position{3, 400, 500});
    CHECK(read("18446744073709551615 9007199254740993") ==
          Position{18446744073709551615U, 9007199254740993});
    CHECK(read("3\n3 4 5\n", "after-count") == Position{3, 4, 5});
    CHECK(read("1 2\n3 4\n", "all") == Position{1, 2, 3, 4});
    CHECK(read("pile,size\n0,3\n1,4\n2,5\n", "size") == Position{3, 4, 5});
    CHECK(read("0;3\n1;4\n2;5\n", "2") == Position{3, 4, 5});
}

TEST_CASE("wrong or ambiguous text is refused, and the message names the piece") {
    CHECK(refusal_has("3 -4 5", "-4"));
    CHECK(refusal_has("3 4.5", "4.5"));
    CHECK(refusal_has("3 four 5", "four"));
    CHECK(refusal_has("3\n4\nfive\n6\n", "five"));
    CHECK(refusal_has("3 4x 5", "4x"));
    CHECK(refusal_has("18446744073709551616", "18446744073709551616"));
    CHECK(refusal_has("1e400", "1e400"));
    CHECK(refusal_has("1,000", "1,000"));
    CHECK(refusal_has("1,500", "1,500"));
    CHECK(refusal_has("piles 3 4 5\n6\n", "piles"));
    CHECK(refusal_has("3^4", "3^4"));
    CHECK(refusal_has("3\n3 4 5\n", "--take"));
    CHECK_THROWS_AS(read("3\n3 4 5\n"), UnclearTable);
    CHECK(refusal_has("pile,size\n0,3\n1,4\n2,5\n", "--take"));
    CHECK(refusal_has("4\n3 4 5\n", "4", "after-count"));
    CHECK(refusal_has("[3, 4", "["));
    CHECK(refusal_has("3,,5", "missing"));
    CHECK(refusal_has("", "no numbers"));
}

TEST_CASE("a position may be pasted from source code or a problem statement") {
    for (const char* text :
         {"int a[] = {3,4,5};", "int a[3] = {3, 4, 5}; // piles", "Input: nums = [3,4,5]",
          "std::vector<int> a{3, 4, 5};", "a = np.array([3, 4, 5])", "Piles: 3 4 5",
          "\"3 4 5\"\r\n", "```\n3 4 5\n```\n"}) {
        CAPTURE(text);
        CHECK(read(text) == Position{3, 4, 5});
    }
    CHECK(refusal_has("[[1, 2], [3, 4]]", "flat list"));
    CHECK(refusal_has("[3, 4] 5", "after the list"));
}

TEST_CASE("a spreadsheet's padding and text columns change nothing") {
    CHECK(read("size,,\n3,,\n,,\n4,,\n") == Position{3, 4});
    CHECK(read("Results,\nname,\"Pile size\"\n\"Red, dark\",3\n,\nblue,4,\n", "pile size") ==
          Position{3, 4});
    CHECK(read("Homework 2\n0 3\n1 4\n", "2") == Position{3, 4});
    CHECK(read("red 3\nblue 4\n", "2") == Position{3, 4});
}

TEST_CASE("a value that is missing or split in two is never passed over") {
    CHECK(refusal_has("3,5;4,5", "\"3,5\""));
    CHECK(refusal_has("1 000", "\"1 000\""));
    CHECK(refusal_has("1,000,000", "thousands"));
    CHECK(refusal_has("3\n#N/A\n5", "#N/A"));
    CHECK(refusal_has("NaN\n4\n5", "NaN"));
    CHECK(refusal_has("four", "\"four\" is not a number"));
    CHECK(refusal_has("name,size\nred,\nblue,4", "no value", "2"));
    CHECK(refusal_has("name,size\nred,1,500", "3 cells", "size"));
}

TEST_CASE("a note tells of a number that was skipped or may mean something else") {
    CHECK(note_has("Homework 2\n3 4", "Homework 2"));
    CHECK(note_has("1.000 2.000", "\"1.000\" as 1"));
    CHECK(note_has(",4,5", "empty cell"));
    CHECK(note_has("3\n#2 Bob\n5\n", "\"#2\""));
    CHECK(read_position("size\n3\n4").notes.empty());
}

TEST_CASE("a table's row may start with #, and a comment is still a comment") {
    CHECK(read("name,size\nAnna,3\n#2 Bob,3\n", "size") == Position{3, 3});
    CHECK(read("#,size\n1,3\n2,4\n", "size") == Position{3, 4});
    CHECK(read("#,size\n1,3\n2,4\n", "2") == Position{3, 4});
    CHECK(read("name,size\nPile #1,3\nPile #2,4\n", "size") == Position{3, 4});
    CHECK(read("colour,size\n#ff0,3\nred,4\n", "size") == Position{3, 4});
    CHECK(note_has("colour,size\n#ff0,3\nred,4\n", "#ff0,3", "size"));
    CHECK(read("# size of each\nname,size # kg\n# first, the red\nred,3 # a, b\n//\nblue,4#c\n",
               "size") == Position{3, 4});
    CHECK(read("name,size\n# red,3\nblue,4\n", "size") == Position{4});
    CHECK(note_has("name,size\n# red,3\nblue,4\n", "# red,3", "size"));
    for (const char* doubtful : {"#2 Bob", "#red,", "#red,four"})
        CHECK(note_has(fmt::format("name,size\n{}\nblue,4\n", doubtful), doubtful, "size"));
    CHECK(read("name,size,note\n#red,3\n#blue,4 # so, so\n", "size") == Position{3, 4});
    CHECK(read("name,size # piles, week 2\nred,3\n\t# indented\nblue,4\n", "size") ==
          Position{3, 4});
    CHECK(read("name size # a, b\nx 3\ny 4", "size") == Position{3, 4});
    CHECK(read("#version 2\n0 3 # a, b\n1 4", "2") == Position{3, 4});
    CHECK(refusal_has("size\n3\n#N/A\n", "#N/A", "size"));
}

TEST_CASE("a table is read as CSV, with any of the usual delimiters") {
    CHECK(read("name,size\n\"two\nlines, \"\"quoted\"\"\",3\n5\" nail,4\n", "size") ==
          Position{3, 4});
    CHECK(read("\"a;b\",size\nO'Brien,3\n'x, y','4'\n", "size") == Position{3, 4});
    CHECK(read("name;size\nred, dark;3\n(blue [;4\n", "size") == Position{3, 4});
    CHECK(read("name\tsize\nred; dark\t3\n\t4\n", "size") == Position{3, 4});
    CHECK(read("name,size\n't Hart's,3\n'a, \"b\"',4\n", "size") == Position{3, 4});
    CHECK(read("Pile size\n3\n4\n", "pile size") == Position{3, 4});
    for (const char* column : {"size", "2"})
        CHECK(read("| name | size |\n|---|--:|\n| a, b | 3 |\n| c | 4 |\n", column) ==
              Position{3, 4});
    CHECK(refusal_has("name,size\n\"red,3\nblue,4\n", "not closed", "size"));
    CHECK(refusal_has("| name | size |\n|---|---|\n| a | 3 |\n", "--take"));
    CHECK(refusal_has("size,ok\n3,yes\n4,no\n", "--take"));
    CHECK(note_has("name,2024\na,3\nb,3\n", "if it is a header", "2"));
}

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

TEST_CASE("a total is left out only if its name and its value both say so") {
    CHECK(read("name,size\na,3\nb,4\nGrand Total,7\n", "size") == Position{3, 4});
    CHECK(note_has("name,size\na,3\nb,4\nGrand Total,7\n", "sum of the others", "size"));
    CHECK(read("a = 3\nb = 4\nsum = 7") == Position{3, 4});
    CHECK(read("id,name,size\n1,Anna,3\n2,Bob,4\n3,Total,7\n", "size") == Position{3, 4});
    CHECK(read("name,size\nBob,3\nTotal Recall,3\n", "size") == Position{3, 3});
    CHECK(note_has("id,size\n1,3\n2,4\n,7\n", "sum of the others", "size"));
    CHECK(read("A,B,Total\n3,4,7") == Position{3, 4});
    for (const char* last : {",7", "Summe,7"}) {
        const std::string text = fmt::format("name,size\na,3\nb,4\n{}\n", last);
        CHECK(read(text, "size") == Position{3, 4, 7});
        CHECK(note_has(text, "sum of the others", "size"));
    }
    CHECK(read("name,size\na,3\nTotal,9\n", "size") == Position{3, 9});
    CHECK(note_has("name,size\na,3\nTotal,9\n", "Total", "size"));
    CHECK(note_has("name,size\na,3\nSubtotal,3\nb,4\n", "Subtotal", "size"));
}

TEST_CASE("a first number that counts the rest is noted, unless the row was typed") {
    CHECK(read("3\n1\n2\n3\n") == Position{3, 1, 2, 3});
    CHECK(note_has("3\n1\n2\n3\n", "--take after-count, or --cases sizes"));
    CHECK(read_position("3 2 4 7\n", {.source = "a.txt"}).doubt.value().readings() ==
          std::vector<Reading>{{"after-count"}});
    CHECK_FALSE(read_position("3 2 4 7").doubt);
    CHECK(note_has("2\n3\n1 2 3\n2\n4 1\n", "--cases counted", "all"));
}

TEST_CASE("a judge's file is read as its cases") {
    using enum CaseForm;
    using Positions = std::vector<Position>;
    const auto cases = [](std::string_view text, CaseForm form) {
        const auto found = read_position(text, {.reading = {.cases = form}}).cases;
        Positions all;
        for (std::size_t index = 0; index < found->size(); ++index)
            all.push_back(found->position(index));
        return all;
    };
    CHECK(cases("2\n3\n1 2 3\n2\n4 1\n", counted) == Positions{{1, 2, 3}, {4, 1}});
    CHECK(cases("Input:\r\n2\r\n0\r\n2 1 000\r\n\r\nOutput:\r\nsecond\r\n", counted) ==
          Positions{{}, {1, 0}});
    CHECK(cases("3\n6\n7\n8\n", sizes) == Positions{{6}, {7}, {8}});
    CHECK(cases("1 1 1\n\n[1, 4]\n[]\n5", lines) == Positions{{1, 1, 1}, {1, 4}, {}, {5}});

    using doctest::Contains;
    CHECK_THROWS_WITH_AS(cases("2\n3\n1 2 3\n2\n4\n", counted),
                         Contains("case 2, after 1 of its 2 piles"), BadInput);
    CHECK(read_position("2\n3\n1 2\n2\n1 5\n", {.reading = {.cases = counted}})
              .notes.at(0)
              .ends_with("case 1 takes 2 lines to reach its count of 3"));
    CHECK_THROWS_WITH_AS(cases("2\n2\n1 2 1\n5\n", counted), Contains("case 1 has 2 piles"),
                         BadInput);
    CHECK_THROWS_WITH_AS(cases("1\n6\n7\n", sizes), Contains("\"7\" comes after case 1"), BadInput);
    CHECK_THROWS_WITH_AS(cases("1e19\n6\n", sizes), Contains("before case 2"), BadInput);
    CHECK_THROWS_WITH_AS(cases("1 2\n3 x\n", lines), Contains("line 2"), BadInput);
}

TEST_CASE("no message advises --take all for what may be cases") {
    CHECK(refusal_has("2\n3\n1 2 3\n2\n4 1\n", "--cases counted"));
    CHECK(refusal_has("2\n3\n1 2 3\n2\n4 1\n", "--cases counted", "after-count"));
    CHECK(refusal_has("1 1 1\n1 4\n", "--cases lines"));
    for (const char* text : {"2\n3\n1 2 3\n2\n4 1\n", "1 1 1\n1 4\n", "3\n3 4 5\n"}) {
        for (const char* take : {"", "after-count", "size"})
            CHECK_FALSE(refusal_has(text, "--take all", take));
    }
}

TEST_CASE("UTF-16 and Windows-1252 read as UTF-8 does") {
    using namespace std::string_view_literals;
    CHECK(read("\xFF\xFE\x33\0 \0\x34\0\n\0"sv) == Position{3, 4});
    CHECK(read("\xFE\xFF\0\x33\0 \0\x34"sv) == Position{3, 4});
    CHECK(read("3\0 \0\x34\0"sv) == Position{3, 4});
    CHECK(read("\0\x33\0 \0\x34"sv) == Position{3, 4});
    CHECK(read("Gr\xF6\xDF\x65\n3\n", "Größe") == Position{3});
}

TEST_CASE("a character may lie across two blocks of a long file") {
    for (std::size_t spaces = 65'530; spaces < 65'540; ++spaces) {
        CHECK(read("1" + std::string(spaces, '\n') +
                   "７\n\xA0"
                   "2") == Position{1, 7, 2});
    }
}

TEST_CASE("an error in a file names the file and the line") {
    CHECK_THROWS_WITH(read_position("3\r\n4\r\n-2\r\n", {.source = "piles.txt"}),
                      "piles.txt:3: \"-2\" is negative; a pile holds 0 or more stones");
}

TEST_CASE("endless input is refused at the first limit that it crosses") {
    using doctest::Contains;
    CHECK_THROWS_WITH_AS(read_endless("1\n"), Contains("line 10000001"), BadInput);
    for (const char* nothing : {" ", "\n", "\r\n", "# no piles\n"})
        CHECK_THROWS_WITH_AS(read_endless(nothing), Contains("16 MiB with no number"), BadInput);
    CHECK_THROWS_WITH_AS(read_endless("1"), Contains("64 KiB"), BadInput);
    CHECK_THROWS_WITH_AS(read_endless("y\n"), Contains("not a number"), BadInput);
    CHECK_THROWS_WITH_AS(read_endless({"\0", 1}), Contains("not text"), BadInput);
}

TEST_CASE("any position that is written out reads back") {
    CHECK(holds([](Count first, Position piles) {
        piles.push_back(first);
        for (const char* separator : {" ", ", ", ";", "\t", "\n", "\r\n"}) {
            RC_ASSERT(read(fmt::format("{}", fmt::join(piles, separator))) == piles);
        }
        RC_ASSERT(read(fmt::format("a = [{}]", fmt::join(piles, ","))) == piles);
        RC_ASSERT(read(fmt::format("{:#x}", fmt::join(piles, " "))) == piles);
        RC_ASSERT(read(fmt::format("size\n{:#b}", fmt::join(piles, "\n")), "size") == piles);
    }));
}

TEST_CASE("any text gives some piles or BadInput, unless it has an empty list") {
    CHECK(holds([] {
        const auto text = *rc::gen::resize(14, rc::gen::container<std::string>(rc::gen::elementOf(
                                                   std::string("00123 ,;\t\n[]()=:\"#.e-a\xFF"))));
        const auto take = *rc::gen::element<std::string>("", "all", "1", "2", "a");
        try {
            const bool has_piles = !read(text, take).empty();
            RC_ASSERT(has_piles || text.find_first_of("[(") != std::string::npos);
        } catch (const BadInput& error) {
            RC_ASSERT(!std::string_view(error.what()).empty());
        }
    }));
}

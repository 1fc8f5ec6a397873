#include "core/input/position_reader.hpp"

#include <doctest/doctest.h>
#include <fmt/ranges.h>
#include <rapidcheck.h>

#include <iostream>
#include <streambuf>

#include "core/base/error.hpp"
#include "tests/core/formats/reading.hpp"

using namespace nimstep::input;

using namespace nimstep;
using namespace nimstep::test;

namespace {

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

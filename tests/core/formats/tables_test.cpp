#include "tests/core/formats/reading.hpp"

namespace nimstep::test {

TEST_CASE("a spreadsheet's padding and text columns change nothing") {
    CHECK(read("size,,\n3,,\n,,\n4,,\n") == Position{3, 4});
    CHECK(read("Results,\nname,\"Pile size\"\n\"Red, dark\",3\n,\nblue,4,\n", "pile size") ==
          Position{3, 4});
    CHECK(read("Homework 2\n0 3\n1 4\n", "2") == Position{3, 4});
    CHECK(read("red 3\nblue 4\n", "2") == Position{3, 4});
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

}  // namespace nimstep::test

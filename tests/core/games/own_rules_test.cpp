// Ranges, the other ending, rules in Lua, and guesses.

#include <thread>

#include "core/games/graph/graph_game.hpp"
#include "core/games/grundy/guess.hpp"
#include "core/games/grundy/rule_text.hpp"
#include "core/games/script/work_time.hpp"
#include "core/lessons/catalog.hpp"
#include "tests/core/games/search.hpp"

namespace nimstep::test {

using namespace games;

namespace {

Rule options_rule(std::string_view body) {
    return script_rule(fmt::format("function options(n)\n{}\nend", body));
}

Rule taking_when(std::string_view test) {
    return options_rule(fmt::format(
        "local t = {{}} for k = 1, n do if {} then t[#t + 1] = n - k end end return t", test));
}

Position table_of(const Rule& rule, Count last) {
    const GrundyTable table(rule, last);
    Position values;
    for (Count pile = 0; pile <= last; ++pile) values.push_back(table[pile]);
    return values;
}

SharedGame game_under(std::string_view lesson, Position piles, const Rule& rule) {
    return lessons::lesson_named(lesson).game(Piles(std::move(piles)), std::array{rule});
}

/// A split's other parts become the last piles.
Search::Moves in_any_pile(const std::function<std::vector<Position>(Count)>& options) {
    return [options](const Position& piles) {
        std::set<Position> found;
        for (std::size_t i = 0; i < piles.size(); ++i) {
            for (const Position& parts : options(piles[i])) {
                Position next = piles;
                next[i] = parts.front();
                next.insert(next.end(), parts.begin() + 1, parts.end());
                found.insert(next);
            }
        }
        return found;
    };
}

Search::Moves taking(const std::function<bool(Count)>& is_allowed) {
    return in_any_pile([is_allowed](Count pile) {
        std::vector<Position> left;
        for (Count k = 1; k <= pile; ++k) {
            if (is_allowed(k)) left.push_back({pile - k});
        }
        return left;
    });
}

std::vector<std::string> claims_about(const Rule& rule, Count last) {
    std::vector<std::string> claims;
    for (const Guess& guess : guess_patterns(GrundyTable(rule, last), last)) {
        CHECK(guess.holds_up_to == last);
        claims.push_back(guess.claim);
    }
    return claims;
}

void check_stopped(std::string_view body, std::string_view words) {
    INFO(body);
    check_refused([&] { GrundyTable(options_rule(body), 5); }, words);
}

}  // namespace

TEST_CASE("a range agrees with search, under either ending") {
    for (Count least = 1; least < 5; ++least) {
        for (Count most = least; most < 8; ++most) {
            for (const char* const ending : {"", "misere:"}) {
                const Rule rule = read_rule(fmt::format("{}subtract:{}..{}", ending, least, most));
                INFO(rule_text(rule));
                Search search(taking([&](Count k) { return least <= k && k <= most; }),
                              rule.misere);
                for (Count pile = 0; pile < 30; ++pile)
                    search.check(*game_under("grundy", {pile}, rule));
                for (Count pile = 0; pile < 15 && !rule.misere; ++pile)
                    search.check(*game_under("sum", {pile, 9}, rule));
            }
        }
    }
}

TEST_CASE("several ranges have the values of their amounts, tried one by one") {
    CHECK(table_of(read_rule("subtract:1..3,7"), 1500) ==
          table_of(taking_when("k <= 3 or k == 7"), 1500));
    CHECK(table_of(read_rule("subtract:5..60,200..1100"), 1500) ==
          table_of(taking_when("k >= 5 and k <= 60 or k >= 200 and k <= 1100"), 1500));
    CHECK(read_rule("subtract: 7, 2..3, 1..2, 4").name == "subtract:1..4,7");
    check_refused([] { read_rule("subtract:9..3"); }, "runs backwards");
    check_refused([] { read_rule("subtract:0..3"); }, "from 1 up");
}

TEST_CASE("a range with ends of 10^9 answers any pile by its formula") {
    const Rule rule = read_rule("subtract:400000000..1000000000");
    // The period is 1.4 × 10^9, and each value lasts for 4 × 10^8 piles.
    CHECK(GrundyTable(rule, 0)[14'000'000'000'000'000'000U + 1'399'999'999] == 3);
    const Move move = game_under("grundy", {2'799'999'999}, rule)->solve().move.value();
    CHECK(move.only().leaves == 1'799'999'999);
}

TEST_CASE("where the last move loses, one pile agrees with search under every kind of rule") {
    for (const char* const name : {"nim", "squares", "subtract:2,5", "octal:0.312", "kayles",
                                   "dawson", "grundy", "lasker"}) {
        INFO(name);
        const Rule normal = read_rule(name);
        Search search(in_any_pile([&](Count pile) {
                          std::vector<Position> left;
                          for (const Option& option : normal.options(pile, 1000))
                              left.push_back(option.parts());
                          return left;
                      }),
                      true);
        const SharedGame first =
            game_under("grundy", {0}, read_rule(fmt::format("misere:{}", name)));
        for (Count pile = 0; pile < 9; ++pile) {
            const SharedGame game = first->with_piles(Piles({pile}));
            search.check(*game);
            for (const Move& move : game->gentle_moves(0)) search.check(*game->after(move));
        }
    }
}

TEST_CASE("the published values of two rules that are not built in") {
    // Yale CS474, practice exam of 2021.
    const Position misere = table_of(read_rule("misere:subtract:1,4,5"), 16);
    for (Count pile = 0; pile <= 16; ++pile)
        CHECK((misere[pile] == 0) == (pile == 1 || pile == 3 || pile == 9 || pile == 11));
    // CGSuite's GameHeapTest: take any number but 2, 3 or 7.
    const Position values{0, 1, 0, 1, 2, 3, 2, 3, 4, 5, 4, 5, 6, 7, 6, 7, 8, 9, 8, 9, 10};
    CHECK(table_of(taking_when("k ~= 2 and k ~= 3 and k ~= 7"), 20) == values);
    CHECK(table_of(read_rule("subtract:1,4..6,8..1000000000"), 20) == values);
}

TEST_CASE("a script's splits, into any number of parts, agree with search" *
          doctest::test_suite("slow")) {
    const Rule rule = options_rule(R"(local t = {}
        for k = 2, n do
          if n % k == 0 then local parts = {} for i = 1, k do parts[i] = n // k end t[#t + 1] = parts end
        end
        return t)");
    Search search(in_any_pile([](Count pile) {
        std::vector<Position> left;
        for (Count k = 2; k <= pile; ++k) {
            if (pile % k == 0) left.emplace_back(k, pile / k);
        }
        return left;
    }));
    for (const Position& piles : all_lists(2, 10)) {
        if (!piles.empty()) search.check(*game_under("sum", piles, rule));
    }
}

TEST_CASE("a script has no way out") {
    for (const char* const name :
         {"io",        "os",           "package",      "require",        "load",
          "loadfile",  "dofile",       "debug",        "coroutine",      "pcall",
          "xpcall",    "setmetatable", "getmetatable", "collectgarbage", "print",
          "_G",        "math.random",  "string.dump",  "string.find",    "string.format",
          "('').dump", "('').rep"})
        CHECK(refusal_of([&] {
                  GrundyTable(options_rule(fmt::format("assert({} == nil) return {{}}", name)), 1);
              }) == "");
    check_stopped("return {#tostring({})}", "number or string expected");
    check_refused([] { script_rule("\x1BLuaT"); }, "never bytecode");
}

TEST_CASE("a script that goes on, or grows, is stopped, and the message says which") {
    check_stopped("while true do end",
                  "your rule:2: options(0) ran past the limit of 50 million instructions");
    check_refused([] { script_rule("\nwhile true do end"); },
                  "your rule:2: the rule ran past the limit");
    check_stopped("local t = {} for i = 1, 1e9 do t[i] = i end", "64 MiB of memory");
    check_stopped("local s = 'a' while true do s = s .. s end", "64 KiB in a string");
    check_stopped("table.move({}, 1, 1 << 60, 2)", "instructions");
    check_stopped("return 1 + options(n)", "stack overflow");
    const Rule counting = script_rule("function moves(p) return {{p[1] + 1}} end");
    check_refused([&] { game_under("graph", {0}, counting); }, "limit of 1 million positions");
    check_refused([&] { game_under("graph", {weight(63)}, counting); },
                  "Lua's integers are signed");
    check_refused([&] { game_under("graph", {weight(63) - 1}, counting); }, "negative");
    check_refused(
        [] { game_under("graph", {0}, script_rule("function moves(p) return {{1 - p[1]}} end")); },
        "cycle, 0 -> 1 -> 0");
    check_refused([] { GrundyTable(options_rule("return {}"), 1'000'001); },
                  "the limit is 1000000");
}

TEST_CASE("a script whose single instructions are slow is stopped") {
    // Each call of next passes over all the emptied places.
    check_stopped(R"(
        local t = {}
        for i = 1, 1e6 do t[i] = i end
        for i = 1, 1e6 do t[i] = nil end
        while true do next(t) end)",
                  "ran past the limit on time");
}

TEST_CASE("a script pays for each time that full memory is searched for garbage") {
    // The strings leave under 3 MiB, and the loop throws away 60 MiB. That takes over 20 searches,
    // at 4 million instructions each. The rest comes to under 10 million.
    const auto holding = [](int strings) {
        return fmt::format(R"(
            local text, kept = 'a', {{}}
            for i = 1, 15 do text = text .. text end
            for i = 1, {} do kept[i] = text .. i end
            for i = 1, 60 * 32 do local thrown = text .. i end
            return {{}})",
                           strings);
    };
    check_stopped(holding(61 * 32), "limit of 50 million instructions");
    CHECK(GrundyTable(options_rule(holding(32)), 0)[0] == 0);
}

TEST_CASE("work is timed without its pauses") {
    using namespace std::chrono_literals;
    const auto total_of = [](std::initializer_list<WorkTime::Duration> laps) {
        WorkTime time;
        for (const WorkTime::Duration lap : laps) {
            time.add_to_lap(lap / 2);
            time.add_to_lap(lap / 2);
            time.end_lap();
        }
        return time.total();
    };
    // The first lap has none before it to bear it out.
    CHECK(total_of({2s, 2s, 2s, 2s}) == 6s);
    CHECK(total_of({2ms, 1h, 2ms, 1h, 2ms}) == 8ms);
    CHECK(total_of({1h, 2ms}) == 2ms);
}

TEST_CASE("a pause of the whole program, as by Ctrl-Z, does not count against a script") {
    using namespace std::chrono_literals;
    int checks = 0;
    const auto pause_once = [&] {
        if (++checks == 20) std::this_thread::sleep_for(3500ms);
        return false;
    };
    const Rule rule = options_rule("for i = 1, 1e5 do end return n > 0 and {n - 1} or {}");
    CHECK(GrundyTable(rule, 1, {pause_once})[1] == 1);
    CHECK(checks > 20);
}

TEST_CASE("a result of the wrong kind is refused, with the pile that gave it") {
    check_stopped("return n == 3 and {3} or {}", "options(3) gave 3, which is not smaller than 3");
    check_stopped("return n == 3 and {{1, 4}} or {}", "options(3) gave 4, which is not smaller");
    check_stopped("return n == 3 and {n / 2} or {}", "1.5, which is not an exact whole number");
    check_stopped("return {n - 1}", "options(0) gave -1, which is negative");
    check_stopped("return n == 1 and {'0'} or {}", "a string where a whole number belongs");
    check_stopped("return n == 2 and {[0] = true} or {}", "a gap or a named entry");
    check_stopped("", "options(0) gave nil");
    check_stopped("\nreturn nothing.here", "your rule:3: attempt to index a nil value");
    check_refused([] { script_rule("\n\nfunction options(n"); }, "your rule:3: ");
    check_refused([] { script_rule("local function options(n) end"); },
                  "must define function options(n)");
}

TEST_CASE("a slow script answers the piles that are asked for, and a script can be cancelled") {
    const Rule doubling =
        options_rule("for i = 1, 1 << (n // 2) do end return n > 0 and {n - 1} or {}");
    CHECK(GrundyTable(doubling, 7)[7] == 1);
    CHECK_THROWS_AS(GrundyTable(options_rule("while true do end"), 1,
                                {[calls = 0]() mutable { return ++calls > 3; }}),
                    Cancelled);
}

TEST_CASE("a rule's text reads back as the rule, and its comment cannot colour a lesson") {
    for (const char* const text : {"misere:subtract:1..3", "graph:0-1,1-2,9",
                                   "lua:\n-- Mine.\nfunction options(n) return {} end"})
        CHECK(rule_text(read_rule(text)) == text);
    CHECK(in_words(read_rule("lua:-- Halve it. By me\nfunction options(n) end")) == "halve it");
    CHECK(in_words(read_rule("lua:-- [odd:Win]\nfunction options(n) end")) ==
          "make a move that your rule lists");
}

TEST_CASE(
    "guesses find the known patterns, and none is made where there is a proof or no pattern") {
    using Claims = std::vector<std::string>;
    CHECK(claims_about(taking_when("k <= 3"), 40) ==
          Claims{"a pile of n is lost when n % 4 is 0", "the table repeats with period 4"});
    CHECK(claims_about(taking_when("2 * k <= n"), 100) ==
          Claims{"the lost piles are the powers of 2, less 1",
                 "where 2 divides n, a pile of n has the value n / 2"});
    CHECK(claims_about(taking_when("true"), 40) ==
          Claims{"the only lost pile is 0", "a pile of n has the value n"});
    CHECK(claims_about(taking_when("n % k == 0"), 100).back() ==
          "from pile 1 on, the value is how often 2 divides the pile + 1");
    CHECK(claims_about(taking_when("n - k > 0 and n % (n - k) == 0"), 100).back() ==
          "the value is the count of the pile's prime factors");
    CHECK(claims_about(read_rule("kayles"), 500).empty());
    CHECK(claims_about(read_rule("squares"), 500).empty());
    CHECK(claims_about(taking_when("k <= 3"), 8).empty());
}

TEST_CASE("a guess names the few piles that have a rare value, and how one leads to the next") {
    // The next lost pile is the first that cannot come down to the last.
    CHECK(claims_about(taking_when("3 * (n - k) >= n"), 200).front() ==
          "a pile is lost at 0, 1, 4 and on, by n → 3n + 1");
    // A pile alternates with the one below it, unless it can also move to the pile two below.
    CHECK(claims_about(taking_when("k == 1 or k == 2 and (n == 10 or n == 41 or n == 70)"), 200)
              .back() == "the value 2 comes only at 10, 41 and 70");
}

TEST_CASE("a slip from another language is told how Lua says it, and no second list is dropped") {
    check_stopped("if n != 0 then return {0} end return {}", "Lua writes != as ~=");
    check_stopped("if n > 0 && true then return {0} end return {}", "Lua writes && as and");
    check_stopped("n += 1", "Lua has no +=");
    check_stopped("return [0]", "Lua writes a list as {1, 2}");
    check_stopped("local t = {n} return t[0] > 0 and {} or {}", "lists start at 1");
    check_stopped("print(n)", "a rule cannot print");
    check_stopped("return {}, {}", "returned 2 values");
}

}  // namespace nimstep::test

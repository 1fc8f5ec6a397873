// Exercises on the walkthrough's own Python listing.

#include <algorithm>
#include <array>

#include "core/lessons/catalog.hpp"
#include "core/lessons/shared/pictures.hpp"
#include "core/practice/drills.hpp"

namespace nimstep::practice::drill {
using namespace games;
using namespace trace;
namespace {

/// A piece of one line, and two things that would be wrong in its place.
struct Spot {
    std::string_view tag;
    std::string_view right;
    std::array<std::string_view, 2> wrong;
    std::string_view reason;
};

constexpr std::array<Spot, 6> spots{{
    {"start",
     "nim_sum = 0",
     {"nim_sum = 1", "nim_sum = piles[0]"},
     "only 0 leaves the piles' XOR as it is"},
    {"fold",
     "nim_sum ^ p",
     {"nim_sum + p", "nim_sum | p"},
     "only XOR lets two 1s in a column cancel"},
    {"verdict",
     "nim_sum == 0",
     {"nim_sum != 0", "nim_sum % 2 == 0"},
     "there is no winning move only when every column is even"},
    {"target",
     "p ^ nim_sum",
     {"p - nim_sum", "p & nim_sum"},
     "the target flips the pile's bit in each odd column"},
    {"test", "target < p", {"target > p", "target != p"}, "a move can only make a pile smaller"},
    {"return",
     "i, target",
     {"i, p - target", "i, nim_sum"},
     "the target is how many stones to leave"},
}};

constexpr std::string_view purpose =
    "It should return a pile's index and how many stones to leave in it.";

Listing python_listing() {
    const Step opening = lessons::lesson_named("nim").build(Piles()).at(0);
    return opening.panel<CodePanel>()->listings->in(Language::python);
}

std::size_t line_of(const Spot& spot) { return python_listing().line_number(spot.tag).value(); }

std::string source_with(const Spot& spot, std::string_view piece) {
    const Listing listing = python_listing();
    std::string source;
    for (CodeLine line : listing.lines()) {
        if (line.tag == spot.tag)
            line.text.replace(line.text.find(spot.right), spot.right.size(), piece);
        source += line.text + '\n';
    }
    return source;
}

/// The question is about Python, whichever language the lessons are shown in.
std::vector<Panel> panels(const std::string& source, const Piles& piles) {
    const Listing shown(source);
    const CodePanel code{
        .listings = std::make_shared<const Listings>(Listings{{shown, shown, shown}}),
        .result = say("returns: pile, stones to leave")};
    return {code, lessons::stones_of(piles), lessons::columns_of(piles)};
}

/// A step of the walkthrough that runs the spot's line.
std::string step_on(const Spot& spot, const Piles& piles) {
    const Trace trace = lessons::lesson_named("nim").build(piles);
    return trace.id_at(trace.next_on_line(spot.tag, 0).value());
}

Exercise about_code(const Spot& spot, std::string_view piece, Random& random) {
    const Piles piles = lessons::lesson_named("nim").random_piles(random, Outcome::won);
    return {.given = std::string(purpose),
            .code = source_with(spot, piece),
            .posed = panels(source_with(spot, piece), piles),
            .solved = panels(source_with(spot, spot.right), piles),
            .subject = std::string(spot.tag),
            .position = piles.position(),
            .step = step_on(spot, piles)};
}

}  // namespace

Exercise fill_in_a_line(Random& random) {
    const Spot& spot = spots.at(random_index(random, spots.size()));
    const std::size_t line = line_of(spot);
    Exercise exercise = about_code(spot, "______", random);
    std::vector<std::string> choices(spot.wrong.begin(), spot.wrong.end());
    const Count right = random_between(random, 0, choices.size());
    choices.emplace(choices.begin() + static_cast<std::ptrdiff_t>(right), spot.right);
    exercise.question = {.ask = say("What belongs in the gap on [focus:line {}]?", line),
                         .form = AnswerForm::choice,
                         .choices = choices,
                         .accepted = {right},
                         .otherwise = fmt::format("Remember that {}.", spot.reason)};
    exercise.answer = fmt::format("{}: {}.", spot.right, spot.reason);
    return exercise;
}

Exercise find_the_bug(Random& random) {
    const Spot& spot = spots.at(random_index(random, spots.size()));
    const std::string_view bug = spot.wrong.at(random_index(random, 2));
    const std::size_t line = line_of(spot);
    Exercise exercise = about_code(spot, bug, random);
    exercise.question = {
        .ask = say("One line of this code is wrong. [focus:What is its number?]"),
        .accepted = {line},
        .otherwise = "That is not the one. Follow the code on 3 4 5, which should give 0, 1."};
    exercise.answer = fmt::format("Line {} needs {}: {}.", line, spot.right, spot.reason);
    return exercise;
}

void keep_answers_apart(std::span<Exercise* const> exercises) {
    for (const Spot& spot : spots) {
        const auto asks = [&](const Exercise* exercise) {
            return !exercise->code.empty() && exercise->subject == spot.tag;
        };
        if (std::ranges::none_of(exercises, asks)) continue;
        for (Exercise* const other : exercises) {
            const std::size_t at = other->code.find(spot.right);
            if (at == std::string::npos) continue;
            other->code.replace(at, spot.right.size(), "...");
            other->given =
                fmt::format("{} What other exercises ask is left out, as three dots.", purpose);
        }
    }
}

}  // namespace nimstep::practice::drill

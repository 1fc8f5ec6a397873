#include "core/practice/sheet.hpp"

#include <algorithm>
#include <array>

#include "core/input/number.hpp"
#include "core/practice/drills.hpp"

namespace nimstep::practice {
namespace {

/// Eight columns, which leave room to write in.
constexpr Count largest_own_number = 255;
constexpr std::size_t most_own_tasks = 100;

Exercise move_to_find(const Position& position) {
    const Piles piles(position);
    if (piles.nim_sum() == 0)
        throw BadInput("{} is lost, so it has no winning move", with_commas(position));
    return drill::winning_size_of(piles);
}

std::vector<std::string_view> words_of(std::string_view text) {
    std::vector<std::string_view> words;
    for (const std::string_view part : split(text, ',')) {
        for (const std::string_view word : split(part, ' ')) {
            if (!word.empty()) words.push_back(word);
        }
    }
    return words;
}

Count own_number(const OwnDrill& drill, std::string_view word) {
    const bool in_binary = drill.id == "read-binary";
    if (in_binary && word.find_first_not_of("01") != std::string_view::npos)
        throw BadInput("{} is not binary; write it in 0s and 1s, as in 1011", in_quotes(word));
    const Count number = input::parse_count((in_binary ? "0b" : "") + std::string(word));
    if (number < 1 || number > largest_own_number)
        throw BadInput("{} is not from 1 to {}, as a sheet's numbers are", in_quotes(word),
                       largest_own_number);
    return number;
}

/// "3 4 5, 1 2 3" might be two positions or one.
bool mixes_commas_and_spaces(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ',');
    return parts.size() > 1 && std::ranges::any_of(parts, [](std::string_view part) {
               return words_of(part).size() > 1;
           });
}

std::vector<Position> positions_in(const OwnDrill& drill, std::string_view text) {
    std::vector<Position> positions;
    for (const std::string_view part : split(text, ';')) {
        Position numbers;
        for (const std::string_view word : words_of(part))
            numbers.push_back(own_number(drill, word));
        if (drill.most == 1) {
            for (const Count number : numbers) positions.push_back({number});
        } else if (!numbers.empty()) {
            if (numbers.size() < drill.fewest || numbers.size() > drill.most ||
                mixes_commas_and_spaces(part)) {
                throw BadInput(
                    "{} is not one exercise of {} numbers; put ; between two, as in \"{}\"",
                    in_quotes(part.substr(part.find_first_not_of(' '))),
                    drill.most == 2 ? "2" : fmt::format("{} to {}", drill.fewest, drill.most),
                    drill.example);
            }
            positions.push_back(numbers);
        }
    }
    return positions;
}

}  // namespace

void Sheet::add_drawn(const Syllabus& syllabus, std::size_t count, std::uint64_t from_seed) {
    if (count == 0) return;
    seed = from_seed;
    for (Task& task : worksheet(syllabus, from_seed, count)) tasks.push_back(std::move(task));
}

std::span<const OwnDrill> own_drills() {
    using namespace drill;
    // clang-format off
    static constexpr auto all = std::to_array<OwnDrill>({
        {"write-binary", "To binary", "6 13 22", 1, 1, [](const Position& p) { return write_binary_of(p[0]); }},
        {"read-binary", "From binary", "101 1110", 1, 1, [](const Position& p) { return read_binary_of(p[0]); }},
        {"xor", "XOR", "5 3; 12 10", 2, 2, [](const Position& p) { return xor_of(p[0], p[1]); }},
        {"nim-sum", "Nim-sum", "3 4 5; 2 7 9", 2, 6, [](const Position& p) { return nim_sum_of(Piles(p)); }},
        {"nim-verdict", "Who wins", "1 2 3; 3 5 7", 2, 6, [](const Position& p) { return nim_verdict_of(Piles(p)); }},
        {"winning-size", "The move", "3 4 5; 13 6 8", 2, 6, move_to_find},
    });
    // clang-format on
    return all;
}

std::vector<Task> own_tasks(const OwnDrill& drill, std::string_view text) {
    const std::vector<Position> positions = positions_in(drill, text);
    if (positions.size() > most_own_tasks)
        throw BadInput("that is {} exercises of one kind, and the limit is {}", positions.size(),
                       most_own_tasks);
    std::vector<Task> tasks;
    for (const Position& position : positions)
        tasks.push_back(
            {&*std::ranges::find(drills(), drill.id, &Drill::id), drill.make(position)});
    return tasks;
}

std::vector<Task> read_own_tasks(std::string_view text) {
    const std::string_view id = text.substr(0, text.find(':'));
    std::vector<std::string> ids;
    for (const OwnDrill& drill : own_drills()) {
        ids.emplace_back(drill.id);
        if (drill.id != id) continue;
        std::vector<Task> tasks =
            own_tasks(drill, text.substr(std::min(id.size() + 1, text.size())));
        if (tasks.empty()) throw BadInput("give its numbers too, as in '{}:{}'", id, drill.example);
        return tasks;
    }
    throw BadInput("{}", unknown_name("kind of exercise", id, ids));
}

}  // namespace nimstep::practice

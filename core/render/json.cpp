#include "core/render/json.hpp"

#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>
#include <optional>

#include "core/games/grundy/guess.hpp"

namespace nimstep::render {
using namespace games;
using namespace trace;
namespace {

using Json = nlohmann::ordered_json;

Json or_null(std::optional<std::size_t> number) { return number ? Json(*number) : Json(); }

Json variables_json(const Step& step, Language language) {
    Json variables = Json::object();
    if (const auto* const code = step.panel<CodePanel>()) {
        for (const Variable& variable : code->variables) {
            if (const auto value = variable.value_in(language)) variables[variable.name] = *value;
        }
    }
    return variables;
}

template <typename Numbers>
void write_numbers(const Sink& sink, const Numbers& numbers, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
        if (i > 0) sink(",");
        sink(fmt::format_int(numbers[i]).c_str());
    }
}

void write_move(const Sink& sink, const lessons::Lesson& lesson, const Game& game,
                const Move& move) {
    const Change& first = move.changes.front();
    sink(fmt::format(R"({{"index":{},"leaves":{})", first.index, Json(game.left_by(first)).dump()));
    if (lesson.kind.tells_position_after) {
        const Piles after = game.after(move)->piles();
        sink(R"(,"after":[)");
        write_numbers(sink, after, after.size());
        sink("]");
    }
    sink("}");
}

}  // namespace

std::string lessons_json(std::span<const lessons::Lesson> lessons) {
    // A script may go by a lesson's place in the array, so those of a later release come last.
    std::multimap<int, std::size_t> by_release;
    for (std::size_t i = 0; i < lessons.size(); ++i) by_release.emplace(lessons[i].release, i);
    Json all = Json::array();
    for (const auto& [release, index] : by_release) {
        const lessons::Lesson& lesson = lessons[index];
        all.push_back({{"name", lesson.name},
                       {"number", index + 1},
                       {"title", lesson.title},
                       {"teaches", lesson.teaches},
                       {"position", lesson.takes_position() ? Json(lesson.example) : Json()}});
    }
    return all.dump() + '\n';
}

void write_solution_json(const Sink& sink, const lessons::Lesson& lesson, const Game& game,
                         const std::optional<std::vector<Move>>& all) {
    const Piles& piles = game.piles();
    const Solution solution = game.solve();
    sink(fmt::format(R"({{"lesson":{},"position":[)", Json(lesson.name).dump()));
    write_numbers(sink, piles, piles.size());
    sink(fmt::format(R"(],"first_player_wins":{},"nim_sum":{},"move":)", solution.first_player_wins,
                     solution.nim_sum));
    solution.move ? write_move(sink, lesson, game, *solution.move) : sink("null");
    if (all) {
        sink(R"(,"moves":[)");
        for (const Move& move : *all) {
            if (&move != all->data()) sink(",");
            write_move(sink, lesson, game, move);
        }
        sink("]");
    }
    sink("}\n");
}

void write_values_json(const Sink& sink, const GrundyTable& table, Count upto) {
    sink(fmt::format(R"({{"rule":{},"values":[)", Json(table.rule().name).dump()));
    write_numbers(sink, table, as_index(upto + 1));
    const auto period = period_proved_by(table, upto);
    sink(period ? fmt::format(R"(],"period":{},"preperiod":{})", period->length, period->start)
                : R"(],"period":null,"preperiod":null)");
    Json guesses = Json::array();
    for (const auto& [kind, claim, last] : guess_patterns(table, upto))
        guesses.push_back({{"kind", guess_names[kind]}, {"claim", claim}, {"holds_up_to", last}});
    if (!guesses.empty()) sink(R"(,"guesses":)" + guesses.dump());
    sink("}\n");
}

std::string step_json(const Trace& trace, std::size_t index, Language language) {
    const Step step = trace.at(index);
    const Json object{{"step", index + 1},
                      {"id", step.place.id},
                      {"chapter", step.place.chapter_id},
                      {"line", or_null(step.line_number(language))},
                      {"pointer", or_null(step.pointer)},
                      {"vars", variables_json(step, language)},
                      {"say", plain_text(step.narration)}};
    return object.dump() + '\n';
}

}  // namespace nimstep::render

#include "core/public/nimstep/nimstep.hpp"

#include <stdexcept>

#include "core/games/grundy/rule_text.hpp"
#include "core/input/position_reader.hpp"
#include "core/lessons/catalog.hpp"

namespace nimstep {
using namespace games;
using namespace lessons;
using namespace trace;

struct Walkthrough::Data {
    const Lesson* lesson;
    SharedGame game;
    Trace trace = lesson->trace(*game);
};

std::vector<std::string> lesson_names() {
    std::vector<std::string> names;
    for (const Lesson& lesson : catalog()) names.emplace_back(lesson.name);
    return names;
}

std::vector<std::uint64_t> parse_position(std::string_view text) {
    return input::read_position(text).position;
}

Walkthrough::Walkthrough(std::string_view lesson,
                         std::optional<std::vector<std::uint64_t>> position,
                         const std::vector<std::string>& rules) {
    const Lesson& named = lesson_named(lesson);
    const std::vector<Rule> read = read_rules(rules);
    Piles piles(position ? std::move(*position) : named.example_under(read));
    data_ = std::make_shared<Data>(Data{&named, named.game(std::move(piles), read)});
}

std::size_t Walkthrough::size() const { return data_->trace.size(); }

Walkthrough::Step Walkthrough::at(std::size_t index) const {
    if (index >= size())
        throw std::out_of_range(fmt::format("there is no step {} among {}", index, size()));
    const trace::Step whole = data_->trace.at(index);
    Step step{.id = whole.place.id,
              .chapter = whole.place.chapter_id,
              .narration = plain_text(whole.narration),
              .line = whole.line_number(Language::python),
              .pointer = whole.pointer};
    if (const auto* const code = whole.panel<CodePanel>()) {
        if (step.line)
            step.code = code->listings->in(Language::python).lines()[*step.line - 1].text;
        for (const Variable& variable : code->variables) {
            if (variable.value) step.variables.emplace_back(variable.name, *variable.value);
        }
    }
    return step;
}

std::optional<std::size_t> Walkthrough::find(std::string_view id) const {
    return data_->trace.find(id);
}

std::optional<Walkthrough::Verdict> Walkthrough::verdict() const {
    if (!data_->lesson->takes_position()) return std::nullopt;
    const Solution solution = data_->game->solve();
    Verdict verdict{solution.first_player_wins, solution.nim_sum};
    if (solution.move) {
        const games::Change& first = solution.move->changes.front();
        verdict.winning_move = Move{first.index, data_->game->left_by(first)};
    }
    return verdict;
}

}  // namespace nimstep

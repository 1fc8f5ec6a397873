#include "app/session/common/position_loader.hpp"

#include <algorithm>
#include <array>
#include <exception>
#include <functional>
#include <utility>

#include "app/session/common/key_map.hpp"
#include "core/base/overloaded.hpp"
#include "core/games/graph/graph_text.hpp"
#include "core/games/grundy/rule_text.hpp"
#include "core/input/text_file.hpp"

namespace nimstep::session {
using namespace games;
using namespace lessons;
namespace {

const char* label_of(const input::Reading& reading) {
    if (!reading.cases) return reading.take == "all" ? "All the numbers" : "All after the count";
    constexpr std::array labels{"A judge's test cases", "Each a test case", "Each line a position"};
    return labels.at(static_cast<std::size_t>(*reading.cases));
}

void offer_readings(const input::UnclearTable& unclear, Loaded& loaded) {
    for (const input::Reading& reading : unclear.readings()) {
        PositionRequest again = loaded.request;
        again.reading = reading;
        loaded.alternatives.push_back({label_of(reading), std::move(again)});
    }
}

Piles read_piles(const PositionRequest& request, const OpenFile& open, Loaded& loaded) {
    const auto keep_notes = [&](input::ReadResult result) {
        loaded.messages = std::move(result.notes);
        loaded.cases = result.cases;
        if (result.doubt) {
            loaded.messages.emplace_back(result.doubt->problem());
            offer_readings(*result.doubt, loaded);
        }
        return Piles(std::move(result.position));
    };
    const auto from_text = [&](const std::string& text) {
        return keep_notes(
            input::read_position(text, {{}, request.reading, request.lesson->kind.reads_heads}));
    };
    const auto from_file = [&](const std::filesystem::path& path) {
        return keep_notes(input::read_position(
            *open(path, "piles"),
            {path.string(), request.reading, request.lesson->kind.reads_heads}));
    };
    const auto dealt = [&](Deal deal) {
        Random random(deal.seed);
        return request.lesson->random_piles(random, deal.outcome, request.rules);
    };
    const auto from_graph = [&](const GraphFile& file) {
        const std::string name = file.path.string();
        loaded.request.rules = {
            graph_rule(read_graph(input::read_text(*open(file.path, "text"), name), name))};
        return Piles(request.lesson->example_under(loaded.request.rules));
    };
    return std::visit(Overloaded{[](const Piles& piles) { return piles; }, from_text, from_file,
                                 dealt, from_graph},
                      request.source);
}

/// The rules for these piles. Which pile would keep which rule is never guessed.
std::vector<Rule> rules_for(const Piles& piles, Loaded& loaded) {
    const PositionRequest& request = loaded.request;
    const std::vector<Rule>& rules = request.rules;
    if (request.lesson->takes == Takes::one_pile && piles.size() > 1) {
        if (const Lesson* const sum = find_lesson("sum"))
            loaded.alternatives.push_back({"Open them as a sum", {sum, piles, rules}});
    }
    if (rules.size() <= 1 || rules.size() == piles.size()) return rules;
    if (std::ranges::adjacent_find(rules, std::not_equal_to{}) == rules.end()) return {rules[0]};
    loaded.alternatives.push_back({fmt::format("One rule for all: {}", short_name(rules[0])),
                                   {request.lesson, piles, {rules[0]}}});
    throw BadInput(
        "each of the {} piles has a rule of its own, and this position has {}; give {} sizes, or "
        "choose one rule for all",
        rules.size(), counted(piles.size(), "pile"), rules.size());
}

void build(Loaded& loaded, const OpenFile& open, const Progress& progress) {
    const PositionRequest& request = loaded.request;
    const Piles piles = read_piles(request, open, loaded);
    if (loaded.cases) return;
    const deck::OpenLesson& opened =
        loaded.opened.emplace(*request.lesson, piles, rules_for(piles, loaded), progress);
    if (!request.note.empty()) loaded.messages.push_back(request.note);
    const auto* const deal = std::get_if<Deal>(&request.source);
    if (deal && deal->outcome != Outcome::any &&
        opened.game()->solve().first_player_wins != (deal->outcome == Outcome::won)) {
        loaded.messages.emplace_back("No small piles with that outcome turned up under this rule.");
    }
}

std::string way_back() {
    return fmt::format("{} goes back.", shortcut_for(playback::command::Undo{}));
}

bool is_example(const deck::OpenLesson& opened) {
    const Lesson& lesson = opened.lesson();
    return opened.piles() == Piles(lesson.example) &&
           opened.game()->rules() == lesson.default_rules(lesson.example.size());
}

}  // namespace

PositionRequest change_position(const deck::OpenLesson& opened, PositionRequest::Source source) {
    return {&opened.lesson(), std::move(source), opened.game()->rules()};
}

PositionRequest change_lesson(const deck::OpenLesson& opened, const Lesson& lesson) {
    const bool carries_over =
        &lesson == &opened.lesson() || (lesson.has_sizes() && opened.lesson().has_sizes());
    if (is_example(opened) || !lesson.takes_position() || !carries_over)
        return {&lesson, Piles(lesson.example)};
    const Piles& piles = opened.piles();
    PositionRequest request{&lesson, piles, opened.game()->rules()};
    request.or_example = true;
    if (lesson.takes_rules() && request.rules.empty()) {
        request.note = "Rule, in the top bar, changes what a move may take.";
    } else if (!lesson.takes_rules() && !request.rules.empty()) {
        request.rules.clear();
        request.note = "This lesson has rules of its own, so only your piles came along.";
    }
    if (lesson.takes == Takes::one_pile && piles.size() > 1) {
        request.source = Piles({piles[0]});
        if (!request.rules.empty()) request.rules.resize(1);
        request.note = "This lesson is about one pile, so it takes your first. " + way_back();
    }
    return request;
}

std::optional<playback::Command> command_for(const Loaded& loaded) {
    const std::optional<LessonStart>& start = loaded.request.start;
    if (!loaded.opened) return std::nullopt;
    if (!start) return playback::command::Open{*loaded.opened};
    return playback::command::StartLesson{*loaded.opened, start->mode,
                                          loaded.opened->trace().find(start->step).value_or(0)};
}

Loaded load(const PositionRequest& request, const OpenFile& open, const Progress& progress) {
    Loaded loaded{.request = request};
    try {
        build(loaded, open, progress);
    } catch (const input::UnclearTable& error) {
        loaded.messages = {std::string(error.problem()), "Which numbers are the piles?"};
        offer_readings(error, loaded);
        loaded.may_be_table = true;
    } catch (const std::exception& error) {
        loaded.messages = {error.what()};
        loaded.may_be_table = request.reading != input::Reading{} && loaded.alternatives.empty();
    }
    if (!loaded.opened && request.or_example && !progress.stop()) {
        loaded.opened.emplace(*request.lesson);
        loaded.messages.emplace_back("So this is the lesson's example. " + way_back());
    }
    return loaded;
}

}  // namespace nimstep::session

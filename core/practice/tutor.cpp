#include "core/practice/tutor.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <utility>

#include "core/practice/drills.hpp"

namespace nimstep::practice {
namespace {

/// How many tickets a drill holds in the draw.
Count chances(const Tally& tally) {
    if (tally.asked == 0) return 4;
    const bool missed_lately = tally.right < tally.asked && tally.streak < 2;
    return missed_lately ? 6 : 1;
}

std::string subject_of(const Exercise& exercise) {
    if (!exercise.subject.empty()) return exercise.subject;
    Position numbers = exercise.position;
    std::ranges::sort(numbers);
    return fmt::format("{} {}", spelled(numbers), fmt::join(exercise.rules, " "));
}

void count_in(Tally& tally, bool right) {
    ++tally.asked;
    tally.right += right ? 1 : 0;
    tally.streak = right ? tally.streak + 1 : 0;
}

}  // namespace

Record with_progress(Record kept, const Record& before, const Record& after) {
    for (const auto& [id, now] : after) {
        const Tally then = before.contains(id) ? before.at(id) : Tally{};
        if (now == then) continue;
        const Count asked = now.asked - then.asked;
        const Count right = now.right - then.right;
        Tally& tally = kept[id];
        tally = {tally.asked + asked, tally.right + right,
                 right == asked ? tally.streak + right : now.streak};
    }
    return kept;
}

Tutor::Tutor(const Syllabus& syllabus, std::uint64_t seed, Record record)
    : drills_(syllabus.drills()), random_(seed), record_(std::move(record)) {}

Tally Tutor::tally(const Drill& drill) const {
    const auto found = record_.find(drill.id);
    return found == record_.end() ? Tally{} : found->second;
}

Task Tutor::next() {
    if (!assigned_.empty()) {
        Task task = std::move(assigned_.front());
        assigned_.pop_front();
        return task;
    }
    std::vector<const Drill*> tickets;
    int open_level = highest_level;
    for (const Drill* const drill : drills_) {
        if (drill->level > open_level) break;
        if (tally(*drill).right == 0) open_level = drill->level;
        tickets.insert(tickets.end(), as_index(chances(tally(*drill))), drill);
    }
    const Drill* const drill = tickets.at(games::random_index(random_, tickets.size()));
    return {drill, drill->make(random_)};
}

void Tutor::mark(const Drill& drill, bool right) {
    count_in(record_[std::string(drill.id)], right);
    count_in(today_, right);
}

std::vector<Task> worksheet(const Syllabus& syllabus, std::uint64_t seed, std::size_t count) {
    // Some drills have only a dozen different exercises, so repeats cannot always be avoided.
    constexpr int most_tries = 40;
    std::vector<const Drill*> drills = syllabus.drills();
    if (syllabus.topics.empty() && syllabus.levels.empty())
        std::erase_if(drills,
                      [](const Drill* drill) { return drill->level > highest_level_by_default; });
    games::Random random(seed);
    std::set<std::string> seen;
    std::vector<Task> tasks;
    for (std::size_t i = 0; i < count; ++i) {
        Task task{drills[(2 * i + 1) * drills.size() / (2 * count)]};
        for (int tries = 0; tries < most_tries; ++tries) {
            task.exercise = task.drill->make(random);
            if (seen.insert(subject_of(task.exercise)).second) break;
        }
        tasks.push_back(std::move(task));
    }
    std::vector<Exercise*> exercises;
    for (Task& task : tasks) exercises.push_back(&task.exercise);
    drill::keep_answers_apart(exercises);
    return tasks;
}

}  // namespace nimstep::practice

#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/practice/syllabus.hpp"

namespace nimstep::practice {

struct Tally {
    Count asked = 0;
    Count right = 0;   ///< At the first try.
    Count streak = 0;  ///< Right answers since the last miss.

    bool operator==(const Tally&) const = default;
};

/// How a learner has done, by drill id. Ids that this version does not know are kept.
using Record = std::map<std::string, Tally, std::less<>>;

/// `kept`, with the exercises that were marked between two records of one tutor.
Record with_progress(Record kept, const Record& before, const Record& after);

struct Task {
    const Drill* drill = nullptr;
    Exercise exercise;
};

/// Chooses exercises, without end. With no level set it starts at the easiest and opens the next
/// level once each drill so far has been got right. A drill that was missed comes back more often,
/// until it has been right twice running. The same seed and record give the same exercises.
class Tutor {
public:
    Tutor(const Syllabus& syllabus, std::uint64_t seed, Record record = {});

    /// These come next, in their order, before any that it would choose.
    void assign(const std::vector<Task>& tasks) { assigned_.assign(tasks.begin(), tasks.end()); }

    Task next();

    /// `right` means right at the first try.
    void mark(const Drill& drill, bool right);

    const Record& record() const { return record_; }

    /// Of the exercises marked by this tutor.
    const Tally& today() const { return today_; }

private:
    Tally tally(const Drill& drill) const;

    std::vector<const Drill*> drills_;
    std::deque<Task> assigned_;
    games::Random random_;
    Record record_;
    Tally today_;
};

/// Exercises for paper: spread evenly over the syllabus, from the easiest to the hardest.
std::vector<Task> worksheet(const Syllabus& syllabus, std::uint64_t seed, std::size_t count);

}  // namespace nimstep::practice

#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/names.hpp"
#include "core/practice/tutor.hpp"

namespace nimstep::practice {

enum class Paper { a4, letter };
inline constexpr Names<Paper, 2> paper_names{"paper", {"a4", "letter"}};

inline constexpr std::string_view usual_sheet_title = "Nim and XOR: practice";

/// Exercises to hand out.
struct Sheet {
    /// A seed under this is easy to copy from the paper.
    static constexpr std::uint64_t short_seeds = 1'000'000;

    std::string title{usual_sheet_title};
    std::vector<Task> tasks;
    std::optional<std::uint64_t> seed;  ///< Of those that were drawn at random, if any were.
    Paper paper = Paper::a4;

    void add_drawn(const Syllabus& syllabus, std::size_t count, std::uint64_t from_seed);
};

/// A drill that can be set on a teacher's own numbers.
struct OwnDrill {
    std::string_view id;
    std::string_view label;
    std::string_view example;
    std::size_t fewest = 1;  ///< Of the numbers in one exercise.
    std::size_t most = 1;
    Exercise (*make)(const Position&);
};

std::span<const OwnDrill> own_drills();

/// The exercises in a text such as "5 3; 12 10". Where each has one number, a space parts them too.
/// Throws BadInput, naming the one that is wrong.
std::vector<Task> own_tasks(const OwnDrill& drill, std::string_view text);

/// The same, after the drill's id and a colon.
std::vector<Task> read_own_tasks(std::string_view text);

}  // namespace nimstep::practice

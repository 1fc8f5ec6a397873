#pragma once

#include <cstddef>
#include <map>
#include <string_view>

#include "core/trace/step.hpp"

namespace nimstep::playback {

/// The answer that has been typed, where choices count from 1. Throws BadInput.
Count read_answer(std::string_view draft, const trace::Question& question);

/// How the learner has done on the questions of one trace.
struct Quiz {
    enum class Mark { wrong_so_far, first_time, on_a_retry, skipped };

    std::map<std::size_t, Mark> marks;  ///< By the index of the step that the question is about.
    bool asking = false;                ///< The question of the next step is on the stage.

    bool is_settled(std::size_t step) const;
    std::size_t count(Mark mark) const;

    /// "Score: 3 of 4" on the way, and the whole account at the end.
    trace::Prose score(bool final) const;
};

}  // namespace nimstep::playback

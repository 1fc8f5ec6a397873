#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/trace/trace.hpp"

namespace nimstep::playback {

/// How the learner has done on the questions of one trace.
struct Quiz {
    enum class Mark { wrong_so_far, first_time, on_a_retry, skipped };

    std::map<std::size_t, Mark> marks;    ///< By the index of the step that the question is about.
    bool asking = false;                  ///< The question of the next step is on the stage.
    std::map<std::size_t, Count> misses;  ///< The first wrong answer to each.
    bool reviewing = false;  ///< The review is on the stage, in place of the last step.
    bool reviewed = false;   ///< It has been, so there is a way back to it.
    bool asked_again =
        false;  ///< This question came from the review, so a step on goes back there.

    bool is_settled(std::size_t step) const;
    std::size_t count(Mark mark) const;

    /// "Score: 3 of 4" on the way, and the whole account at the end.
    trace::Prose score(bool final) const;

    /// The steps whose questions were not right at the first try, as many as a review has room
    /// for. Those that have not been put right come first.
    std::vector<std::size_t> to_review() const;

    /// The last step, with the review for its picture. Each entry is a button.
    trace::Step review(const trace::Trace& trace) const;
    static std::string button_for(std::size_t step) { return fmt::format("missed/{}", step); }
};

}  // namespace nimstep::playback

#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/trace/chapter.hpp"
#include "core/trace/step.hpp"

namespace nimstep::trace {

struct ChapterSpan {
    std::string id;
    std::string title;
    std::size_t first = 0;
    std::size_t length = 0;
};

/// Indices of steps, with both ends included.
struct StepRange {
    std::size_t first = 0;
    std::size_t last = 0;

    std::size_t size() const { return last - first + 1; }
    bool contains(std::size_t index) const { return first <= index && index <= last; }
    bool operator==(const StepRange&) const = default;
};

/// Some steps of a trace, as ranges in the order in which they are shown.
using Runs = std::vector<StepRange>;

/// Changes a step, given its index in the whole trace.
using Revision = std::function<void(std::size_t whole_index, Step&)>;

/// The steps of a lesson on one position. It stores none of them: each is built from its index,
/// so going back, scrubbing and jumping cannot drift from going forward.
class Trace {
public:
    /// Chapters with no steps are left out.
    Trace(std::string title, std::vector<Chapter> chapters);

    std::size_t size() const { return size_; }
    const std::string& title() const { return title_; }
    const std::vector<ChapterSpan>& chapters() const { return chapters_; }

    Step at(std::size_t index) const;
    std::string id_at(std::size_t index) const;
    std::optional<std::size_t> find(std::string_view id) const;

    /// The first step after `index` that runs the line, going round to the start if need be.
    std::optional<std::size_t> next_on_line(std::string_view line, std::size_t index) const;

    /// The ids of the first round of each passage: what to suggest for a misspelt one.
    std::vector<std::string> sample_ids() const;

    /// A whole trace, with one more chapter.
    Trace followed_by(Chapter chapter) const;

    /// Some of the steps of a whole trace.
    Trace excerpt(Runs runs, Revision revise = {}) const;

    /// Between the indices of an excerpt, and those of the trace that it is from.
    std::size_t whole_index(std::size_t index) const;
    std::optional<std::size_t> if_shown(std::size_t whole_index) const;

private:
    struct Stretch {
        Passage passage;
        std::size_t first;  ///< In the whole trace.
        Place place;
    };

    void add(Chapter chapter);
    const Stretch& stretch_at(std::size_t whole_index) const;
    std::optional<std::size_t> whole_on_line(std::string_view line, std::size_t from) const;
    std::optional<std::size_t> first_on_line(std::string_view line, std::size_t from) const;

    std::string title_;
    std::vector<ChapterSpan> chapters_;
    std::vector<Stretch> stretches_;
    Runs runs_;
    Revision revise_;
    std::size_t size_ = 0;
};

inline StepRange all_steps(const Trace& trace) { return {0, trace.size() - 1}; }

/// The index of a step named by its number (from 1), its id, or "last".
std::size_t find_step(const Trace& trace, std::string_view name);

/// "A..B", or one step. An end that is left out is the trace's own.
StepRange find_steps(const Trace& trace, std::string_view range);

// How a user names steps, of a trace or of a deck. Each function throws BadInput.

using FindStep = std::function<std::size_t(std::string_view name)>;

/// One of `count` steps, by its number (from 1) or "last". Any other name goes to `find_id`.
std::size_t read_step(std::string_view name, std::size_t count, const FindStep& find_id);

/// "A..B", or one step. An end that is left out is the first step, or the last.
StepRange read_steps(std::string_view range, std::size_t count, const FindStep& find_id);

}  // namespace nimstep::trace

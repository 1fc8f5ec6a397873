#pragma once

#include <cstddef>
#include <functional>
#include <map>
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

    /// Some of the steps of a whole trace, with other narration for those whose index is in
    /// `words`.
    Trace excerpt(std::size_t first, std::size_t count, std::map<std::size_t, Prose> words) const;

private:
    struct Stretch {
        Passage passage;
        std::size_t first;  ///< In the whole trace.
        Place place;
    };

    const Stretch& stretch_at(std::size_t index) const;
    std::optional<std::size_t> if_shown(std::size_t whole_index) const;
    std::optional<std::size_t> first_on_line(std::string_view line, std::size_t from) const;

    std::string title_;
    std::vector<ChapterSpan> chapters_;
    std::vector<Stretch> stretches_;
    std::map<std::size_t, Prose> words_;
    std::size_t offset_ = 0;  ///< Where an excerpt starts in the whole trace.
    std::size_t size_ = 0;
};

/// Indices of steps, with both ends included.
struct StepRange {
    std::size_t first = 0;
    std::size_t last = 0;

    std::size_t size() const { return last - first + 1; }
    bool contains(std::size_t index) const { return first <= index && index <= last; }
    bool operator==(const StepRange&) const = default;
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

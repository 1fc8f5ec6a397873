#pragma once

#include <cstddef>
#include <optional>
#include <variant>
#include <vector>

#include "core/trace/step.hpp"

namespace nimstep::playback {

/// A panel that is worked on by hand. The switches under a question are a row of cells too.
using Workpiece = std::variant<trace::BundlesPanel, trace::WorkPanel>;

/// What has been done by hand to the picture on the stage.
class Handwork {
public:
    /// Null while the picture is as the lesson made it.
    const Workpiece* current() const { return done_ > 0 ? &versions_[done_ - 1] : nullptr; }
    Workpiece* current() { return done_ > 0 ? &versions_[done_ - 1] : nullptr; }

    void add(Workpiece version);

    bool can_undo() const { return done_ > 0; }
    bool can_redo() const { return done_ < versions_.size(); }
    void undo() { --done_; }
    void redo() { ++done_; }

    std::optional<trace::Slot> cursor;
    std::optional<trace::Slot> lifted;
    std::optional<trace::Slot> pressed;  ///< The cell of the last click, until one is typed into.

private:
    std::vector<Workpiece> versions_;
    std::size_t done_ = 0;
};

/// The first of these panels that can be worked on.
std::optional<Workpiece> work_among(const std::vector<trace::Panel>& panels);

/// A switch for each bit of the answer, if it has any and they fit in a row.
std::optional<trace::WorkPanel> switches_for(const trace::Question& question);

/// The panels with the work in its place. Switches fill in any row of bits that is unknown.
void show_work(std::vector<trace::Panel>& panels, const Workpiece& work);

/// The answer that the work has come to, if it is of a kind that gives one.
std::optional<Count> answer_in(const Workpiece& work, const trace::Question& question);

bool has_slot(const Workpiece& work, trace::Slot slot);

/// Where the keys' cursor starts.
trace::Slot first_slot(const Workpiece& work);

}  // namespace nimstep::playback

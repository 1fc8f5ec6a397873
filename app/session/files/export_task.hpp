#pragma once

#include "app/export/job.hpp"
#include "app/platform/signals.hpp"
#include "app/session/background_task.hpp"
#include "app/session/common/notices.hpp"

namespace nimstep::session {

enum class ExportRange { deck, lesson, step, typed };

/// That much of what a state shows; `whole` is its document, and `typed` is for ExportRange::typed.
/// Throws BadInput if that names no steps.
playback::Document part_to_export(const playback::State& state, playback::Document whole,
                                  ExportRange range, std::string_view typed = {});

/// One export, under way. Destroying it cancels the work and waits for it.
class ExportTask {
public:
    ExportTask(exporting::ExportJob job, Time now);

    void cancel() { task_.request_stop(); }

    /// How it ended, once it has.
    std::optional<Notice> outcome();

    Work work(Time now) const;

private:
    std::string standing(Time now) const;

    platform::InterruptsHeld held_;  ///< Ctrl-C ends the program only once the task has tidied up.
    std::filesystem::path output_;
    Time began_;
    BackgroundTask<std::vector<std::string>> task_;
};

}  // namespace nimstep::session

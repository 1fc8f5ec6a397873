#pragma once

#include <atomic>
#include <filesystem>
#include <future>
#include <optional>
#include <thread>

#include "app/export/job.hpp"
#include "app/platform/signals.hpp"
#include "app/session/action.hpp"
#include "app/ui/widgets/notice.hpp"
#include "app/ui/widgets/style.hpp"

namespace nimstep::session {

/// One export, running on a thread of its own. Destroying it cancels the work and waits for it.
class ExportTask {
public:
    ExportTask(exporting::ExportJob job, Time now);

    void cancel() { worker_.request_stop(); }

    /// How it ended, once it has.
    std::optional<ui::Notice> outcome();

    /// A card with the progress and Cancel, in a corner of the stage.
    void show(const ui::Style& style, const Rect& stage, Time now, Actions& actions) const;

private:
    std::string standing(Time now) const;

    platform::InterruptsHeld
        held_;  ///< Ctrl-C ends the program only once the worker has tidied up.
    std::filesystem::path output_;
    Time began_;
    std::atomic<double> fraction_ = 0;
    std::future<void> result_;
    std::jthread worker_;  ///< Last, so that it ends before what it uses.
};

}  // namespace nimstep::session

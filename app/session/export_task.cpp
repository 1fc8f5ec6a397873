#include "app/session/export_task.hpp"

#include <fmt/format.h>

#include <utility>

#include "app/ui/widgets/progress_card.hpp"
#include "core/base/wording.hpp"

namespace nimstep::session {

using namespace ui;

using namespace std::chrono_literals;

ExportTask::ExportTask(exporting::ExportJob job, Time now) : output_(job.output), began_(now) {
    std::packaged_task<void(std::stop_token)> task(
        [this, work = std::move(job)](std::stop_token stop) {
            exporting::run_job(
                work, {std::move(stop), [this](double fraction) { fraction_ = fraction; }});
        });
    result_ = task.get_future();
    worker_ = std::jthread(std::move(task));
}

std::optional<Notice> ExportTask::outcome() {
    if (platform::is_interrupt_pending()) cancel();
    if (result_.wait_for(0s) != std::future_status::ready) return std::nullopt;
    try {
        result_.get();
        return Notice{.lines = {"Exported " + output_.string()}};
    } catch (const Cancelled&) {
        return Notice{.lines = {"The export was cancelled, and no file was changed"}};
    } catch (const std::exception& error) {
        return Notice{.lines = {"The export failed", error.what()}, .error = true};
    }
}

std::string ExportTask::standing(Time now) const {
    if (worker_.get_stop_token().stop_requested()) return "Cancelling…";
    const double done = fraction_;
    std::string percent = percentage(done);
    // The first moments are no guide to the rest.
    if (done < 0.01 || now - began_ < 1s) return percent;
    const Time left = std::chrono::ceil<std::chrono::seconds>((now - began_) * (1 - done) / done);
    return fmt::format("{}, about {} left", percent, spelled(left));
}

void ExportTask::show(const Style& style, const Rect& stage, Time now, Actions& actions) const {
    const Point corner{stage.right() - style.px(14), stage.bottom() - style.px(10)};
    const Work work{"Exporting " + output_.filename().string(), standing(now), fraction_.load()};
    if (progress_card(style, "export", corner, {1, 1}, work))
        actions.emplace_back(FileAction::cancel_export);
}

}  // namespace nimstep::session

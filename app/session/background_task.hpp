#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <optional>
#include <thread>
#include <utility>

#include "core/base/progress.hpp"
#include "core/deck/settings.hpp"

namespace nimstep::session {

/// Runs one task at a time on another thread, and answers only the latest: a new task cancels the
/// one before it. Destroying it cancels the work and waits for it.
template <typename Result>
class BackgroundTask {
public:
    using Task = std::function<Result(const Progress&)>;

    void start(Task task) {
        cancel();
        waiting_ = std::move(task);
        if (!running_.valid()) launch();
    }

    /// Stops the work, and forgets it.
    void cancel() {
        request_stop();
        wanted_ = false;
        waiting_ = nullptr;
    }

    /// Stops the work, but still waits to hear how it ended.
    void request_stop() { thread_.request_stop(); }
    bool is_stopping() const { return thread_.get_stop_token().stop_requested(); }

    /// Whether an answer is still to come.
    bool busy() const { return waiting_ || (running_.valid() && wanted_); }
    double fraction() const { return waiting_ ? 0 : fraction_.load(); }

    /// The answer, if it comes within `patience`. It throws what the task threw.
    std::optional<Result> finish(Time patience) {
        while (running_.valid() && running_.wait_for(patience) == std::future_status::ready) {
            if (wanted_) return running_.get();
            running_ = {};
            if (waiting_) launch();
        }
        return std::nullopt;
    }

private:
    void launch() {
        fraction_ = 0;
        wanted_ = true;
        std::packaged_task<Result(std::stop_token)> run(
            [this, task = std::exchange(waiting_, nullptr)](const std::stop_token& stop) {
                return task({[stop] { return stop.stop_requested(); },
                             [this](double done) { fraction_ = done; }});
            });
        running_ = run.get_future();
        thread_ = std::jthread(std::move(run));
    }

    Task waiting_;
    bool wanted_ = false;  ///< The answer of the task that is running.
    std::atomic<double> fraction_ = 0;
    std::future<Result> running_;
    std::jthread thread_;  ///< Last, so that it ends before what it uses.
};

}  // namespace nimstep::session

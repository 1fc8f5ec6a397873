#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <optional>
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

    BackgroundTask() = default;
    ~BackgroundTask() { request_stop(); }
    BackgroundTask(const BackgroundTask&) = delete;
    BackgroundTask& operator=(const BackgroundTask&) = delete;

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
    void request_stop() { stopping_ = true; }
    bool is_stopping() const { return stopping_; }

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
        stopping_ = false;
        running_ = std::async(std::launch::async, [this, task = std::exchange(waiting_, nullptr)] {
            return task(
                {[this] { return is_stopping(); }, [this](double done) { fraction_ = done; }});
        });
    }

    Task waiting_;
    bool wanted_ = false;  ///< The answer of the task that is running.
    std::atomic<double> fraction_ = 0;
    std::atomic<bool> stopping_ = false;
    std::future<Result> running_;  ///< Last, so that its thread ends before what that uses.
};

}  // namespace nimstep::session

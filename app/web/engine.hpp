#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace nimstep::web {

/// The program behind the page. The page sends it a request, as JSON, and is given all that has
/// changed.
class Engine {
public:
    /// As in `Browser`.
    Engine(std::function<void()> before_long_work, std::function<void(double)> on_progress);
    ~Engine();
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    /// The bytes of a file that the next request will name.
    void receive_file(std::string bytes);

    /// The first request must be "start".
    std::string answer(std::string_view request);

private:
    class Running;
    std::unique_ptr<Running> running_;
};

}  // namespace nimstep::web

#include "app/ui/monitors.hpp"
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/platform/environment.hpp"

namespace nimstep::ui {

namespace {

Rect whole_numbers(int x, int y, int width, int height) {
    return {static_cast<float>(x), static_cast<float>(y), static_cast<float>(width),
            static_cast<float>(height)};
}

/// One of GLFW's native handles, or 0. Which of these functions it has depends on how the library
/// was built, and that may be another than the program was linked with.
template <typename Handle, typename... Of>
Handle native_handle(const char* function, Of... of) {
    const auto get = reinterpret_cast<Handle (*)(Of...)>(platform::linked_function(function));
    return get ? get(of...) : Handle{};
}

}  // namespace

std::vector<GLFWmonitor*> all_monitors() {
    int count = 0;
    GLFWmonitor** const monitors = glfwGetMonitors(&count);
    return {monitors, monitors + count};
}

Monitors::Monitors(GLFWwindow* window) : window_(window) {
    if (void* const display = native_handle<void*>("glfwGetWaylandDisplay"))
        finder_.emplace(display, native_handle<void*>("glfwGetWaylandWindow", window));
}

void Monitors::follow_window() {
    if (!finder_) return;
    Size size;
    glfwGetWindowSize(window_, &size.width, &size.height);
    finder_->centre_in(size);
}

Rect Monitors::place_of_window() const {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    glfwGetWindowPos(window_, &x, &y);
    glfwGetWindowSize(window_, &width, &height);
    return whole_numbers(x, y, width, height);
}

Rect Monitors::work_area(GLFWmonitor* monitor) const {
    if (!monitor) return {};
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    glfwGetMonitorWorkarea(monitor, &x, &y, &width, &height);
    Rect area = whole_numbers(x, y, width, height);
    if (is_wayland()) {
        // There GLFW gives this size in pixels, though a window's is in units.
        Point scale;
        glfwGetMonitorContentScale(monitor, &scale.x, &scale.y);
        area = {area.x, area.y, area.w / scale.x, area.h / scale.y};
    }
    return area;
}

GLFWmonitor* Monitors::current() const {
    for (GLFWmonitor* const monitor : all_monitors()) {
        if (finder_ ? native_handle<void*>("glfwGetWaylandMonitor", monitor) == finder_->output()
                    : work_area(monitor).contains(place_of_window().centre()))
            return monitor;
    }
    return glfwGetPrimaryMonitor();
}

std::vector<session::Screen> Monitors::screens() const {
    std::vector<session::Screen> all;
    GLFWmonitor* const own = current();
    for (GLFWmonitor* const monitor : all_monitors()) {
        const char* const model = glfwGetMonitorName(monitor);
        std::string name = model ? model : "screen";
        if (std::ranges::count(all, name, &session::Screen::name) > 0)
            name += fmt::format(" ({})", all.size() + 1);
        const GLFWvidmode* const mode = glfwGetVideoMode(monitor);
        all.push_back({name, mode ? Size{mode->width, mode->height} : Size{}, monitor == own});
    }
    return all;
}

GLFWmonitor* Monitors::named(const std::string& name) const {
    const std::vector<session::Screen> all = screens();
    const auto found = std::ranges::find(all, name, &session::Screen::name);
    return found == all.end() ? current()
                              : all_monitors().at(static_cast<std::size_t>(found - all.begin()));
}

void Monitors::move_window_to(GLFWmonitor* monitor) const {
    const GLFWvidmode* const mode = monitor && !is_wayland() ? glfwGetVideoMode(monitor) : nullptr;
    if (!mode) return;
    int x = 0;
    int y = 0;
    glfwGetMonitorPos(monitor, &x, &y);
    const Rect place = place_of_window();
    glfwSetWindowPos(window_, x + (mode->width - static_cast<int>(place.w)) / 2,
                     y + (mode->height - static_cast<int>(place.h)) / 2);
}

Size Monitors::fit(Point size, float title_bar) const {
    const Rect room = work_area(current());
    if (room.w > 0 && room.h > 0)
        size = {std::min(size.x, room.w), std::min(size.y, room.h - title_bar)};
    return {static_cast<int>(std::ceil(size.x)), static_cast<int>(std::ceil(size.y))};
}

std::string Monitors::window_handle() const {
    const auto id = native_handle<unsigned long>("glfwGetX11Window", window_);
    return id == 0 ? "" : fmt::format("x11:{:x}", id);
}

}  // namespace nimstep::ui

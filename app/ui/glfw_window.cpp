#include "app/ui/glfw_window.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/gl/context.hpp"
#include "app/platform/desktop.hpp"
#include "app/platform/environment.hpp"
#include "app/ui/keyboard.hpp"

namespace nimstep::ui {
namespace {

std::string last_error() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description ? description : "no reason given";
}

float pixels_per_unit(GLFWwindow* window) {
    int units = 0;
    int pixels = 0;
    glfwGetWindowSize(window, &units, nullptr);
    glfwGetFramebufferSize(window, &pixels, nullptr);
    return units > 0 && pixels > 0 ? static_cast<float>(pixels) / static_cast<float>(units) : 1;
}

GLFWwindow* create_window(Point size) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_OPENGL_DEBUG_CONTEXT, gl::wants_debug_output() ? GLFW_TRUE : GLFW_FALSE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    // The projector keeps the stage while the presenter works on another screen.
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "nimstep");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "nimstep");
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "nimstep");
#endif
    GLFWwindow* const window = glfwCreateWindow(static_cast<int>(size.x), static_cast<int>(size.y),
                                                "nimstep", nullptr, nullptr);
    if (window) return window;
    throw platform::no_opengl(last_error());
}

Point to_pixels(GLFWwindow* window, double x, double y) {
    return Point{static_cast<float>(x), static_cast<float>(y)} * pixels_per_unit(window);
}

}  // namespace

Glfw::Glfw() {
#ifdef GLFW_PLATFORM
    // Since 3.4 it may try Wayland first, whose library then complains on standard error.
    if (platform::environment("WAYLAND_DISPLAY").empty() &&
        glfwPlatformSupported(GLFW_PLATFORM_X11))
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
#endif
    if (glfwInit()) return;
    throw Failure("cannot open a window ({}); `nimstep trace` and `nimstep export` need none",
                  last_error());
}

Glfw::~Glfw() { glfwTerminate(); }

bool Glfw::wait(std::optional<Time> timeout) {
    if (timeout && *timeout <= Time::zero()) {
        glfwPollEvents();
    } else if (timeout) {
        glfwWaitEventsTimeout(std::chrono::duration<double>(*timeout).count());
    } else {
        glfwWaitEvents();
    }
    const std::vector<GLFWmonitor*> before = std::exchange(monitors_, all_monitors());
    return before != monitors_;
}

GlfwWindow::GlfwWindow(Point size, std::optional<float> scale, Pacing pacing)
    : window_(create_window(size), glfwDestroyWindow),
      monitors_(window_.get()),
      hand_(glfwCreateStandardCursor(GLFW_HAND_CURSOR), glfwDestroyCursor),
      beam_(glfwCreateStandardCursor(GLFW_IBEAM_CURSOR), glfwDestroyCursor),
      cross_(glfwCreateStandardCursor(GLFW_CROSSHAIR_CURSOR), glfwDestroyCursor) {
    constexpr float title_bar = 40;
    const float factor = scale.value_or(monitor_scale()) / pixels_per_unit(window_.get());
    const Size first = monitors_.fit(size * factor, title_bar);
    glfwSetWindowSize(window_.get(), first.width, first.height);
    glfwShowWindow(window_.get());
    make_current();
    gl::load_opengl(glfwGetProcAddress);
    // Under Wayland a swap that waits for the screen would wait for as long as the window is
    // covered. The compositor never tears, and the event loop keeps its own pace.
    glfwSwapInterval(monitors_.is_wayland() || pacing == Pacing::none ? 0 : 1);
    listen();
}

void GlfwWindow::push(GLFWwindow* window, Event event) {
    auto& events = static_cast<GlfwWindow*>(glfwGetWindowUserPointer(window))->events_;
    // Of several moves in a row only the last can be seen.
    const auto moves = [](const Event& e) { return std::holds_alternative<event::MouseMove>(e); };
    if (!events.empty() && moves(events.back()) && moves(event)) events.pop_back();
    events.push_back(std::move(event));
}

void GlfwWindow::listen() {
    GLFWwindow* const window = window_.get();
    glfwSetWindowUserPointer(window, this);
    glfwSetInputMode(window, GLFW_LOCK_KEY_MODS, GLFW_TRUE);
    glfwSetKeyCallback(window, [](GLFWwindow* from, int code, int, int action, int mods) {
        // Alt and a key are the desktop's.
        event::Key key{
            .code = (mods & GLFW_MOD_ALT) != 0 && action != GLFW_RELEASE ? 0 : key_code(code, mods),
            .control = (mods & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0,
            .shift = (mods & GLFW_MOD_SHIFT) != 0};
        // A repeat is a release and a press, so nothing has to stay awake to time a held key.
        if (action != GLFW_PRESS) push(from, key);
        key.down = true;
        if (action != GLFW_RELEASE) push(from, key);
    });
    glfwSetCharCallback(window, [](GLFWwindow* from, unsigned code_point) {
        auto& events = static_cast<GlfwWindow*>(glfwGetWindowUserPointer(from))->events_;
        auto* const press = events.empty() ? nullptr : std::get_if<event::Key>(&events.back());
        if (press && press->down && press->typed == 0) return add_character(*press, code_point);
        push(from, event::Key{.down = true, .typed = code_point});
    });
    glfwSetCursorPosCallback(window, [](GLFWwindow* from, double x, double y) {
        push(from, event::MouseMove{to_pixels(from, x, y)});
    });
    glfwSetCursorEnterCallback(window, [](GLFWwindow* from, int entered) {
        if (!entered) push(from, event::MouseMove{});
    });
    glfwSetMouseButtonCallback(window, [](GLFWwindow* from, int button, int action, int) {
        if (button > GLFW_MOUSE_BUTTON_RIGHT) return;
        push(from, event::MouseButton{action == GLFW_PRESS, button == GLFW_MOUSE_BUTTON_RIGHT});
    });
    glfwSetScrollCallback(window, [](GLFWwindow* from, double, double lines) {
        push(from, event::Wheel{static_cast<float>(lines)});
    });
    glfwSetDropCallback(window, [](GLFWwindow* from, int count, const char** paths) {
        push(from, event::Drop{{paths, paths + count}});
    });
    glfwSetWindowRefreshCallback(window, [](GLFWwindow* from) { push(from, event::Redraw{}); });
    glfwSetFramebufferSizeCallback(window,
                                   [](GLFWwindow* from, int, int) { push(from, event::Redraw{}); });
    glfwSetWindowContentScaleCallback(
        window, [](GLFWwindow* from, float, float) { push(from, event::Redraw{}); });
    glfwSetWindowCloseCallback(window, [](GLFWwindow* from) { push(from, event::Close{}); });
}

void GlfwWindow::make_current() const { glfwMakeContextCurrent(window_.get()); }

void GlfwWindow::present() {
    monitors_.follow_window();
    glfwSwapBuffers(window_.get());
}

Rect GlfwWindow::area() const {
    int width = 0;
    int height = 0;
    glfwGetFramebufferSize(window_.get(), &width, &height);
    return {0, 0, static_cast<float>(width), static_cast<float>(height)};
}

float GlfwWindow::monitor_scale() const {
    float scale = 1;
    glfwGetWindowContentScale(window_.get(), &scale, nullptr);
    return std::max(scale, 1.0F);
}

bool GlfwWindow::set_least_size(Point pixels) {
    GLFWwindow* const window = window_.get();
    const Point wanted = pixels * (1 / pixels_per_unit(window));
    const Size least = monitors_.fit(wanted, 0);
    glfwSetWindowSizeLimits(window, least.width, least.height, GLFW_DONT_CARE, GLFW_DONT_CARE);
    const Rect room{0, 0, static_cast<float>(least.width), static_cast<float>(least.height)};
    // A limit alone does not make every desktop enlarge a window.
    Rect place = windowed_.value_or(monitors_.place_of_window());
    const bool too_small = place.w < room.w || place.h < room.h;
    place = {place.x, place.y, std::max(place.w, room.w), std::max(place.h, room.h)};
    if (windowed_) {
        windowed_ = place;
    } else if (too_small) {
        glfwSetWindowSize(window, static_cast<int>(place.w), static_cast<int>(place.h));
    }
    return wanted.x <= room.w && wanted.y <= room.h;
}

void GlfwWindow::set_full_screen(const std::optional<std::string>& screen) {
    if (std::exchange(filled_, screen) == screen) return;
    GLFWwindow* const window = window_.get();
    // Some window managers move a window to another monitor only while it does not fill one.
    if (const auto place = std::exchange(windowed_, std::nullopt)) {
        glfwSetWindowMonitor(window, nullptr, static_cast<int>(place->x),
                             static_cast<int>(place->y), static_cast<int>(place->w),
                             static_cast<int>(place->h), GLFW_DONT_CARE);
        if (screen) windowed_ = place;
    }
    if (!screen) return;
    if (!windowed_) windowed_ = monitors_.place_of_window();
    GLFWmonitor* const monitor = monitors_.named(*screen);
    monitors_.move_window_to(monitor);
    // Asking for the mode that it has already spares a projector from finding the signal again.
    if (const GLFWvidmode* const mode = monitor ? glfwGetVideoMode(monitor) : nullptr)
        glfwSetWindowMonitor(window, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
}

void GlfwWindow::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title) glfwSetWindowTitle(window_.get(), title.c_str());
}

void GlfwWindow::set_cursor(Cursor cursor) {
    if (std::exchange(cursor_, cursor) == cursor) return;
    glfwSetInputMode(window_.get(), GLFW_CURSOR,
                     cursor == Cursor::hidden ? GLFW_CURSOR_HIDDEN : GLFW_CURSOR_NORMAL);
    const auto& shape = cursor == Cursor::hand ? hand_ : cursor == Cursor::text ? beam_ : cross_;
    glfwSetCursor(window_.get(), cursor == Cursor::arrow ? nullptr : shape.get());
}

std::string clipboard_text() {
    const char* const text = glfwGetClipboardString(nullptr);
    return text ? text : "";
}

void set_clipboard_text(const std::string& text) { glfwSetClipboardString(nullptr, text.c_str()); }

}  // namespace nimstep::ui

#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/ui/event.hpp"
#include "app/ui/monitors.hpp"
#include "core/base/time.hpp"

struct GLFWwindow;
struct GLFWcursor;

namespace nimstep::ui {

enum class Cursor { arrow, hand, text, cross, hidden };

/// GLFW itself, which must outlive every window.
class Glfw {
public:
    /// Throws Failure.
    Glfw();
    ~Glfw();
    Glfw(const Glfw&) = delete;
    Glfw& operator=(const Glfw&) = delete;

    /// Sleeps until something happens or the time is up, and fills each window's queue. True if a
    /// monitor has come or gone.
    bool wait(std::optional<Time> timeout);

private:
    std::vector<GLFWmonitor*> monitors_;
};

/// A window with an OpenGL 3.3 context, which is current at first, and the queue of its events.
class GlfwWindow {
public:
    /// Of two windows that each waited for their screen, either would get half the frames.
    enum class Pacing { by_screen, none };

    /// It is `size` times the scale, or else the monitor's, as far as the screen has room. Throws
    /// Failure.
    GlfwWindow(Point size, std::optional<float> scale, Pacing pacing = Pacing::by_screen);
    GlfwWindow(const GlfwWindow&) = delete;
    GlfwWindow& operator=(const GlfwWindow&) = delete;

    bool has_events() const { return !events_.empty(); }
    std::vector<Event> take_events() { return std::exchange(events_, {}); }

    void make_current() const;
    void present();

    /// The framebuffer, in pixels.
    Rect area() const;

    /// How many pixels the monitor wants for what takes one on an ordinary screen.
    float monitor_scale() const;

    /// Keeps it at least this many pixels large, or as large as its screen; false in that case.
    bool set_least_size(Point pixels);

    std::vector<session::Screen> screens() const { return monitors_.screens(); }

    /// Fills the screen of that name, or else the one that it is on. With none, it is a window
    /// again.
    void set_full_screen(const std::optional<std::string>& screen);
    void set_title(const std::string& title);
    void set_cursor(Cursor cursor);

    std::string handle() const { return monitors_.window_handle(); }

private:
    static void push(GLFWwindow* window, Event event);
    void listen();

    std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> window_;
    Monitors monitors_;
    std::unique_ptr<GLFWcursor, void (*)(GLFWcursor*)> hand_;
    std::unique_ptr<GLFWcursor, void (*)(GLFWcursor*)> beam_;
    std::unique_ptr<GLFWcursor, void (*)(GLFWcursor*)> cross_;
    Cursor cursor_ = Cursor::arrow;
    std::optional<Rect> windowed_;  ///< Where it goes back to from full screen.
    std::optional<std::string> filled_;
    std::string title_;
    std::vector<Event> events_;
};

/// Both need a window to be open. The text is empty if the clipboard holds none.
std::string clipboard_text();
void set_clipboard_text(const std::string& text);

}  // namespace nimstep::ui

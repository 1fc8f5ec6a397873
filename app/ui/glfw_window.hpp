#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/ui/event.hpp"
#include "app/ui/monitors.hpp"
#include "core/base/time.hpp"

struct GLFWwindow;
struct GLFWcursor;

namespace nimstep::ui {

enum class Cursor { arrow, hand, text, hidden };

/// A window with a current OpenGL 3.3 context, and the queue of its events.
class GlfwWindow {
public:
    /// It is `size` times the scale, or else the monitor's, as far as the screen has room. Throws
    /// Failure.
    GlfwWindow(Point size, std::optional<float> scale);
    GlfwWindow(const GlfwWindow&) = delete;
    GlfwWindow& operator=(const GlfwWindow&) = delete;

    /// Sleeps until something happens or the time is up.
    std::vector<Event> wait(std::optional<Time> timeout);
    void present();

    /// The framebuffer, in pixels.
    Rect area() const;

    /// How many pixels the monitor wants for what takes one on an ordinary screen.
    float monitor_scale() const;

    /// Keeps it at least this many pixels large, or as large as its screen; false in that case.
    bool set_least_size(Point pixels);

    /// On the monitor that it is on.
    void set_full_screen(bool on);
    void set_title(const std::string& title);
    void set_cursor(Cursor cursor);

    std::string handle() const { return monitors_.window_handle(); }

private:
    struct Library {
        Library();
        ~Library();
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
    };

    static void push(GLFWwindow* window, Event event);
    void listen();

    Library library_;
    std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> window_;
    Monitors monitors_;
    GLFWcursor* hand_;  ///< The library frees its cursors.
    GLFWcursor* beam_;
    Cursor cursor_ = Cursor::arrow;
    std::optional<Rect> windowed_;  ///< Where it goes back to from full screen.
    std::string title_;
    std::vector<Event> events_;
};

/// Both need a window to be open. The text is empty if the clipboard holds none.
std::string clipboard_text();
void set_clipboard_text(const std::string& text);

}  // namespace nimstep::ui

#pragma once

#include "app/gl/renderer.hpp"
#include "app/session/presenting/presenter_view.hpp"
#include "app/ui/glfw_window.hpp"

namespace nimstep::ui {

/// The second window. All of it is scenes, so it needs no Dear ImGui. It has an OpenGL context of
/// its own, which is left current by its constructor, its destructor and `draw`.
class PresenterWindow {
public:
    /// The fonts must outlive it. Throws Failure.
    explicit PresenterWindow(const text::Fonts& fonts);
    ~PresenterWindow() { window_.make_current(); }
    PresenterWindow(const PresenterWindow&) = delete;
    PresenterWindow& operator=(const PresenterWindow&) = delete;

    bool has_events() const { return window_.has_events(); }

    /// Does what the mouse asks, and returns the keys, which are the same in either window.
    std::vector<Event> use_events(session::Session& session);

    /// Only if there is something new to show.
    void draw(const session::Session& session);

    /// For a program that drives the window.
    void name_places() const;

private:
    gl::Viewport whole() const;

    GlfwWindow window_;
    gl::Renderer renderer_;
    session::PresenterView view_;
    session::StageMouse::Input mouse_;
    bool is_clickable_ = false;
    bool is_uncovered_ = true;
};

}  // namespace nimstep::ui

#pragma once

#include <imgui.h>

#include "app/ui/event.hpp"
#include "app/ui/widgets/style.hpp"
#include "core/deck/settings.hpp"

namespace nimstep::ui {

/// Dear ImGui's context, its input and its fonts: all that differs between its versions, from 1.86
/// on.
///
/// ImGui's GLFW backend is not used. In 1.86 it samples the mouse once a frame, and so loses or
/// misplaces a quick click. Here each event is fed in alone, and gets a frame of its own.
class Gui {
public:
    /// Needs a current OpenGL context for as long as it lives, and the fonts too.
    explicit Gui(const text::Fonts& fonts);
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    static void feed(const Event& event);

    /// A frame is only laid out; it costs no drawing until `draw` is called.
    Style begin_frame(const Rect& area, float scale, const scene::ThemeChoice& theme, Time now);
    static void end_frame();
    static void draw();

private:
    void load_fonts(float scale);

    Lettering lettering_;
    float scale_ = 0;
    ControlFonts fonts_;
    Time last_frame_{};
};

}  // namespace nimstep::ui

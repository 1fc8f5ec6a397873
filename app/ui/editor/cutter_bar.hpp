#pragma once

#include "app/ui/bars/bars.hpp"

namespace nimstep::ui {

/// A recording's timeline, with its voice, its events and its cuts, and the buttons that cut it.
class CutterBar {
public:
    static constexpr float height = 168;

    void show(const Bar& in, const Rect& rect);

private:
    /// The part of the recording that lies across a rectangle.
    struct Scale {
        Rect rect;
        Stretch seen;

        float x(Time time) const;
        Time time(float across) const;
        Rect place(Stretch stretch) const;
    };

    void use_mouse(const Bar& in, const Scale& scale);
    void keep_in_view(const session::RecordingCutter& cutter);
    static void draw_track(const Bar& in, const Scale& scale);
    static void draw_ruler(const Style& style, const Scale& scale);

    Stretch seen_;
    Time length_{};
    Time playhead_{};
    Time pressed_at_{};
    float pressed_x_ = 0;
};

}  // namespace nimstep::ui

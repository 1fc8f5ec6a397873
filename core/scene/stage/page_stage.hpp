#pragma once

#include "core/scene/view.hpp"
#include "core/trace/step.hpp"

// The stage of a web page, whose words are not in the picture: the page gives them as real text. A
// phone has little height, so there it shows only the stage of the tall canvas, whose strips stay
// empty.
namespace nimstep::scene {

inline View page_view(View view, CanvasShape shape) {
    view.shape = shape;
    view.hidden.set(StagePart::narration, shape == CanvasShape::wide);
    if (shape == CanvasShape::tall) view.hidden.set(StagePart::heading, false);
    return view;
}

inline trace::Step page_step(trace::Step step, CanvasShape shape) {
    if (shape == CanvasShape::wide) return step;
    step.narration = step.heading = {};
    step.place.title = step.place.chapter_title = "";
    step.offer.reset();
    return step;
}

/// The part of the canvas that the page shows.
inline Rect page_frame(CanvasShape shape) {
    return shape == CanvasShape::wide ? Rect{0, 0, wide_canvas.w, wide_canvas.h - 30}
                                      : canvas_of(shape).stage().inset(-12, -8);
}

}  // namespace nimstep::scene

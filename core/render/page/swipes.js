// A swipe across the picture or the words turns the step.
/* global byId */
/* exported listenForSwipes */
"use strict";

// `turn(onward)` is told which way. When the picture is zoomed, a finger pans it instead.
function listenForSwipes(zoom, turn) {
  let start = null;
  for (const area of ["frame", "words"].map(byId)) {
    area.addEventListener("touchstart", ({ touches }) => {
      start = touches.length === 1 && zoom.factor === 1 && visualViewport.scale <= 1 ? touches[0] : null;
    }, { passive: true });
    area.addEventListener("touchend", ({ changedTouches: [end] }) => {
      if (!start) return;
      const across = end.clientX - start.clientX;
      if (Math.abs(across) >= Math.max(40, Math.abs(end.clientY - start.clientY))) turn(across < 0);
    });
  }
}

// Makes the picture larger, and moves about in it.
/* global byId */
/* exported Zoom */
"use strict";

class Zoom {
  constructor() {
    this.frame = byId("frame");
    byId("in").onclick = () => this.by(1);
    byId("out").onclick = () => this.by(-1);
    this.factor = 1;
    this.by(0);
  }

  // It keeps the middle of the view where it is.
  by(steps) {
    const { frame } = this;
    const across = (frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth;
    const down = (frame.scrollTop + frame.clientHeight / 2) / frame.scrollHeight;
    this.factor = Math.max(1, Math.min(this.factor + steps, 4));
    frame.style.setProperty("--zoom", this.factor);
    frame.parentElement.classList.toggle("zoomed", this.factor > 1);
    frame.scrollTo(across * frame.scrollWidth - frame.clientWidth / 2,
      down * frame.scrollHeight - frame.clientHeight / 2);
    byId("out").setAttribute("aria-disabled", this.factor === 1);
    byId("in").setAttribute("aria-disabled", this.factor === 4);
  }

  // What a key does to the view, if anything. The arrows pan only a zoomed picture.
  actionOf(key) {
    const steps = { "+": 1, "=": 1, "-": -1 }[key];
    if (steps) return () => this.by(steps);
    const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[key];
    if (!way || this.factor === 1) return null;
    const { frame } = this;
    return () => frame.scrollBy(way[0] * frame.clientWidth / 4, way[1] * frame.clientHeight / 4);
  }
}

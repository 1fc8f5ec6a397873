// Clicks and drags on a question's picture. The question lists its places and what each does.
/* global byId, svgElement, pointOn */
/* exported Hand */
"use strict";

class Hand {
  // `use(from, to)` is given the places where a press began and ended.
  constructor(use) {
    Object.assign(this, { places: [], start: null });
    const frame = byId("frame");
    frame.addEventListener("pointermove", (event) => this.aim(this.placeAt(event)));
    frame.addEventListener("pointerleave", () => this.aim(null));
    frame.addEventListener("pointerdown", (event) => { this.start = this.placeAt(event); });
    frame.addEventListener("click", (event) => {
      const end = this.placeAt(event);
      if (this.start && end) use(this.start[4], end[4]);
    });
  }

  offer(places) {
    Object.assign(this, { places, start: null });
    this.aim(null);
  }

  // The smallest, as in the window.
  placeAt(event) {
    const { x, y } = pointOn(event);
    const under = this.places.filter(([left, top, w, h]) => x >= left && x < left + w && y >= top && y < top + h);
    return under.sort((a, b) => a[2] * a[3] - b[2] * b[3])[0];
  }

  aim(place) {
    if (byId("aim")) byId("aim").remove();
    byId("frame").style.cursor = place ? "pointer" : "";
    if (!place) return;
    const [x, y, width, height] = place;
    byId("stage").append(svgElement("rect", { id: "aim", x, y, width, height, rx: 10 }));
  }
}

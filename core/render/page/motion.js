// Plays a step's motion on the stage: forwards, backwards, again, or held by the slider.
/* global byId, drawMotion */
/* exported Motion */
"use strict";

class Motion {
  constructor() {
    Object.assign(this, { legs: null, share: 1, request: 0, lastStart: -Infinity });
  }

  hold(legs, share) {
    cancelAnimationFrame(this.request);
    Object.assign(this, { legs, share });
    drawMotion(byId("stage"), legs, share);
    byId("progress").value = share;
  }

  // Each run is [legs, from, to, milliseconds]. They follow one another.
  run(runs) {
    const [[legs, from, to, length], ...rest] = runs;
    const start = performance.now();
    const frame = () => {
      const done = length > 0 ? (performance.now() - start) / length : 1;
      this.hold(legs, done < 1 ? from + (to - from) * done : to);
      if (done < 1) this.request = requestAnimationFrame(frame);
      else if (rest.length > 0) this.run(rest);
    };
    frame();
  }

  // From one end of the legs to the other, and then at rest on `after`. It never waits: motion
  // that is under way turns round, or is rushed to the end that this one starts from.
  play(legs, to, length, after = legs) {
    const rapid = performance.now() - this.lastStart < 120;
    this.lastStart = performance.now();
    if (rapid || matchMedia("(prefers-reduced-motion: reduce)").matches) return this.hold(after, 1);
    const underWay = this.share > 0 && this.share < 1;
    const from = underWay && this.legs === legs ? this.share : 1 - to;
    const rush = underWay && this.legs !== legs ? [[this.legs, this.share, to, 150]] : [];
    this.run([...rush, [legs, from, to, length * Math.abs(to - from)], [after, 1, 1, 0]]);
  }
}

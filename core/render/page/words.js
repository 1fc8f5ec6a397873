// Sets words as real text, in the colours of a theme.
/* exported element, spans, paint, phone, frameStage, unlessRepeated */
/* global byId */
"use strict";

// It gets the tall layout. page.css has the same test.
const phone = matchMedia("screen and (max-width: 700px) and (orientation: portrait)");

function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

const spans = (prose) => prose.map(([words, role]) => element("span", { className: role }, words));

function paint(element, colours) {
  for (const [name, value] of Object.entries(colours)) element.style.setProperty(`--${name}`, value);
}

// Shows that part of the canvas.
function frameStage(frame) {
  byId("stage").setAttribute("viewBox", frame.join(" "));
  byId("stage").style.setProperty("--shape", frame[2] / frame[3]);
}

// The second click of a double one was aimed at whatever stood there before.
const unlessRepeated = (act) => (event) => event.detail > 1 || act();

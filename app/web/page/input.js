// Passes keys, the mouse and fingers to the engine, which knows what they mean.
/* global byId, pointOn, listenForSwipes, Zoom, send, choose, engine, page, openDialog */
/* exported followHand */
"use strict";

const zoom = new Zoom();
let isHolding = false;  // A press has hold of stones or a node, so it neither scrolls nor swipes.
let hasDragged = false;

// Where the key map's names differ from the browser's.
const keyNames = {
  ArrowLeft: "Left", ArrowRight: "Right", ArrowUp: "Up", ArrowDown: "Down", PageUp: "PgUp", PageDown: "PgDn",
  Escape: "Esc", " ": "Space", Home: "Home", End: "End", Enter: "Enter", Backspace: "Backspace",
  Delete: "Delete", Insert: "Insert", Tab: "Tab",
};

// On a keyboard of another script, a letter goes by its place.
function keystrokeOf({ key, code, ctrlKey, metaKey, shiftKey }) {
  const isTyped = [...key].length === 1;
  const place = /^Key(.)$/.exec(code);
  const letter = key > "~" && place ? place[1] : key.toUpperCase();
  const control = ctrlKey || metaKey;
  return {
    do: "key", key: keyNames[key] || (isTyped ? letter : ""), control, shift: shiftKey,
    character: isTyped && !control ? key.codePointAt(0) : 0,
  };
}

// Whether the browser, or the control that has the focus, needs this key for itself.
function isNotOurs({ key, target, altKey, ctrlKey, metaKey, shiftKey, isComposing }) {
  if (altKey || isComposing || openDialog() || target === byId("position")) return true;
  if (key === "Tab") return shiftKey || !(page.cursor ? target === byId("frame") : page.workable && target === byId("answer"));
  const isTyping = target === byId("answer") && target.value !== "";
  if (ctrlKey || metaKey) return isTyping || !/^[zy]$/i.test(key);
  if (target === byId("answer")) return isTyping ? !/^(Page|Escape|Enter)/.test(key) : /^([#p]|\p{Nd})$/u.test(key);
  if (target.matches("select")) return !["ArrowLeft", "ArrowRight"].includes(key) && !(/^\d$/.test(key) && !byId("answer").hidden);
  if (target === byId("progress") || target === byId("described")) return /^(Arrow|Home|End)/.test(key);
  return [" ", "Enter"].includes(key) && target.matches("button, summary");
}

addEventListener("keydown", (event) => {
  if (!page) return;
  if (event.key === "Escape" && !byId("working").hidden) {
    event.preventDefault();
    return byId("cancel").click();
  }
  const stroke = keystrokeOf(event);
  if (stroke.key === "" || isNotOurs(event)) return;
  // Whatever had the focus would take the Enter that follows.
  if (/^\d$/.test(event.key) && !byId("answer").hidden && !page.cursor) return byId("answer").focus({ preventScroll: true });
  event.preventDefault();
  const pan = event.key.startsWith("Arrow") && !page.cursor && zoom.actionOf(event.key);
  if (pan) pan();
  else send(stroke);
});

// A button that was clicked does not keep the focus, or Space and Enter would press it again.
document.querySelector("main").addEventListener("click", ({ target, detail }) => {
  if (detail > 0 && target.closest("button")) document.activeElement.blur();
});

byId("answer").oninput = ({ target }) => send({ do: "type", text: target.value.normalize("NFKC") });
byId("position").addEventListener("keydown", ({ key, isComposing }) => {
  if (key === "Enter" && !isComposing) send({ do: "position", text: byId("position").value });
  if (key === "Escape") byId("frame").focus();
});
byId("progress").oninput = ({ target }) => send({ do: "seek", share: Number(target.value) });

function sendPointer(what, event) {
  const { x, y } = pointOn(event);
  const box = byId("frame").getBoundingClientRect();
  const isInside = event.clientX >= box.left && event.clientX <= box.right && event.clientY >= box.top && event.clientY <= box.bottom;
  send({ do: what, point: isInside || what === "press" ? [x, y] : null });
}

const onFrame = (kind, listener) => byId("frame").addEventListener(kind, (event) => event.isPrimary && listener(event));
onFrame("pointerdown", (event) => {
  if (event.button !== 0) return;
  hasDragged = false;
  byId("frame").setPointerCapture(event.pointerId);
  sendPointer("press", event);
});
onFrame("pointermove", (event) => byId("working").hidden && sendPointer("move", event));
onFrame("pointerup", (event) => sendPointer("release", event));
onFrame("pointercancel", () => send({ do: "release", point: null }));
onFrame("pointerleave", () => send({ do: "move", point: null }));
byId("frame").addEventListener("touchmove", (event) => isHolding && event.cancelable && event.preventDefault(), { passive: false });
listenForSwipes(zoom, (onward) => hasDragged || choose("transport", Number(onward)));
byId("words").addEventListener("touchstart", () => { hasDragged = false; }, { passive: true });

// The focus goes with the cursor: onto the picture, and then on to the controls after the field.
function followHand({ holding, clickable, tip }, hadCursor, request) {
  isHolding = holding;
  hasDragged = hasDragged || holding;
  if (tip !== undefined) {
    byId("frame").style.cursor = holding ? "grabbing" : clickable ? "pointer" : "";
    byId("frame").title = tip;
  }
  if (page.cursor && !hadCursor) byId("frame").focus({ preventScroll: true });
  if (hadCursor && !page.cursor && request.do === "key" && engine.isIdle) {
    const next = request.key === "Tab" ? byId("after").firstChild : byId("answer");
    if (next) next.focus({ preventScroll: true });
  }
}

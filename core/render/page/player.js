// Moves through the steps, by keys, buttons, swipes and links, and sets them out for printing.
/* global lesson, byId, draw, svgElement, Quiz */
"use strict";

const { steps } = lesson;
const last = steps.length - 1;
const quiz = new Quiz((remark) => go(current + 1, remark));
let current = 0;
let playhead = 0;  // 2.5 is halfway through the move from step 2 to step 3.
let frameRequest = 0;
let zoom = 1;

function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

const spans = (prose) => prose.map(([words, role]) => element("span", { className: role }, words));

function paint(element, theme) {
  for (const [name, value] of Object.entries(lesson.themes[theme])) {
    element.style.setProperty(`--${name}`, value);
  }
}

function drawAt(position) {
  playhead = position;
  const index = Math.ceil(position);
  draw(byId("stage"), steps[index].tweens, 1 - (index - position));
}

// A step given in mid-flight goes on from the picture on show, a little faster.
function glide() {
  cancelAnimationFrame(frameRequest);
  const from = playhead;
  const distance = Math.abs(current - from);
  const duration = steps[Math.max(current, Math.ceil(from))].move * Math.min(distance, 1);
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (still || duration === 0 || distance >= 2) return drawAt(current);
  const start = performance.now();
  const frame = () => {
    const share = (performance.now() - start) / duration;
    drawAt(share < 1 ? from + (current - from) * share : current);
    if (share < 1) frameRequest = requestAnimationFrame(frame);
  };
  frame();
}

function go(index, remark = "") {
  current = Math.max(0, Math.min(index, last));
  const step = steps[current];
  quiz.close();
  paint(document.body, step.theme);
  document.documentElement.style.colorScheme = step.theme === "light" ? "light" : "dark";
  const silent = step.say.length === 0;
  byId("say").replaceChildren(...(silent ? [step.chapter] : spans(step.say)));
  byId("remark").textContent = remark;
  byId("described").textContent = step.described;
  Object.assign(byId("link"), {
    href: `#${step.anchor}`, textContent: `${current + 1} of ${steps.length}`,
  });
  byId("chapters").selectedIndex = steps.slice(0, current + 1).filter((s) => s.chapter).length - 1;
  byId("back").setAttribute("aria-disabled", current === 0);
  byId("next").setAttribute("aria-disabled", current === last);
  history.replaceState(null, "", `#${step.anchor}`);
  glide();
}

function forward() {
  if (quiz.question) return quiz.skip();
  const { question } = steps[current + 1] || {};
  if (!question || !byId("asks").checked || quiz.settled.has(question)) return go(current + 1);
  cancelAnimationFrame(frameRequest);
  playhead = current;
  draw(byId("stage"), question.scene);
  byId("say").replaceChildren(...spans(question.ask));
  byId("remark").textContent = "";
  quiz.ask(question);
}

const back = () => go(quiz.question ? current : current - 1);

function followLink() {
  const name = location.hash.slice(1);
  const index = steps.findIndex((step, i) => step.anchor === name || String(i + 1) === name);
  playhead = Math.max(index, 0);
  go(playhead, name && index < 0 ? `There is no step “${name}”, so this is the first.` : "");
}

function setZoom(wanted) {
  const frame = byId("frame");
  const across = (frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth;
  zoom = Math.max(1, Math.min(wanted, 4));
  frame.style.setProperty("--zoom", zoom);
  frame.classList.toggle("zoomed", zoom > 1);
  frame.scrollLeft = across * frame.scrollWidth - frame.clientWidth / 2;
  byId("out").setAttribute("aria-disabled", zoom === 1);
  byId("in").setAttribute("aria-disabled", zoom === 4);
}

const keys = {
  ArrowRight: forward, PageDown: forward, " ": forward, ArrowLeft: back, PageUp: back,
  Home: () => go(0), End: () => go(last),
};

function onKey(event) {
  const { key, target } = event;
  const isTheControls = target.matches("select, #answer") ? !key.startsWith("Page")
    : key === " " && target.matches("button, input, summary");
  const emptyField = target === byId("answer") && target.value === "" && key.startsWith("Arrow");
  if (!keys[key] || event.altKey || event.ctrlKey || event.metaKey) return;
  if (isTheControls && !emptyField) return;
  event.preventDefault();
  keys[key]();
}

// When the picture is zoomed, a finger pans it instead.
function listenForSwipes(frame) {
  let start = null;
  frame.addEventListener("touchstart", ({ touches }) => {
    start = touches.length === 1 && zoom === 1 && visualViewport.scale <= 1 ? touches[0] : null;
  }, { passive: true });
  frame.addEventListener("touchend", ({ changedTouches: [end] }) => {
    if (!start) return;
    const across = end.clientX - start.clientX;
    if (Math.abs(across) < Math.max(40, Math.abs(end.clientY - start.clientY))) return;
    (across < 0 ? forward : back)();
  });
}

function setOutForPaper() {
  paint(byId("paper"), "light");
  byId("paper").replaceChildren(...steps.map((step, index) => {
    const picture = svgElement("svg", { viewBox: byId("stage").getAttribute("viewBox") });
    draw(picture, step.paper);
    const words = element("figcaption", {}, element("b", {}, `${index + 1}. `), ...spans(step.say));
    return element("figure", {}, element("h2", {}, step.chapter), picture, words);
  }));
}

steps.forEach((step, index) => step.chapter && byId("chapters").add(new Option(step.chapter, index)));
byId("chapters").onchange = ({ target }) => go(Number(target.value));
byId("asks").checked = lesson.asks;
byId("asks").parentElement.hidden = !steps.some((step) => step.question);
byId("asks").onchange = () => go(current);
byId("next").onclick = forward;
byId("back").onclick = back;
byId("in").onclick = () => setZoom(zoom + 1);
byId("out").onclick = () => setZoom(zoom - 1);
byId("print").onclick = () => print();
addEventListener("keydown", onKey);
addEventListener("hashchange", followLink);
addEventListener("beforeprint", setOutForPaper);
listenForSwipes(byId("frame"));
setZoom(1);
followLink();

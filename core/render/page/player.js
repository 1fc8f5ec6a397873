// Moves through the steps, by keys, buttons, swipes and links, and sets them out for printing.
/* global lesson, byId, draw, svgElement, Motion, Quiz, remark, Zoom,
   element, spans, paint, phone, frameStage, listenForSwipes */
"use strict";

const { steps } = lesson;
const last = steps.length - 1;
const quiz = new Quiz((outcome) => go(current + 1, outcome), keep,
  (tracks) => motion.hold([[1, tracks]], 1));
const zoom = new Zoom();
let current = 0;
const motion = new Motion();
const toQuestion = 700;  // In milliseconds.
let wayIn = null;  // The motion that led to the current step.

// Gives every step the pictures of the layout that suits the screen.
function chooseLayout() {
  const name = phone.matches ? "tall" : "wide";
  for (const step of steps) {
    step.legs = step[name].legs;
    if (step.question) Object.assign(step.question, step[name].question);
  }
  frameStage(lesson.frames[name]);
  wayIn = steps[current].legs;
}

// A question that is open stays so, with whatever has been typed or moved.
function turnPhone() {
  chooseLayout();
  if (!quiz.question) return motion.hold(wayIn, 1);
  motion.hold(quiz.question.into, 1);
  quiz.followLayout();
}

// A step either way plays its motion, going back more quickly. A jump plays none.
function move(from, question) {
  const { legs } = steps[current];
  const wayOut = wayIn;
  wayIn = question && current === from + 1 ? question.legs : legs;
  const back = steps[from].move;
  if (current === from + 1) motion.play(wayIn, 1, steps[current].move);
  else if (question && current === from) motion.play(question.into, 0, toQuestion, legs);
  else if (current === from - 1) motion.play(wayOut, 0, Math.min(back, Math.max(back / 3, 1000)), legs);
  else motion.hold(legs, 1);
}

const motionInHand = () => (quiz.question ? quiz.question.into : wayIn);
const replay = () => motion.run([[motionInHand(), 0, 1, quiz.question ? toQuestion : steps[current].move]]);

// The browser keeps this through a reload, even of a page on disk.
function keep() {
  const kept = { format: 1, asks: byId("asks").checked, marks: quiz.marks };
  history.replaceState(kept, "", `#${steps[current].anchor}`);
  byId("score").textContent = quiz.score();
}

// The page may have been made anew since, with other questions.
function restore(kept) {
  const isOurs = kept && kept.format === 1;
  byId("asks").checked = isOurs ? kept.asks : lesson.asks;
  for (const { anchor, question } of steps.filter((step) => step.question)) {
    question.key = JSON.stringify([anchor, question.ask, question.accepted]);
    if (isOurs && kept.marks[question.key]) quiz.marks[question.key] = kept.marks[question.key];
  }
}

function go(index, message = "") {
  const [from, { question }] = [current, quiz];
  current = Math.max(0, Math.min(index, last));
  const step = steps[current];
  quiz.close();
  paint(document.body, lesson.themes[step.theme]);
  document.documentElement.style.colorScheme = step.theme.startsWith("light") ? "light" : "dark";
  const silent = step.say.length === 0;
  byId("say").replaceChildren(...(silent ? [step.chapter] : spans(step.say)));
  byId("say").dir = step.direction;
  byId("points").replaceChildren(...step.points.map((point) => element("li", { dir: "auto" }, point)));
  byId("words").scrollTop = 0;
  byId("remark").textContent = message;
  byId("described").textContent = step.described;
  Object.assign(byId("link"), {
    href: `#${step.anchor}`, textContent: `${current + 1} of ${steps.length}`,
  });
  byId("chapters").selectedIndex = steps.slice(0, current + 1).filter((s) => s.chapter).length - 1;
  byId("back").setAttribute("aria-disabled", current === 0);
  byId("next").setAttribute("aria-disabled", current === last);
  keep();
  move(from, question);
}

// Only an answer or Skip leaves a question, and one that was skipped is asked again next time.
function forward() {
  if (quiz.question) return remark("Answer the question, or choose Skip.");
  const { question } = steps[current + 1] || {};
  if (!question || !byId("asks").checked || quiz.isAnswered(question)) return go(current + 1);
  motion.play(question.into, 1, toQuestion);
  byId("say").replaceChildren(...spans(question.ask));
  byId("say").dir = "ltr";
  byId("remark").textContent = "";
  byId("described").textContent = question.described;
  byId("next").setAttribute("aria-disabled", true);
  byId("back").setAttribute("aria-disabled", false);
  quiz.ask(question);
}

const back = () => go(quiz.question ? current : current - 1);

function followLink() {
  const name = location.hash.slice(1);
  const index = steps.findIndex((step, i) => step.anchor === name || String(i + 1) === name);
  current = Math.max(index, 0);
  quiz.close();
  go(current, name && index < 0 ? `There is no step “${name}”, so this is the first.` : "");
}

const keys = {
  ArrowRight: forward, PageDown: forward, " ": forward, ArrowLeft: back, PageUp: back,
  Home: () => go(0), End: () => go(last), j: replay,
};

// Whether the control that has the focus needs this key for itself.
function belongsTo(target, key) {
  if (key.startsWith("Page")) return false;
  if (target === byId("answer")) return target.value !== "" || !/^(Arrow| )/.test(key);
  if (target === byId("progress")) return key !== "j";
  if (target === byId("chapters")) return !["ArrowLeft", "ArrowRight"].includes(key);
  return key === " " && target.matches("button, input, summary");
}

function onKey(event) {
  const { key, target } = event;
  const action = zoom.actionOf(key) || keys[key];
  if (!action || event.altKey || event.ctrlKey || event.metaKey || belongsTo(target, key)) return;
  event.preventDefault();
  action();
}

function setOutForPaper() {
  paint(byId("paper"), lesson.themes.light);
  byId("paper").replaceChildren(...steps.map((step, index) => {
    const picture = svgElement("svg", { viewBox: "50 20 1820 1020" });
    draw(picture, step.paper);
    const words = element("figcaption", { dir: step.direction },
      element("b", {}, `${index + 1}. `), ...spans(step.say));
    return element("figure", {}, element("h2", { dir: "auto" }, step.chapter), picture, words);
  }));
}

steps.forEach((step, index) => step.chapter && byId("chapters").add(new Option(step.chapter, index)));
byId("chapters").onchange = ({ target }) => go(Number(target.value));
restore(history.state);
byId("asks").parentElement.hidden = !steps.some((step) => step.question);
byId("asks").onchange = () => go(current);
byId("next").onclick = forward;
byId("back").onclick = back;
byId("again").onclick = replay;
byId("progress").oninput = ({ target }) => motion.hold(motionInHand(), Number(target.value));
byId("print").onclick = () => print();
addEventListener("keydown", onKey);
addEventListener("hashchange", followLink);
addEventListener("beforeprint", setOutForPaper);
listenForSwipes(zoom, (onward) => (onward ? forward : back)());
phone.addEventListener("change", turnPhone);
chooseLayout();
followLink();

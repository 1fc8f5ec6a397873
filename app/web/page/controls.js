// Sets out what stands round the picture. The engine says what is there, and what each thing does.
/* global byId, element, spans, paint, phone, frameStage, unlessRepeated, send, engine */
/* exported setOut, choose, redoPosition */
"use strict";

const choose = (menu, index) => send({ do: "choose", menu, index });

// What has not changed is left alone, so that a screen reader does not say it twice.
const lastSetOut = new Map();
function ifChanged(name, value, change) {
  const text = JSON.stringify(value);
  if (lastSetOut.get(name) === text) return;
  lastSetOut.set(name, text);
  change(value);
}

// Whichever had the focus hands it to its like, so that keys do not lose their place.
function replaceButtons(parent, buttons) {
  const old = [...parent.children].find((button) => button === document.activeElement);
  parent.replaceChildren(...buttons);
  if (!old) return;
  const like = buttons.find((button) => button.name === old.name);
  (like || parent.closest("dialog, #quiz") || byId("frame")).focus({ preventScroll: true });
}

function button(name, onclick, ...content) {
  return element("button", { type: "button", name, onclick }, ...content);
}

function menuButtons(menu, items, switches) {
  return items.map(({ label, detail, keys, selected, enabled }, index) => {
    const made = button(label, () => enabled && choose(menu, index), label);
    made.title = detail || (keys && `Key: ${keys}`);
    if (switches) made.setAttribute("aria-pressed", selected);
    if (!enabled) made.setAttribute("aria-disabled", true);
    return made;
  });
}

function setOutList(menu, items) {
  const list = byId(menu);
  list.hidden = items.length === 0;
  list.replaceChildren(...items.map(({ label, selected, enabled }) => (
    Object.assign(new Option(label, label, selected, selected), { disabled: !enabled }))));
  list.onpointerdown = () => { list.isPointedAt = true; };
  list.onkeydown = () => { list.isPointedAt = false; };
  list.onchange = () => {
    // It may be refused, and must then show what it did before.
    lastSetOut.delete(menu);
    // An arrow key changes it at every press, so then it keeps the focus.
    send({ do: "choose", menu, index: list.selectedIndex, done: list.isPointedAt });
  };
}

function setOutTransport(items) {
  ["back", "next", "run", "again"].forEach((id, index) => {
    byId(id).setAttribute("aria-disabled", !items[index].enabled);
    byId(id).onclick = () => choose("transport", index);
  });
  byId("run").textContent = items[2].label;
}

function setOutMenu(menu, items) {
  if (menu === "transport") return setOutTransport(items);
  const place = byId(`${menu}-menu`) || byId(menu);
  if (place.matches("select")) return setOutList(menu, items);
  const switches = menu === "motion" || items.some((item) => item.selected);
  replaceButtons(place, menuButtons(menu, items, switches));
}

function stageButton({ kind, label, value, role }) {
  const press = () => send({ do: "button", text: label });
  if (kind === "bit") {
    return Object.assign(button(label, press, `${label}: ${value}`), { ariaPressed: String(value === "1") });
  }
  const key = value ? [element("kbd", { ariaHidden: "true" }, value)] : [];
  return Object.assign(button(label, unlessRepeated(press), label, ...key), { className: role });
}

// A phone would bring up a keyboard over the picture. There the top bar makes way instead, so that
// the picture, the controls and the advice are all in view.
function inviteTyping() {
  if (phone.matches) scrollTo({ top: byId("frame").offsetTop });
  const isElsewhere = document.activeElement.closest("#position, select, dialog") || !document.hasFocus();
  if (!isElsewhere && matchMedia("(pointer: fine)").matches) byId("answer").focus({ preventScroll: true });
}

function setOutControls(controls) {
  const at = controls.findIndex(({ kind }) => kind === "field");
  const answer = byId("answer");
  const wasHidden = answer.hidden;
  ifChanged("before", at < 0 ? controls : controls.slice(0, at), (some) => replaceButtons(byId("before"), some.map(stageButton)));
  ifChanged("after", at < 0 ? [] : controls.slice(at + 1), (some) => replaceButtons(byId("after"), some.map(stageButton)));
  if (at < 0 && document.activeElement === answer) byId("quiz").focus({ preventScroll: true });
  answer.hidden = at < 0;
  if (at < 0) return;
  answer.placeholder = answer.ariaLabel = controls[at].label;
  // Keys that are still on their way are newer than this.
  if (engine.isIdle && answer.value !== controls[at].value) answer.value = controls[at].value;
  if (wasHidden) inviteTyping();
}

function setOutNarration([say, direction]) {
  byId("say").dir = direction;
  byId("say").replaceChildren(...say.map(([words, role, term]) => {
    if (!term) return spans([[words, role]])[0];
    const made = button(term, () => send({ do: "explain", text: term }), words);
    return Object.assign(made, { className: `term ${role}`, title: "What does this mean?" });
  }));
  byId("words").scrollTop = 0;
}

// On a small screen it may be below what is in view. Standing advice, which is dimmed, can wait.
function setOutRemark(remark) {
  byId("remark").replaceChildren(...spans(remark));
  const isNews = remark.some(([, role]) => role !== "dimmed");
  if (isNews && navigator.userActivation.hasBeenActive) byId("remark").scrollIntoView({ block: "nearest" });
}

function setOutWords({ say, direction, points, remark, status, controls, described }) {
  ifChanged("say", [say, direction], setOutNarration);
  ifChanged("points", points, () => byId("points").replaceChildren(...points.map((point) => element("li", { dir: "auto" }, point))));
  ifChanged("status", status, () => byId("status").replaceChildren(...spans(status)));
  ifChanged("described", described, () => { byId("described").textContent = described; });
  setOutControls(controls);
  ifChanged("remark", remark, setOutRemark);
}

function setOutPosition(position) {
  byId("piles").hidden = !position;
  if (position) Object.assign(byId("position"), { value: position.text, placeholder: position.summary });
}

// What was typed there gives way to what the engine made of it.
const redoPosition = () => lastSetOut.delete("position");

function setOutNotice(notice) {
  Object.assign(byId("notice"), { hidden: !notice, className: notice && notice.error ? "error" : "" });
  byId("notice-lines").replaceChildren(...(notice ? notice.lines : []).map((line) => element("p", { dir: "auto" }, line)));
  if (byId("notice").closest("dialog")) byId("notice").scrollIntoView({ block: "nearest" });
}

function setOut(page) {
  ifChanged("colours", page.colours, (colours) => {
    paint(document.body, colours);
    document.documentElement.style.colorScheme = page.light ? "light" : "dark";
  });
  ifChanged("title", page.title, (title) => {
    byId("title").textContent = title;
    document.title = `${title} – nimstep`;
  });
  ifChanged("frame", page.frame, frameStage);
  ifChanged("position", page.position, setOutPosition);
  ifChanged("notice-lines", page.notice, setOutNotice);
  ifChanged("count", page.count, (count) => { byId("count").textContent = count; });
  for (const [menu, items] of Object.entries(page.menus)) ifChanged(menu, items, () => setOutMenu(menu, items));
  setOutWords(page.words);
}

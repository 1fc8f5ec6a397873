// Starts the engine, and shows what it answers.
/* global byId, element, learn, forget, show, phone, EngineLink, compileProgram, addressFields,
   keepAddress, storedTexts, keepTexts, setOut, redoPosition, openPart, closeDialog, setOutLink,
   followHand */
/* exported send, engine, page */
"use strict";

let engine = null;
let page = null;  // What stands round the picture, as the engine last gave it.
let wakeUp = 0;
let isMoving = false;
let keepsProgress = true;

const send = (request, contents) => engine && engine.send(request, contents);
const layout = () => (phone.matches ? "tall" : "wide");

function fail(reason) {
  document.body.replaceChildren(element("p", { role: "alert", id: "failure" },
    `nimstep cannot run here (${reason}). It needs a browser of 2024 or later. If it ran before, reload the page.`));
}

// One chain of frames, however many answers come between two.
function askForFrames(wait) {
  clearTimeout(wakeUp);
  if (wait > 0) wakeUp = setTimeout(() => send({ do: "frame" }), wait + 1);
  if (isMoving || !(wait <= 0)) return;
  isMoving = true;
  requestAnimationFrame(() => {
    isMoving = false;
    send({ do: "frame" });
  });
}

function keep(changes) {
  if (!keepsProgress || keepTexts(changes)) return;
  keepsProgress = false;
  send({ do: "refuse", text: "This browser lets the page keep nothing, so your progress will last only until it is closed" });
}

// A form that the engine has accepted is done with. One that it has refused stays, to be mended.
function settle(request) {
  if (page.notice && page.notice.error) return;
  if (["rule", "practise"].includes(request.do)) closeDialog();
  if (["rule", "practise", "position", "card"].includes(request.do) || request.done) {
    (byId("answer").hidden || !matchMedia("(pointer: fine)").matches ? byId("frame") : byId("answer")).focus({ preventScroll: true });
  }
}

function follow(next, request) {
  const isRefused = next.notice && next.notice.error;
  // The address stays as it was given, even if it was refused, until the stage moves on.
  const moved = page && request.do !== "address" && JSON.stringify(next.address) !== JSON.stringify(page.address);
  page = next;
  if (request.cancelled || (request.do === "position" && !isRefused)) redoPosition();
  // The first picture is the address's.
  if (request.do !== "start") document.querySelector("main").hidden = false;
  setOut(page);
  setOutLink();
  settle(request);
  if (moved) keepAddress(page.address);
}

function use(reply, request) {
  if (reply.failure) return request.do === "refuse" || !page ? fail(reply.failure) : send({ do: "refuse", text: reply.failure });
  const hadCursor = page && page.cursor;
  if (reply.forget) forget();
  learn(reply.tables);
  show(byId("stage"), reply.picture);
  if (request.do !== "seek" && engine.isIdle) byId("progress").value = reply.progress;
  if (reply.page) follow(reply.page, request);
  if (reply.open) openPart(reply.open);
  if (reply.keep) keep(reply.keep);
  followHand(reply, hadCursor, request);
  askForFrames(reply.wait);
}

function followAddress() {
  try {
    send({ do: "address", fields: addressFields() });
  } catch (damage) {
    send({ do: "refuse", text: "This address is damaged: a % in it stands for no letter. Write a real % as %25" });
  }
}

async function start() {
  engine = new EngineLink(await compileProgram(), use, fail);
  send({
    do: "start", layout: layout(), storage: storedTexts(), seed: crypto.getRandomValues(new Uint32Array(1))[0],
    lessMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
  });
  followAddress();
  addEventListener("hashchange", () => {
    closeDialog();
    followAddress();
  });
  addEventListener("storage", () => send({ do: "storage", storage: storedTexts() }));
  phone.addEventListener("change", () => send({ do: "layout", layout: layout() }));
}

start().catch(fail);

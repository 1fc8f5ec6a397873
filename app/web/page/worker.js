// Runs the engine, off the page's thread, so that long work never freezes the page.
/* eslint-env worker */
/* global startEngine */
"use strict";

const pageBytes = 65536;
let engine = null;
let memory = null;

function pass(bytes) {
  const address = engine._make_room(bytes.length);
  new Uint8Array(memory.buffer).set(bytes, address);
}

// Between requests the engine's memory is all that it knows, so a copy can stand in for it.
function sendCopy() {
  const copy = memory.buffer.slice(0);
  postMessage({ copy }, [copy]);
}

let lastReport = 0;
function report(fraction) {
  if (performance.now() - lastReport < 100) return;
  lastReport = performance.now();
  postMessage({ fraction });
}

async function start({ program, copy }) {
  memory = new WebAssembly.Memory({ initial: copy ? copy.byteLength / pageBytes : 128, maximum: 32768 });
  engine = await startEngine({
    wasmMemory: memory,
    instantiateWasm: (imports, done) => done(new WebAssembly.Instance(program, imports)),
    beforeLongWork: sendCopy,
    onProgress: report,
  });
  if (copy) new Uint8Array(memory.buffer).set(new Uint8Array(copy));
}

function answer({ request, contents }) {
  for (const bytes of contents) {
    pass(new Uint8Array(bytes));
    engine._receive_file();
  }
  pass(new TextEncoder().encode(JSON.stringify(request, (name, value) => (typeof value === "string" ? value.toWellFormed() : value))));
  postMessage({ reply: engine.UTF8ToString(engine._answer()) });
}

let queue = Promise.resolve();
onmessage = ({ data }) => {
  queue = queue.then(() => (data.program ? start(data) : answer(data)))
    .catch((error) => postMessage({ crash: String(error) }));
};

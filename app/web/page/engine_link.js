// The way to the engine in its worker: one request at a time, and long work that can be cancelled.
/* global byId */
/* exported EngineLink, compileProgram */
"use strict";

async function compileProgram() {
  const packed = await fetch(`data:application/gzip;base64,${byId("program").textContent.trim()}`);
  const bytes = packed.body.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
}

class EngineLink {
  // `use(reply, request)` is given each answer, and `fail(reason)` is called if there can be no more.
  constructor(program, use, fail) {
    Object.assign(this, { program, use, fail, waiting: [], current: null, copy: null, timer: 0 });
    this.source = URL.createObjectURL(new Blob([byId("worker").textContent], { type: "text/javascript" }));
    byId("cancel").onclick = () => this.cancel("Cancelled; the stage is as it was");
    this.startWorker();
  }

  get isIdle() {
    return this.current === null;
  }

  startWorker() {
    this.worker = new Worker(this.source);
    this.worker.onmessage = ({ data }) => this.receive(data);
    this.worker.onerror = ({ message }) => this.fail(message);
    this.worker.postMessage({ program: this.program, copy: this.copy }, this.copy ? [this.copy] : []);
  }

  // Of moves or drags that pile up, only the last matters. Any request brings a frame.
  send(request, contents = []) {
    if (request.do === "frame" && !this.isIdle) return;
    const last = this.waiting.at(-1);
    if (last && last.request.do === request.do && ["move", "seek"].includes(request.do)) this.waiting.pop();
    this.waiting.push({ request: { ...request, now: performance.now() }, contents });
    if (this.isIdle) this.sendNext();
  }

  sendNext() {
    clearTimeout(this.timer);
    byId("working").hidden = true;
    Object.assign(this, { current: this.waiting.shift() || null, copy: null });
    if (this.isIdle) return;
    this.worker.postMessage(this.current, this.current.contents);
    // Work that ends sooner shows no progress, which would only flash.
    this.timer = setTimeout(() => this.showWork(), 400);
  }

  showWork() {
    byId("done").removeAttribute("value");
    byId("cancel").hidden = !this.copy;
    byId("working").hidden = false;
    if (byId("working").closest("dialog")) byId("working").scrollIntoView({ block: "nearest" });
  }

  receive({ reply, copy, fraction, crash }) {
    if (copy) {
      this.copy = copy;
      byId("cancel").hidden = false;
    }
    if (fraction) byId("done").value = fraction;
    if (crash && !this.cancel(`That was too much for this browser (${crash}); the stage is as it was`)) this.fail(crash);
    if (!reply) return;
    const { request } = this.current;
    this.sendNext();
    this.use(JSON.parse(reply), request);
  }

  // A worker that is busy hears nothing, so another takes its place, with the memory that it had
  // before it began. False if there is no such work.
  cancel(text) {
    if (!this.copy) return false;
    this.worker.terminate();
    this.startWorker();
    Object.assign(this, { waiting: [], current: null });
    this.send({ do: "refuse", text, cancelled: true });
    return true;
  }
}

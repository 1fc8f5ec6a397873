// Predict's questions. Each comes with its answers and its reasons, so nothing is solved here.
/* global byId */
/* exported Quiz */
"use strict";

class Quiz {
  // `done(remark)` is called when the question has been answered or skipped.
  constructor(done) {
    this.done = done;
    this.question = null;
    this.firstTries = new Map();
    this.settled = new Set();
    byId("skip").onclick = () => this.skip();
    byId("quiz").onsubmit = (event) => {
      event.preventDefault();
      this.read(byId("answer").value.trim());
    };
  }

  ask(question) {
    this.question = question;
    byId("choices").replaceChildren(...question.choices.map((choice, index) => {
      const button = document.createElement("button");
      Object.assign(button, { type: "button", textContent: choice });
      button.onclick = () => this.answer(String(index));
      return button;
    }));
    byId("typing").hidden = byId("check").hidden = question.choices.length > 0;
    byId("label").textContent = question.label;
    byId("answer").value = "";
    byId("quiz").hidden = false;
    (byId("choices").firstChild || byId("answer")).focus({ preventScroll: true });
  }

  close() {
    if (byId("quiz").contains(document.activeElement)) byId("next").focus({ preventScroll: true });
    this.question = null;
    byId("quiz").hidden = true;
  }

  read(typed) {
    if (/^(\d+|0b[01]+|0x[\da-f]+)$/i.test(typed)) this.answer(BigInt(typed).toString());
    else byId("remark").textContent = `“${typed}” is not a whole number, such as 5 or 0b101.`;
  }

  answer(number) {
    const { accepted, mistakes, otherwise } = this.question;
    const right = accepted.includes(number);
    this.mark(right);
    if (right) return this.settle("Right.");
    byId("remark").textContent = `Not quite. ${mistakes[number] || otherwise}`;
    byId("answer").select();
  }

  skip() {
    this.mark(false);
    this.settle("Skipped.");
  }

  mark(right) {
    if (!this.firstTries.has(this.question)) this.firstTries.set(this.question, right);
  }

  settle(outcome) {
    this.settled.add(this.question);
    const right = [...this.firstTries.values()].filter(Boolean).length;
    this.done(`${outcome} Score: ${right} of ${this.firstTries.size} at the first try.`);
  }
}

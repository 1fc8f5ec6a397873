// Predict's questions. Each comes with its answers and its reasons, so nothing is solved here.
/* global byId */
/* exported Quiz, remark */
"use strict";

// The second click of a double one was aimed at whatever stood there before.
const unlessRepeated = (act) => (event) => event.detail > 1 || act();

// The digits of every script are in runs of ten.
function digitValue(digit) {
  let zero = digit.codePointAt(0);
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero -= 1;
  return (digit.codePointAt(0) - zero) % 10;
}

// On a small screen it may be below what is in view.
function remark(words) {
  byId("remark").textContent = words;
  byId("remark").scrollIntoView({ block: "nearest" });
}

class Quiz {
  // `done(outcome)` is called when the question has been answered or skipped, and `changed()`
  // whenever there is something new to keep.
  constructor(done, changed) {
    Object.assign(this, { done, changed, question: null });
    this.marks = {};  // By each question's key: whether its first try was right, and any was.
    byId("skip").onclick = unlessRepeated(() => this.skip());
    byId("quiz").onsubmit = (event) => {
      event.preventDefault();
      this.read(byId("answer").value.trim().replace(/\p{Nd}/gu, digitValue));
    };
  }

  isAnswered(question) {
    return (this.marks[question.key] || {}).answered === true;
  }

  score() {
    const marks = Object.values(this.marks);
    const right = marks.filter((mark) => mark.atOnce).length;
    return marks.length > 0 ? `Score: ${right} of ${marks.length} at the first try.` : "";
  }

  ask(question) {
    this.question = question;
    byId("choices").replaceChildren(...question.choices.map((choice, index) => {
      const button = document.createElement("button");
      Object.assign(button, { type: "button", textContent: choice });
      button.onclick = unlessRepeated(() => this.answer(String(index)));
      return button;
    }));
    byId("typing").hidden = byId("check").hidden = question.choices.length > 0;
    byId("label").textContent = question.label;
    byId("answer").value = "";
    byId("quiz").hidden = false;
    // Not on a choice, which the key that brought the question would then press.
    byId(question.choices.length > 0 ? "quiz" : "answer").focus({ preventScroll: true });
  }

  close() {
    if (byId("quiz").contains(document.activeElement)) byId("next").focus({ preventScroll: true });
    this.question = null;
    byId("quiz").hidden = true;
  }

  read(typed) {
    if (/^(\d+|0b[01]+|0x[\da-f]+)$/i.test(typed)) this.answer(BigInt(typed).toString());
    else remark(`“${typed}” is not a whole number, such as 5 or 0b101.`);
  }

  answer(number) {
    const { accepted, mistakes, otherwise } = this.question;
    const right = accepted.includes(number);
    this.mark(right);
    if (right) return this.done("Right.");
    remark(`Not quite. ${mistakes[number] || otherwise}`);
    byId("answer").select();
  }

  skip() {
    this.mark(false);
    this.done("Skipped.");
  }

  mark(right) {
    const { atOnce = right } = this.marks[this.question.key] || {};
    this.marks[this.question.key] = { atOnce, answered: right };
    this.changed();
  }
}

// Predict's questions. Each comes with its answers and its reasons, so nothing is solved here.
/* global byId, readAnswer, Hand, unlessRepeated */
/* exported Quiz, remark */
"use strict";

// On a small screen it may be below what is in view.
function remark(words) {
  byId("remark").textContent = words;
  byId("remark").scrollIntoView({ block: "nearest" });
}

class Quiz {
  // `done(outcome)` is called when the question has been answered or skipped, `changed()` whenever
  // there is something new to keep, and `show(tracks)` with a picture that a hand has made.
  constructor(done, changed, show) {
    Object.assign(this, { done, changed, show, question: null, state: 0 });
    this.hand = new Hand((from, to) => this.useHand(from, to));
    this.marks = {};  // By each question's key: whether its first try was right, and any was.
    byId("skip").onclick = unlessRepeated(() => this.skip());
    byId("quiz").onsubmit = (event) => {
      event.preventDefault();
      this.read(byId("answer").value);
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
    Object.assign(this, { question, state: 0 });
    this.hand.offer(question.places);
    this.setOutSwitches(question.states ? [] : question.switches);
    byId("choices").replaceChildren(...question.choices.map((choice, index) => {
      const button = document.createElement("button");
      Object.assign(button, { type: "button", textContent: choice });
      button.onclick = unlessRepeated(() => this.answer(String(index)));
      return button;
    }));
    byId("typing").hidden = byId("check").hidden = question.choices.length > 0;
    byId("label").textContent = question.states ? "Work in the picture, by click or drag. Your answer" : question.label;
    byId("answer").value = "";
    byId("quiz").hidden = false;
    // Not on a choice, which the key that brought the question would then press.
    byId(question.choices.length > 0 ? "quiz" : "answer").focus({ preventScroll: true });
  }

  followLayout() {
    const { places, states } = this.question;
    this.hand.offer(places);
    if (states) this.show(states[this.state].picture);
  }

  close() {
    if (byId("quiz").contains(document.activeElement)) byId("next").focus({ preventScroll: true });
    this.question = null;
    this.hand.offer([]);
    byId("quiz").hidden = true;
  }

  // Each sets one bit of the answer, and the field shows what they come to.
  setOutSwitches(headings) {
    const buttons = headings.map((heading) => {
      const button = document.createElement("button");
      Object.assign(button, { type: "button", textContent: `${heading}: 0`, ariaPressed: "false" });
      button.onclick = () => {
        const on = button.ariaPressed !== "true";
        Object.assign(button, { textContent: `${heading}: ${Number(on)}`, ariaPressed: String(on) });
        const bits = buttons.map((each) => Number(each.ariaPressed === "true")).join("");
        byId("answer").value = this.question.form === "bits" ? bits : parseInt(bits, 2);
      };
      return button;
    });
    byId("switches").replaceChildren(...buttons);
  }

  useHand(from, to) {
    const { states } = this.question;
    if (!states) return from === to && this.answer(to);
    const [next, words] = states[this.state].moves[`${from},${to}`] || [this.state, ""];
    this.state = next;
    this.show(states[next].picture);
    if (states[next].answer) byId("answer").value = states[next].answer;
    remark(words);
  }

  read(typed) {
    const { answer, advice } = readAnswer(typed, this.question);
    if (!advice) return this.answer(answer);
    remark(advice);
    byId("answer").select();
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

// Answers as people type them. core/playback/answers.cpp reads the same, by the same cases.
/* exported readAnswer */
"use strict";

// The digits of every script are in runs of ten.
function digitValue(digit) {
  let zero = digit.codePointAt(0);
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero -= 1;
  return (digit.codePointAt(0) - zero) % 10;
}

const asNumber = (text) => (/^(\d+|0b[01]+|0x[\da-f]+)$/.test(text) ? BigInt(text).toString() : null);
const asBinary = (text) => asNumber(`0b${text.replaceAll(" ", "")}`);

// What the columns with these headings are worth, as in "4s 2s".
function asHeadings(text) {
  if (!/^\d+s( \d+s)*$/.test(text)) return null;
  const worths = text.split(" ").map((word) => BigInt(word.slice(0, -1)));
  if (worths.some((worth) => worth === 0n || (worth & (worth - 1n)) !== 0n)) return null;
  return worths.reduce((all, worth) => all | worth).toString();
}

// Each form's reader, and what to say of text that it cannot read.
const forms = {
  number: [asNumber, "a whole number"],
  bits: [(text) => asBinary(text.replace(/^0b/, "")) || asHeadings(text), "its bits: a 1 or a 0 for each column"],
  pile: [(text) => asNumber(text.replace(/^(pile)? ?#? ?/, "")), "its place, such as 1, pile 1 or #1"],
  column: [(text) => asNumber(text.replace(/^(the )?(\d+)s?( column)?$/, "$2")), "what the column is worth, such as 4 or 4s"],
};

// Gives { answer }, or { advice } for text that is not of the form asked for, and so is not wrong.
function readAnswer(typed, { form, accepted, count }) {
  const text = typed.trim().toLowerCase().replace(/\s+/g, " ").replace(/\p{Nd}/gu, digitValue);
  const [read, wanted] = forms[form];
  const answer = read(text);
  if (form === "number" && !accepted.includes(answer) && accepted.includes(asBinary(text))) {
    return { advice: `${text} is it in binary. Now give it as an ordinary number: add up what its 1s are worth.` };
  }
  if (form === "bits" && answer !== null && !accepted.includes(answer) && accepted.includes(text)) {
    return { advice: `This asks for bits, and as bits ${text} means ${answer}.` };
  }
  if (form === "pile" && answer !== null && count > 0 && Number(answer) >= count) {
    return { advice: `This asks where it is, not its size: from 0 to ${count - 1}.` };
  }
  return answer === null ? { advice: `“${typed.trim()}” is not an answer here; give ${wanted}.` } : { answer };
}

// The dialogs: home, the rule, practice, the keys, and the rest of the options.
/* global byId, svgElement, show, element, spans, send, linkTo, page */
/* exported openPart, closeDialog, openDialog, setOutLink */
"use strict";

const openDialog = () => document.querySelector("dialog[open]");
const closeDialog = () => openDialog() && openDialog().close();

function fillHome({ cards, frame }) {
  byId("cards").replaceChildren(...cards.map(({ title, teaches, standing, done, poster }, index) => {
    const picture = svgElement("svg", { viewBox: frame.join(" "), "aria-hidden": true });
    show(picture, poster);
    const onclick = () => {
      closeDialog();
      send({ do: "card", index });
    };
    return element("li", {}, element("button", { onclick }, picture,
      element("b", {}, `${index + 1}. ${title}${done ? " ✓" : ""}`), element("small", {}, teaches),
      element("span", {}, ...spans(standing))));
  }));
}

function fillKeys({ groups }) {
  byId("key-groups").replaceChildren(...groups.map(({ title, rows }) => element("table", {},
    element("caption", {}, title),
    ...rows.map(({ keys, meaning }) => element("tr", {},
      element("th", { scope: "row" }, keys.join(", ")), element("td", {}, meaning))))));
}

function fillPractice({ topics, levels }) {
  if (byId("topic").length > 0) return;
  byId("topic").append(new Option("All", ""), ...topics.map(({ name, title }) => new Option(title, name)));
  byId("level").append(new Option("All", ""), ...Array.from({ length: levels }, (_, i) => new Option(i + 1)));
}

// For names, Lua for a pile, arrows, and Lua for a graph.
const ruleHelp = [
  "A rule such as subtract:1,3,4 or octal:0.77. One line is for all the piles; or give each pile a line.",
  "options(n) returns a list of what a pile of n may become.",
  "An arrow a line, as 3 -> 5. They can be drawn on the stage too.",
  "moves(position) returns a list of the positions one move away.",
];
let ruleDraft = null;  // What was typed and not used. It waits for the dialog to open again.

const typedRule = () => ({
  text: byId("rule-text").value, script: byId("rule-script").checked,
  start: byId("rule-start").value, misere: byId("rule-misere").checked,
});

function fillRule({ graph, endings, presets, rule }) {
  const explain = () => {
    const { script } = typedRule();
    byId("rule-help").textContent = ruleHelp[2 * graph + script];
    byId("rule-text").rows = graph || script ? 11 : 3;
  };
  const put = ({ text, script, start }) => {
    byId("rule-text").value = text;
    byId("rule-script").checked = script;
    byId("rule-start").value = start;
    explain();
  };
  byId("rule-title").textContent = graph ? "Which graph?" : "What may a move do?";
  byId("rule-tokens").hidden = !graph;
  byId("rule-ending").hidden = !endings;
  byId("rule-misere").checked = rule.misere;
  byId("rule-script").onchange = explain;
  byId("rule-text").oninput = () => { ruleDraft = { graph, rule: typedRule() }; };
  const preset = (label, chosen) => element("button", { type: "button", onclick: () => put(chosen()) }, label);
  byId("presets").replaceChildren(...presets.map((each) => preset(each.label, () => each.rule)),
    ...(ruleDraft && ruleDraft.graph === graph ? [preset("What I last typed", () => ruleDraft.rule)] : []));
  put(rule);
}

function setOutLink() {
  byId("link").value = page.address ? linkTo(page.address) : "";
  byId("link").placeholder = "A deck, or so large a position, has no link. Send its file.";
  byId("copy").hidden = !page.address;
  byId("copy").textContent = "Copy";
}

const fillers = { home: fillHome, keys: fillKeys, practice: fillPractice, rule: fillRule, options: setOutLink };

// Opens a dialog, or gives a control the keys.
function openPart(content) {
  const { part } = content;
  if (!fillers[part]) {
    byId(part).focus();
    return part === "position" && byId(part).select();
  }
  closeDialog();
  fillers[part](content);
  // All that is outside a dialog is out of reach.
  byId(`${part}-dialog`).append(byId("messages"));
  byId(`${part}-dialog`).showModal();
}

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.querySelector(".close").onclick = closeDialog;
  dialog.addEventListener("close", () => openDialog() || document.body.append(byId("messages")));
}

byId("home").onclick = () => send({ do: "home" });
byId("keys").onclick = () => send({ do: "keys" });
byId("more").onclick = () => openPart({ part: "options" });
byId("outcome").addEventListener("click", closeDialog);

// The newer way to the clipboard is closed to a page that came by plain HTTP, or is in a frame.
byId("copy").onclick = () => {
  byId("link").select();
  if (document.execCommand("copy")) byId("copy").textContent = "Copied";
};

byId("use-rule").onclick = () => send({ do: "rule", ...typedRule() });

byId("rule-form").addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
  if (key === "Enter" && (ctrlKey || metaKey || target === byId("rule-start"))) byId("use-rule").click();
});

byId("practise").onclick = () => {
  const chosen = (id) => [byId(id).value].filter(Boolean);
  send({ do: "practise", topics: chosen("topic"), levels: chosen("level").map(Number) });
};

// Settings and progress, in the browser's own storage. Each is the text of the desktop's file.
/* exported storedTexts, keepTexts */
"use strict";

const storagePrefix = "nimstep/";

// A browser may refuse a page its storage, as in a frame of another site. keepTexts tells of that.
function storedTexts() {
  try {
    return Object.fromEntries(Object.entries(localStorage)
      .filter(([name]) => name.startsWith(storagePrefix))
      .map(([name, text]) => [name.slice(storagePrefix.length), text]));
  } catch (refusal) {
    return {};
  }
}

// False if it could not. What is to be removed goes last, once its copy is safe.
function keepTexts(changes) {
  const entries = Object.entries(changes).map(([name, text]) => [storagePrefix + name, text]);
  try {
    for (const [name, text] of entries) if (text !== null) localStorage.setItem(name, text);
    for (const [name, text] of entries) if (text === null) localStorage.removeItem(name);
    return true;
  } catch (refusal) {
    return false;
  }
}

// The part of the address after #, as names and values. The engine says what they mean.
/* exported addressFields, linkTo, keepAddress */
"use strict";

// Not URLSearchParams, for which the + in a rule would be a space. Throws URIError.
const addressFields = () => location.hash.slice(1).split("&").filter(Boolean).map((field) => {
  const [name, ...value] = field.split("=");
  return [name, value.join("=")].map(decodeURIComponent);
});

// Commas, colons and slashes need no escape there, and a link is easier to read with them.
const escaped = (text) => encodeURIComponent(text).replace(/%(2C|3A|2F)/g, decodeURIComponent)
  .replace(/[()'!*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

function linkTo(fields) {
  const page = location.href.split("#")[0];
  return fields ? `${page}#${fields.map(([name, value]) => `${name}=${escaped(value)}`).join("&")}` : page;
}

// Browsers allow a page only so many changes of address a minute, and a key may be held down.
let addressTimer = 0;
addEventListener("hashchange", () => {
  clearTimeout(addressTimer);
  addressTimer = 0;
});

function keepAddress(fields) {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => {
    addressTimer = 0;
    if (linkTo(fields) !== location.href) history.replaceState(null, "", linkTo(fields));
  }, 150);
}

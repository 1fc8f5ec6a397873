// Draws the shapes of page_shapes.cpp as SVG. It knows nothing of Nim, or of layout.
/* exported byId, svgElement, learn, forget, show, pointOn */
"use strict";

const byId = (id) => document.getElementById(id);
const tables = { lines: [], glyphs: [], images: [], em: 1 };
let drawn = new WeakMap();  // For each picture, its elements by what they show.

// Adds to the tables that the shapes refer to.
function learn({ lines, glyphs, images, em }) {
  for (const [name, more] of Object.entries({ lines, glyphs, images })) tables[name] = tables[name].concat(more);
  tables.em = em;
}

function forget() {
  Object.assign(tables, { lines: [], glyphs: [], images: [] });
  byId("glyphs").replaceChildren();
  drawn = new WeakMap();
}

function svgElement(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

const colour = ([r, g, b, a]) => (a > 0 ? `rgba(${r / a},${g / a},${b / a},${a})` : "none");

// SVG centres a stroke on its path, and a box's outline lies inside it.
function box([x, y, width, height, radius, line, ...colours], dashes) {
  const inset = colours[7] > 0 ? Math.min(line, width / 2, height / 2) : 0;
  return svgElement("rect", {
    x: x + inset / 2, y: y + inset / 2,
    width: Math.max(width - inset, 0), height: Math.max(height - inset, 0),
    rx: Math.max(Math.min(radius, width / 2, height / 2) - inset / 2, 0),
    fill: colour(colours), stroke: colour(colours.slice(4)), "stroke-width": inset,
    "stroke-dasharray": dashes ? `${3 * line} ${2 * line}` : "none",
  });
}

function curve([x0, y0, x1, y1, x2, y2, line, ...ink]) {
  return svgElement("path", {
    d: `M${x0} ${y0}Q${x1} ${y1} ${x2} ${y2}`,
    fill: "none", stroke: colour(ink), "stroke-width": line, "stroke-linecap": "round",
  });
}

function wedge([tipX, tipY, x, y, width, ...ink]) {
  const scale = width / 2 / (Math.hypot(x - tipX, y - tipY) || 1);
  const [dx, dy] = [(tipY - y) * scale, (x - tipX) * scale];
  return svgElement("path", {
    d: `M${tipX} ${tipY}L${x + dx} ${y + dy}L${x - dx} ${y - dy}Z`, fill: colour(ink),
  });
}

function inOutlines(placed) {
  const line = svgElement("g", {});
  for (const [glyph, x, y] of placed) {
    const d = tables.glyphs[glyph];
    if (d) line.append(svgElement("path", { d, transform: `translate(${x} ${y})` }));
  }
  return line;
}

// It takes the room that the layout has left for it.
function inOwnFonts({ words, width, bold }) {
  const line = svgElement("text", {
    "font-size": tables.em, "font-weight": bold ? 600 : 400, textLength: width, lengthAdjust: "spacingAndGlyphs",
  });
  line.textContent = words;
  return line;
}

// Each line of letters is put together once, and then used by its id.
function lineId(number) {
  const id = `line:${number}`;
  const line = tables.lines[number];
  if (!byId(id)) byId("glyphs").append(Object.assign(line.words ? inOwnFonts(line) : inOutlines(line), { id }));
  return id;
}

function text([x, y, size, squeeze, ...ink], line) {
  return svgElement("use", {
    href: `#${lineId(line)}`, fill: colour(ink),
    transform: `translate(${x} ${y}) scale(${squeeze * size / tables.em} ${size / tables.em})`,
  });
}

// As a line is, so that no frame decodes it again.
function image([x, y, width, height], number) {
  const id = `image:${number}`;
  if (!byId(id)) {
    byId("glyphs").append(svgElement("image", {
      id, href: tables.images[number], width: 1, height: 1, preserveAspectRatio: "none",
    }));
  }
  return svgElement("use", { href: `#${id}`, transform: `matrix(${width} 0 0 ${height} ${x} ${y})` });
}

const makers = { box, dashed: (row) => box(row, true), curve, wedge, text, image };

function made([[kind, ...fields], opacity, matrix]) {
  const element = makers[kind](...fields);
  if (matrix) element.setAttribute("transform", `matrix(${matrix}) ${element.getAttribute("transform") || ""}`);
  if (opacity < 1) element.setAttribute("opacity", opacity);
  return element;
}

// Each item is [shape, opacity], and may have a matrix. What has not changed keeps its element, so
// that the browser paints only what moves.
function show(svg, items) {
  const before = drawn.get(svg) || new Map();
  const after = new Map();
  for (const item of items) {
    let key = String(item);
    while (after.has(key)) key += "'";
    after.set(key, before.get(key) || made(item));
  }
  const kept = new Set(after.values());
  for (const child of [...svg.children]) kept.has(child) || child.remove();
  let next = svg.firstChild;
  for (const element of kept) {
    if (element === next) next = next.nextSibling;
    else svg.insertBefore(element, next);
  }
  drawn.set(svg, after);
}

// Where an event is on the stage's canvas.
const pointOn = ({ clientX, clientY }) => new DOMPoint(clientX, clientY).matrixTransform(byId("stage").getScreenCTM().inverse());

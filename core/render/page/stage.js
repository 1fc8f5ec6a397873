// Draws the shapes of page_items.cpp as SVG. It knows nothing of Nim, or of layout.
/* exported lesson, byId, draw, svgElement */
"use strict";

const byId = (id) => document.getElementById(id);
const lesson = JSON.parse(byId("lesson").textContent);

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

// Each line of letters is put together once, and then used by its id.
function lineId(number) {
  const id = `line:${number}`;
  if (!byId(id)) {
    const line = svgElement("g", { id });
    for (const [glyph, x, y] of lesson.lines[number]) {
      const d = lesson.glyphs[glyph];
      if (d) line.append(svgElement("path", { d, transform: `translate(${x} ${y})` }));
    }
    byId("glyphs").append(line);
  }
  return id;
}

function text([x, y, size, ...ink], line) {
  return svgElement("use", {
    href: `#${lineId(line)}`, fill: colour(ink),
    transform: `translate(${x} ${y}) scale(${size / lesson.em})`,
  });
}

const makers = { box, dashed: (row) => box(row, true), curve, wedge, text };

function shapeAt(tween, time) {
  if (typeof tween === "number") return lesson.shapes[tween];
  const [from, to] = tween.slice(0, 2).map((number) => lesson.shapes[number]);
  const [start, end] = tween.slice(2);
  if (time >= end) return to;
  if (time <= start) return from;
  const t = (time - start) / (end - start);
  const eased = t * t * (3 - 2 * t);
  const row = from[1].map((number, i) => number + (to[1][i] - number) * eased);
  return [(eased < 0.5 ? from : to)[0], row, ...to.slice(2)];
}

// The picture `time` of the way through the tweens, from 0 to 1.
function draw(svg, tweens, time = 1) {
  const elements = [];
  for (const tween of tweens) {
    const [kind, [opacity, ...row], ...words] = shapeAt(tween, time);
    if (opacity <= 0) continue;
    const element = makers[kind](row, ...words);
    if (opacity < 1) element.setAttribute("opacity", opacity);
    elements.push(element);
  }
  svg.replaceChildren(...elements);
}

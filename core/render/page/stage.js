// Draws the shapes of page_items.cpp as SVG. It knows nothing of Nim, or of layout.
/* exported lesson, byId, draw, drawMotion, svgElement */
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

// As a line is, so that no frame decodes it again.
function image([x, y, width, height], number) {
  const id = `image:${number}`;
  if (!byId(id)) {
    byId("glyphs").append(svgElement("image", {
      id, href: lesson.images[number], width: 1, height: 1, preserveAspectRatio: "none",
    }));
  }
  return svgElement("use", { href: `#${id}`, transform: `matrix(${width} 0 0 ${height} ${x} ${y})` });
}

const makers = { box, dashed: (row) => box(row, true), curve, wedge, text, image };

const mixed = (from, to, share) => from.map((number, i) => number + (to[i] - number) * share);

// What two keyframes hold, and how far `time` is from the one to the other.
function around(keyframes, time) {
  const index = keyframes.findIndex(([at]) => at > time);
  const [start, , ...from] = keyframes.at(index < 0 ? -1 : Math.max(index - 1, 0));
  if (index <= 0) return [from, from, 0];
  const [end, eased, ...to] = keyframes[index];
  const t = (time - start) / (end - start);
  return [from, to, eased ? t * t * (3 - 2 * t) : t];
}

// A group's place on the canvas, as [x, y, x scale, y scale, opacity].
function poseAt(group, time, known) {
  if (group < 0) return [0, 0, 1, 1, 1];
  if (!known.has(group)) {
    const [parent, ...keyframes] = lesson.groups[group];
    const [left, top, wide, tall, shown] = poseAt(parent, time, known);
    const [x, y, across, down, opacity] = mixed(...around(keyframes, time));
    known.set(group, [left + x * wide, top + y * tall, wide * across, tall * down, shown * opacity]);
  }
  return known.get(group);
}

// A track's shape, and its opacity.
function shapeAt(keyframes, time) {
  if (typeof keyframes[0] === "number") return [lesson.shapes[keyframes[0]], keyframes[1]];
  const [from, to, share] = around(keyframes, time);
  const [first, second] = [from, to].map(([number]) => lesson.shapes[number]);
  const [kind, , ...words] = share < 0.5 ? first : second;
  return [[kind, mixed(first[1], second[1], share), ...words], mixed(from, to, share)[1]];
}

// The picture `time` of the way through the tracks, from 0 to 1.
function draw(svg, tracks, time = 1) {
  const poses = new Map();
  const elements = [];
  for (const track of tracks) {
    const [group, ...keyframes] = lesson.tracks[track];
    const [x, y, across, down, shown] = poseAt(group, time, poses);
    const [[kind, row, ...words], opacity] = shapeAt(keyframes, time);
    if (shown * opacity <= 0) continue;
    const element = makers[kind](row, ...words);
    const own = element.getAttribute("transform") || "";
    if (group >= 0) element.setAttribute("transform", `matrix(${across} 0 0 ${down} ${x} ${y}) ${own}`);
    if (shown * opacity < 1) element.setAttribute("opacity", shown * opacity);
    elements.push(element);
  }
  svg.replaceChildren(...elements);
}

// The same for legs that follow one another.
function drawMotion(svg, legs, share) {
  let time = share * legs.reduce((sum, [length]) => sum + length, 0);
  for (const [length, tracks] of share < 1 ? legs : []) {
    if (time < length) return draw(svg, tracks, time / length);
    time -= length;
  }
  draw(svg, legs.at(-1)[1]);
}

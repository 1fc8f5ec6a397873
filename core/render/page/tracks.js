// Samples the tracks of page_items.cpp, which are all of a handout's pictures.
/* global byId, learn, show */
/* exported lesson, draw, drawMotion */
"use strict";

const lesson = JSON.parse(byId("lesson").textContent);
learn(lesson);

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
  const items = [];
  for (const track of tracks) {
    const [group, ...keyframes] = lesson.tracks[track];
    const [x, y, across, down, shown] = poseAt(group, time, poses);
    const [shape, opacity] = shapeAt(keyframes, time);
    if (shown * opacity > 0) items.push([shape, shown * opacity, group < 0 ? null : [across, 0, 0, down, x, y]]);
  }
  show(svg, items);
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

// The finish as one picture. It is drawn from the results alone, which hold no code or link.

import { formatChips } from "../chips.js";
import { initialOf, isolate } from "../names.js";
import { among } from "./results.js";

/** @import {Award, Chart, Finisher, Results, Step, Story} from "./results.js" */
/** @typedef {CanvasRenderingContext2D} Pen */

const WIDTH = 1080;
const MARGIN = 70;
const INNER = WIDTH - 2 * MARGIN;
const FLOOR = 760;
const STEP = { width: 300, heights: [230, 180, 140] };
const HEIGHTS = { awards: 190, chart: 330, row: 50 };

/** A value from tokens.css. @param {string} name */
const token = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
/** @param {Finisher} person */
const inkOf = ({ colour }) => (colour === null ? "muted" : `person-${colour}`);
/** @param {number} size */
const serif = (size) => `${size}px ${token("serif")}`;
/** @param {number} size */
const sans = (size) => `600 ${size}px ${token("sans")}`;

/**
 * Words that are too long for `room` are set narrower.
 * @param {Pen} pen @param {string} text @param {number} x @param {number} y
 * @param {{font: string, ink?: string, align?: CanvasTextAlign, room?: number}} style
 */
function write(pen, text, x, y, { font, ink = "ivory", align = "center", room = INNER }) {
  Object.assign(pen, { font, fillStyle: token(ink), textAlign: align, textBaseline: "middle" });
  pen.fillText(text, x, y, room);
}

/** @param {Pen} pen @param {string} ink @param {[number, number, number, number]} box */
function fill(pen, ink, ...box) {
  pen.fillStyle = token(ink);
  pen.fillRect(...box);
}

/** @param {CanvasGradient} gradient @param {string[]} inks */
function fading(gradient, ...inks) {
  inks.forEach((ink, stop) => gradient.addColorStop(stop / (inks.length - 1), token(ink)));
  return gradient;
}

/** @param {Pen} pen @param {Finisher} person @param {number} x @param {number} y @param {number} radius */
function disc(pen, person, x, y, radius) {
  pen.fillStyle = token(inkOf(person));
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** @param {Pen} pen @param {Results} results */
function drawRoom(pen, { table, terms, verdict }) {
  const lamp = pen.createRadialGradient(WIDTH / 2, 480, 60, WIDTH / 2, 480, 900);
  pen.fillStyle = fading(lamp, "baize-lit", "baize-deep", "night");
  pen.fillRect(0, 0, WIDTH, pen.canvas.height);
  Object.assign(pen, { strokeStyle: token("brass-dim"), lineWidth: 2 });
  pen.strokeRect(24, 24, WIDTH - 48, pen.canvas.height - 48);
  write(pen, table, WIDTH / 2, 95, { font: serif(38), ink: "brass" });
  write(pen, verdict, WIDTH / 2, 170, { font: serif(72) });
  write(pen, terms, WIDTH / 2, 236, { font: `italic ${serif(32)}`, ink: "muted" });
}

/** @param {Pen} pen @param {Step} step @param {number} x Its middle. */
function drawStep(pen, { place, score, people, crowd }, x) {
  const top = FLOOR - STEP.heights[place - 1];
  const [left, width] = [x - STEP.width / 2 + 4, STEP.width - 8];
  const room = width - 16;
  pen.fillStyle = fading(pen.createLinearGradient(0, top - 200, 0, FLOOR), "leather-lit", "rail");
  pen.fillRect(left, top, width, FLOOR - top);
  fill(pen, place === 1 ? "brass" : "brass-dim", left, top, width, 8);
  write(pen, String(place), x, top + 54, { font: serif(64), ink: "brass-lit" });
  write(pen, score, x, top + 110, { font: sans(34), room });

  const names = crowd ? [crowd] : people.map(({ name }) => name);
  names.forEach((name, row) => {
    write(pen, name, x, top - 34 - 40 * (names.length - 1 - row), { font: sans(36), room });
  });
  const radius = people.length > 1 ? 40 : place === 1 ? 76 : 60;
  const apart = Math.min(2.1 * radius, (room - 2 * radius) / Math.max(people.length - 1, 1));
  people.forEach((person, along) => {
    const at = x + apart * (along - (people.length - 1) / 2);
    const y = top - 28 - 40 * names.length - radius;
    disc(pen, person, at, y, radius);
    if (!crowd) write(pen, initialOf(person.name) ?? "", at, y + 3, { font: serif(radius), ink: "ink" });
  });
}

/** @param {Pen} pen @param {Step[]} steps */
function drawPodium(pen, steps) {
  const standing = [2, 1, 3].flatMap((place) => steps.filter((step) => step.place === place));
  standing.forEach((step, along) => {
    drawStep(pen, step, WIDTH / 2 + STEP.width * (along - (standing.length - 1) / 2));
  });
  fill(pen, "brass-dim", MARGIN, FLOOR, INNER, 2);
}

/** @param {Pen} pen @param {Results} results @param {Award[]} awards */
function drawAwards(pen, results, awards) {
  const width = INNER / awards.length;
  awards.forEach(({ title, seats, detail }, along) => {
    const [x, room] = [MARGIN + width * (along + 0.5), width - 20];
    const winners = among(results, seats);
    const names = winners.map(({ name }) => isolate(name)).join(" · ");
    const ink = winners.length === 1 ? inkOf(winners[0]) : "ivory";
    write(pen, title, x, 55, { font: `italic ${serif(32)}`, ink: "brass", room });
    write(pen, names, x, 100, { font: sans(34), ink, room });
    write(pen, detail, x, 142, { font: serif(28), ink: "muted", room });
  });
}

/** @param {Pen} pen @param {Results} results @param {Chart} chart */
function drawChart(pen, results, { rules, lines }) {
  const [left, right, top, height] = [MARGIN + 100, WIDTH - MARGIN - 150, 30, HEIGHTS.chart - 60];
  const down = (/** @type {number} */ percent) => top + (height * percent) / 100;
  for (const [amount, at] of rules) {
    fill(pen, "ivory-faint", left, down(at), right - left, 2);
    write(pen, formatChips(amount), left - 14, down(at), { font: serif(24), ink: "muted", align: "right", room: 110 });
  }
  const stretch = new DOMMatrix([(right - left) / 100, 0, 0, height / 100, left, top]);
  for (const { seat, points, ends_at, label_at } of [...lines].reverse()) {
    for (const person of among(results, [seat])) {
      const [path, ink] = [new Path2D(), inkOf(person)];
      path.addPath(new Path2D(`M${points}`), stretch);
      Object.assign(pen, { strokeStyle: token(ink), lineWidth: label_at === null ? 2 : 5, lineJoin: "round" });
      pen.stroke(path);
      disc(pen, person, right, down(ends_at), 7);
      if (label_at === null) continue;
      write(pen, person.name, right + 16, down(label_at), { font: sans(24), ink, align: "left", room: 150 });
    }
  }
}

/** In two columns. @param {Pen} pen @param {Finisher[]} people */
function drawPlaces(pen, people) {
  const [rows, width] = [Math.ceil(people.length / 2), INNER / 2 - 30];
  people.forEach((person, along) => {
    const x = along < rows ? MARGIN : WIDTH - MARGIN - width;
    const y = HEIGHTS.row * ((along % rows) + 0.7);
    write(pen, String(person.place), x + 16, y, { font: serif(28), ink: "brass" });
    disc(pen, person, x + 56, y, 9);
    write(pen, person.name, x + 78, y, { font: sans(27), align: "left", room: width - 220 });
    write(pen, person.score, x + width, y, { font: sans(27), ink: "muted", align: "right", room: 130 });
  });
}

/** It is as tall as what there is to tell. @param {Results} results @param {Story} story */
export function drawPicture(results, { awards, chart }) {
  /** @type {[height: number, draw: (pen: Pen) => unknown][]} */
  const bands = [
    [FLOOR, (pen) => drawPodium(pen, results.steps)],
    [awards.length ? HEIGHTS.awards : 0, (pen) => drawAwards(pen, results, awards)],
    [chart ? HEIGHTS.chart : 0, (pen) => chart && drawChart(pen, results, chart)],
    [Math.ceil(results.others.length / 2) * HEIGHTS.row, (pen) => drawPlaces(pen, results.others)],
  ];
  const height = bands.reduce((sum, [band]) => sum + band, MARGIN);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const pen = canvas.getContext("2d");
  if (!pen) return canvas;
  drawRoom(pen, results);
  for (const [band, draw] of bands) {
    draw(pen);
    pen.translate(0, band);
  }
  return canvas;
}

// One large card: it takes a pose, moves to it, and draws only while it moves.

import { picture } from "../deck/art.js";
import { cardElement } from "../deck/card.js";
import { clone, find } from "../dom.js";
import { CORNERS, foldOf, rolledOver, thumbAt } from "./fold.js";
import { CENTRE, HEIGHT, plus, turned } from "./grip.js";
import { FLAT, STILL, follow } from "./motion.js";
import { isSlow, timeThisFrame } from "./pace.js";
import { ROUGH_PIXELS, createPainter } from "./paint.js";

/** @import {Fold} from "./fold.js" */
/** @import {Point} from "./grip.js" */
/** @import {Pose} from "./motion.js" */

/**
 * @typedef {object} Events
 * @property {(fold: Fold, faceIsOn: boolean) => void} onBend A bend has been drawn.
 * @property {() => void} onOpen The card has come to lie face up.
 */

/** @typedef {ReturnType<typeof stateOf>} Bendable */

const ROLL_SECONDS = 0.45;
/** More pixels than these to a card's width cost frames and show nothing more. */
const MOST_PIXELS = 720;
/** On a slow device a moving card is drawn roughly, and sharpened after this long at rest. */
const SHARPEN_MS = 250;

/** Canvases of these sizes have whole pixels in their margins. @param {number} size */
const inTens = (size) => Math.ceil(size / 10) * 10;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {boolean} reversed @param {import("./pace.js").Pace} pace @param {Events} events */
function stateOf(reversed, pace, events) {
  const slot = clone("squeeze-slot");
  const body = find(slot, ".squeeze-card");
  return {
    ...{ reversed, pace, events, slot, body, sheet: find(slot, ".squeeze-sheet") },
    thumbs: CORNERS.map(() => body.appendChild(clone("squeeze-thumb"))),
    /** Null for someone who may not see it. Until the card is open, only the painter has it. */
    face: /** @type {string | null} */ (null),
    isOpen: false,
    pose: FLAT,
    motion: STILL,
    rolling: /** @type {{from: Fold, share: number} | null} */ (null),
    paint: /** @type {ReturnType<typeof createPainter> | null} */ (null),
    sizer: /** @type {ResizeObserver | null} */ (null),
    ...{ quarters: 0, width: 0, turnedScale: 1, pixels: 0 },
    ...{ frame: 0, lastFrame: 0, sharpenTimer: 0, painterTimer: 0 },
  };
}

/** @type {typeof stateOf} */
export function createBendable(reversed, pace, events) {
  const card = stateOf(reversed, pace, events);
  find(card.sheet, ".squeeze-back").append(...cardElement(null).children);
  card.sizer = new ResizeObserver(([{ contentRect }]) => fit(card, contentRect));
  card.sizer.observe(card.slot);
  return card;
}

/** @param {Bendable} card */
export function removeBendable(card) {
  cancelAnimationFrame(card.frame);
  [card.sharpenTimer, card.painterTimer].forEach(clearTimeout);
  card.sizer?.disconnect();
  card.slot.remove();
}

/** @param {Bendable} card @param {DOMRect} room */
function fit(card, room) {
  const width = Math.floor(Math.min(room.width, room.height / HEIGHT));
  card.width = width;
  if (!width) return;
  card.turnedScale = Math.min(1, room.width / (width * HEIGHT));
  card.slot.style.setProperty("--width", `${width}px`);
  rotate(card, card.pose.turn);
  const pixels = Math.min(MOST_PIXELS, inTens(width * Math.min(2, devicePixelRatio)));
  if (pixels === card.pixels) return;
  card.pixels = pixels;
  replacePainter(card);
}

/** @param {Bendable} card */
function replacePainter(card) {
  const repaint = () => card.isOpen || wake(card);
  clearTimeout(card.painterTimer);
  if (!card.pixels || (card.isOpen && !card.rolling)) return;
  // The frame that brings the stage in has enough to do, and a flat card needs no painter.
  card.painterTimer = setTimeout(() => {
    const shapes = card.face ? picture(card.face, card.reversed) : [];
    card.paint = createPainter(card.sheet, card.pixels, shapes, repaint);
    repaint();
  });
}

/** Puts the face on the underside, where only a bend shows it. @param {Bendable} card @param {string} face */
export function printFace(card, face) {
  if (card.face) return;
  card.face = face;
  replacePainter(card);
}

/** @param {Bendable} card @param {Fold} fold */
function draw(card, fold) {
  const { paint, pace, width } = card;
  const faceIsOn = paint?.(fold, isSlow(pace) ? ROUGH_PIXELS : card.pixels) ?? false;
  clearTimeout(card.sharpenTimer);
  if (isSlow(pace)) card.sharpenTimer = setTimeout(() => paint?.(fold, inTens(width)), SHARPEN_MS);
  else timeThisFrame(pace);
  card.thumbs.forEach(({ style }, i) => {
    const { tip, root, presence } = thumbAt(fold, CORNERS[i]);
    style.opacity = String(presence);
    if (!presence) return;
    const [x, y] = plus(tip, root, 0.1 * (1 - presence));
    const angle = Math.atan2(-root[0], root[1]);
    const hand = i % 2 ? 1 : -1;
    style.transform = `translate(${x * width}px, ${y * width}px) rotate(${angle}rad) scaleX(${hand})`;
  });
  if (!card.isOpen) card.events.onBend(fold, faceIsOn && width > 0);
}

/** @param {Bendable} card @param {number} now */
function tick(card, now) {
  const { rolling, pose } = card;
  const seconds = reducedMotion.matches ? 1 : Math.max(0, now - card.lastFrame) / 1000;
  [card.frame, card.lastFrame] = [0, now];
  if (rolling) {
    rolling.share += seconds / ROLL_SECONDS;
    if (rolling.share >= 1) return lieOpen(card, rolling.from);
    draw(card, rolledOver(rolling.from, (1 - Math.cos(Math.PI * rolling.share)) / 2));
  } else {
    card.motion = follow(card.motion, pose.drag, seconds);
    draw(card, foldOf(pose.grip, card.motion.drag));
    if (card.motion.drag === pose.drag) return;
  }
  card.frame = requestAnimationFrame((next) => tick(card, next));
}

/** @param {Bendable} card */
function wake(card) {
  if (card.frame) return;
  card.lastFrame = performance.now();
  card.frame = requestAnimationFrame((now) => tick(card, now));
}

/** @param {Bendable} card @param {number} turn */
function rotate(card, turn) {
  // Counting on past four keeps the card from spinning back the long way round.
  card.quarters += ((((turn - card.quarters + 1) % 4) + 4) % 4) - 1;
  const scale = turn % 2 ? card.turnedScale : 1;
  card.body.style.transform = `rotate(${card.quarters * 90}deg) scale(${scale})`;
}

/**
 * @param {Bendable} card
 * @param {Pose} next
 * @param {boolean} [atOnce] True under a finger, which the card must not trail.
 */
export function bend(card, next, atOnce = false) {
  const { pose } = card;
  if (card.isOpen) return;
  if (`${next.grip}` !== `${pose.grip}`) card.motion = STILL;
  if (atOnce) card.motion = { ...STILL, drag: next.drag };
  if (next.turn !== pose.turn) rotate(card, next.turn);
  card.pose = next;
  card.slot.classList.toggle("is-bent", next.drag.some(Boolean));
  if (`${next.drag}` !== `${card.motion.drag}` || `${next.drag}` !== `${pose.drag}`) wake(card);
}

/** Lets the card fall flat. @param {Bendable} card */
export const drop = (card, turn = card.pose.turn) =>
  bend(card, { ...card.pose, turn, drag: [0, 0] });

/**
 * Lays the card face up.
 * @param {Bendable} card
 * @param {"roll" | "flip" | "at once"} how A hand rolls it on from its bend; the croupier flips it.
 */
export function open(card, how) {
  if (card.isOpen) return;
  if (how === "flip") drop(card);
  card.isOpen = true;
  card.sheet.ariaHidden = "true";
  card.sheet.after(cardElement(card.face, { reversed: card.reversed }));
  card.slot.classList.toggle("is-flipped", how === "flip");
  if (how !== "roll") return lieOpen(card, null);
  card.rolling = { from: foldOf(card.pose.grip, card.motion.drag), share: 0 };
  wake(card);
}

/** @param {Bendable} card @param {Fold | null} fold The fold that it rolled over from. */
function lieOpen(card, fold) {
  const { slot, pose } = card;
  const endOverEnd = fold && Math.abs(fold.toward[1]) > Math.abs(fold.toward[0]);
  card.rolling = null;
  slot.classList.toggle("is-end-over-end", Boolean(endOverEnd));
  slot.classList.add("is-open");
  card.pose = { ...pose, drag: [0, 0], turn: pose.turn - (pose.turn % 2) };
  rotate(card, card.pose.turn);
  card.events.onOpen();
}

/**
 * Measures the card once, so that following a finger needs no layout.
 * @param {Bendable} card
 * @returns {(event: PointerEvent) => Point} Where a pointer is, in the card's own lengths.
 */
export function locator({ body, width, pose, turnedScale }) {
  const box = body.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const scale = width * (pose.turn % 2 ? turnedScale : 1);
  return ({ clientX, clientY }) =>
    plus(CENTRE, turned([clientX - x, clientY - y], 4 - pose.turn), 1 / scale);
}

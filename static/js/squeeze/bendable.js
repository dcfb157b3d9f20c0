// One large card on the stage: it takes a pose, moves to it, and draws only while it moves.

import { picture } from "../deck/art.js";
import { cardElement } from "../deck/card.js";
import { clone, find } from "../dom.js";
import { CORNERS, foldOf, rolledOver, thumbAt } from "./fold.js";
import { CENTRE, HEIGHT, plus, turned } from "./grip.js";
import { FLAT, STILL, follow } from "./motion.js";
import { ROUGH_PIXELS, createPainter } from "./paint.js";

/** @typedef {import("./fold.js").Fold} Fold */
/** @typedef {import("./grip.js").Point} Point */
/** @typedef {import("./motion.js").Pose} Pose */
/** @typedef {ReturnType<typeof createBendable>} Bendable */

const ROLL_SECONDS = 0.45;
/** More pixels than these to a card's width cost frames and show nothing more. */
const MOST_PIXELS = 720;

/** A frame that costs more than this risks missing the next. */
const FRAME_BUDGET_MS = 12;
const SHARPEN_MS = 250;

/** After a few costly frames running, a moving card is drawn roughly and sharpened at rest. */
let costlyFrames = 0;
const isSlowDevice = () => costlyFrames >= 3;

function timeThisFrame() {
  const start = performance.now();
  // The browser paints after the frame's callbacks, and a timer runs after that.
  setTimeout(() => {
    if (!isSlowDevice())
      costlyFrames = performance.now() - start > FRAME_BUDGET_MS ? costlyFrames + 1 : 0;
  });
}

/** Canvases of these sizes have whole pixels in their margins. @param {number} size */
const inTens = (size) => Math.ceil(size / 10) * 10;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {string | null} face Null for a watcher, who is never sent it.
 * @param {boolean} reversed
 */
export function createBendable(face, reversed) {
  const slot = clone("squeeze-slot");
  const card = find(slot, ".squeeze-card");
  const sheet = find(slot, ".squeeze-sheet");
  find(sheet, ".squeeze-back").append(...cardElement(null).children);
  const thumbs = CORNERS.map(() => card.appendChild(clone("squeeze-thumb")));

  let pose = FLAT;
  let motion = STILL;
  let quarters = 0;
  let [width, turnedScale, pixels, lastFrame] = [0, 1, 0, 0];
  /** @type {ReturnType<typeof createPainter> | null} */
  let paint = null;
  /** @type {{from: Fold, share: number} | null} */
  let rolling = null;
  let isOpen = false;
  let [frame, sharpenTimer, painterTimer] = [0, 0, 0];

  /** @param {Fold} fold */
  function draw(fold) {
    paint?.(fold, isSlowDevice() ? ROUGH_PIXELS : pixels);
    clearTimeout(sharpenTimer);
    if (isSlowDevice()) sharpenTimer = setTimeout(() => paint?.(fold, inTens(width)), SHARPEN_MS);
    else timeThisFrame();
    thumbs.forEach((thumb, i) => {
      const { tip, root, presence } = thumbAt(fold, CORNERS[i]);
      thumb.style.opacity = String(presence);
      if (!presence) return;
      const [x, y] = plus(tip, root, 0.1 * (1 - presence));
      const angle = Math.atan2(-root[0], root[1]);
      const hand = i % 2 ? 1 : -1;
      thumb.style.transform = `translate(${x * width}px, ${y * width}px) rotate(${angle}rad) scaleX(${hand})`;
    });
  }

  /** @param {number} now */
  function tick(now) {
    const seconds = reducedMotion.matches ? 1 : Math.max(0, now - lastFrame) / 1000;
    [frame, lastFrame] = [0, now];
    if (rolling) {
      rolling.share += seconds / ROLL_SECONDS;
      if (rolling.share >= 1) return lieOpen(rolling.from);
      draw(rolledOver(rolling.from, (1 - Math.cos(Math.PI * rolling.share)) / 2));
    } else {
      motion = follow(motion, pose.drag, seconds);
      draw(foldOf(pose.grip, motion.drag));
      if (motion.drag === pose.drag) return;
    }
    frame = requestAnimationFrame(tick);
  }

  function wake() {
    if (frame) return;
    lastFrame = performance.now();
    frame = requestAnimationFrame(tick);
  }

  /** @param {number} turn */
  function turnTo(turn) {
    // Counting on past four keeps the card from spinning back the long way round.
    quarters += ((((turn - quarters + 1) % 4) + 4) % 4) - 1;
    card.style.transform = `rotate(${quarters * 90}deg) scale(${turn % 2 ? turnedScale : 1})`;
  }

  /** @param {Fold | null} fold The fold that it rolled over from. */
  function lieOpen(fold) {
    rolling = null;
    cancelAnimationFrame(frame);
    clearTimeout(sharpenTimer);
    const endOverEnd = fold && Math.abs(fold.toward[1]) > Math.abs(fold.toward[0]);
    slot.classList.toggle("is-end-over-end", Boolean(endOverEnd));
    slot.classList.add("is-open");
    pose = { ...FLAT, turn: pose.turn - (pose.turn % 2) };
    turnTo(pose.turn);
  }

  function preparePainter() {
    paint = createPainter(sheet, pixels, face ? picture(face, reversed) : [], () => {
      if (!isOpen && motion.drag.some(Boolean)) wake();
    });
    if (!isOpen) wake();
  }

  const sizer = new ResizeObserver(([{ contentRect: room }]) => {
    width = Math.floor(Math.min(room.width, room.height / HEIGHT));
    if (!width) return;
    turnedScale = Math.min(1, room.width / (width * HEIGHT));
    card.style.setProperty("--width", `${width}px`);
    turnTo(pose.turn);
    const needed = Math.min(MOST_PIXELS, inTens(width * Math.min(2, devicePixelRatio)));
    if (needed === pixels || (isOpen && !rolling)) return;
    pixels = needed;
    // The frame that brings the stage in has enough to do, and a flat card needs no painter.
    clearTimeout(painterTimer);
    painterTimer = setTimeout(preparePainter);
  });
  sizer.observe(slot);

  return {
    slot,
    card,
    pose: () => pose,
    isOpen: () => isOpen,

    /**
     * Measures the card once, so that following a finger needs no layout.
     * @returns {(event: PointerEvent) => Point} Where a pointer is, in the card's own lengths.
     */
    locator() {
      const box = card.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      const scale = width * (pose.turn % 2 ? turnedScale : 1);
      const back = 4 - pose.turn;
      return ({ clientX, clientY }) =>
        plus(CENTRE, turned([clientX - x, clientY - y], back), 1 / scale);
    },

    /**
     * @param {Pose} next
     * @param {boolean} [atOnce] True under a finger, which the card must not trail.
     */
    bend(next, atOnce = false) {
      if (isOpen) return;
      if (`${next.grip}` !== `${pose.grip}`) motion = STILL;
      if (atOnce) motion = { ...STILL, drag: next.drag };
      if (next.turn !== pose.turn) turnTo(next.turn);
      const moved = `${next.drag}` !== `${motion.drag}` || `${next.drag}` !== `${pose.drag}`;
      pose = next;
      slot.classList.toggle("is-bent", next.drag.some(Boolean));
      if (moved) wake();
    },

    /** @param {boolean} roll False for a card that was opened earlier or elsewhere. */
    open(roll) {
      if (isOpen) return;
      isOpen = true;
      sheet.ariaHidden = "true";
      sheet.after(cardElement(face, { reversed }));
      if (!roll) return lieOpen(null);
      rolling = { from: foldOf(pose.grip, motion.drag), share: 0 };
      wake();
    },

    remove() {
      cancelAnimationFrame(frame);
      [sharpenTimer, painterTimer].forEach(clearTimeout);
      sizer.disconnect();
      slot.remove();
    },
  };
}

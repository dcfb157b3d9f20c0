// Paints a fold: the back, the shadow, then the curled face, rib by rib.

import { INK } from "../deck/shapes.js";
import { find } from "../dom.js";
import { magnified, outlines, project, seenAt } from "./fold.js";
import { HEIGHT, plus } from "./grip.js";

/** @typedef {import("./fold.js").Fold} Fold */
/** @typedef {import("./grip.js").Point} Point */
/** @typedef {import("../deck/shapes.js").Shape} Shape */

/** Room around the card for the lifted part, in card widths. The style sheet leaves the same. */
const MARGIN = 0.3;
/** Shadows are painted this many pixels to the card's width, and enlarged by the browser. */
const SHADOW_SIZE = 40;
/** A curl with this few pixels to the card's width is quick to paint. */
export const ROUGH_PIXELS = 240;
/** The narrowest strip of the face, in pixels. */
const [ROUGH_STRIP, FINE_STRIP] = [18, 3];
const SHAPES_AT_ONCE = 20;

/** @param {HTMLCanvasElement} canvas */
const contextOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/**
 * Prints a face a few shapes at a time, because a whole court would stall a slow phone.
 * @type {(shapes: Shape[], size: number) => Promise<CanvasPattern | null>}
 */
async function print(shapes, size) {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [size, size * HEIGHT];
  const pen = contextOf(canvas);
  pen.fillStyle = INK.paper;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.lineCap = pen.lineJoin = "round";
  const card = new DOMMatrix().scale(size / 500).translate(250, 350);
  let pattern = null;
  for (let done = 0; done < shapes.length; done += SHAPES_AT_ONCE) {
    await new Promise((resume) => setTimeout(resume));
    for (const { d, fill, stroke, width, at } of shapes.slice(done, done + SHAPES_AT_ONCE)) {
      const path = new Path2D(d);
      pen.setTransform(card.multiply(at));
      Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth: width });
      if (fill !== "none") pen.fill(path);
      if (stroke !== "none") pen.stroke(path);
    }
    // A canvas puts off its painting until something reads it.
    pattern = pen.createPattern(canvas, "repeat");
  }
  return pattern;
}

/** @type {(fold: Fold, points: Point[], lean?: number) => Path2D} */
function pathOf(fold, points, lean) {
  const path = new Path2D();
  for (const point of points) path.lineTo(...project(fold, point, lean));
  path.closePath();
  return path;
}

/** @type {(canvas: HTMLCanvasElement, size: number) => CanvasRenderingContext2D} In card widths. */
function layer(canvas, size) {
  canvas.width = Math.round(size * (1 + 2 * MARGIN));
  canvas.height = Math.round(size * (HEIGHT + 2 * MARGIN));
  const pen = contextOf(canvas);
  pen.setTransform(size, 0, 0, size, size * MARGIN, size * MARGIN);
  return pen;
}

/** @param {CanvasRenderingContext2D} pen */
const wipe = (pen) => pen.clearRect(-MARGIN, -MARGIN, 1 + 2 * MARGIN, HEIGHT + 2 * MARGIN);

/** @type {(pen: CanvasRenderingContext2D, path: Path2D, blur: number, depth: number) => void} */
function castShadow(pen, path, blur, depth) {
  // Only the shadow is wanted, so the shape that casts it is drawn off the canvas.
  pen.save();
  pen.translate(-4, 0);
  pen.shadowOffsetX = 4 * SHADOW_SIZE;
  pen.shadowBlur = blur * SHADOW_SIZE;
  pen.shadowColor = `rgb(0 0 0 / ${depth})`;
  pen.fill(path);
  pen.restore();
}

/**
 * Lays the face on the curl. Each strip between two ribs is flat, so one transform places it.
 * @type {(pen: CanvasRenderingContext2D, fold: Fold, face: CanvasPattern, size: number,
 *   narrowest: number) => void}
 */
function layFace(pen, fold, face, size, narrowest) {
  const { grip, toward, lifted, ribs, crest } = fold;
  const [x, y] = toward;
  // From the print, which is on the underside and so mirrored, to lengths past and along the crease.
  const frame = new DOMMatrix([-x, -y, -y, x, lifted, 0]);
  face.setTransform(frame.translate(1 - grip[0], -grip[1]).scale(-1 / size, 1 / size));
  pen.fillStyle = face;
  const pixels = pen.getTransform().a;
  let from = crest;
  for (const to of ribs.slice(ribs.indexOf(crest) + 1)) {
    // Every strip costs its whole length, however thin, so thin ones are joined.
    if ((from.out - to.out) * pixels < narrowest) continue;
    const slope = (to.out - from.out) / (to.length - from.length);
    const across = -slope * pixels;
    const along = magnified(from.height) * pixels;
    const [left, top] = seenAt(fold, from.out - slope * from.length).map(
      (n) => (n + MARGIN) * pixels,
    );
    pen.setTransform(x * across, y * across, -y * along, x * along, left, top);
    // A pixel of overlap hides the seam.
    pen.fillRect(from.length, -2, to.length - from.length + 1 / across, 4);
    from = to;
  }
}

/**
 * The face darkens as it curves away under the crest, and catches the lamp just above it.
 * @type {(pen: CanvasRenderingContext2D, fold: Fold) => CanvasGradient}
 */
function lighting(pen, fold) {
  const { crest, ribs, flatness } = fold;
  const curled = ribs.slice(ribs.indexOf(crest), -1);
  const edge = curled[curled.length - 1].out;
  const gradient = pen.createLinearGradient(...seenAt(fold, crest.out), ...seenAt(fold, edge));
  for (const { out, angle } of curled) {
    const share = (crest.out - out) / (crest.out - edge);
    const roundness = 0.3 * (1 - share) ** 3 + 0.2 * share ** 2 - 0.13;
    const shade = 0.5 * (1 + Math.cos(angle)) + roundness * (1 - flatness);
    const tint = shade > 0 ? "58 40 18" : "255 255 255";
    gradient.addColorStop(share, `rgb(${tint} / ${Math.abs(shade).toFixed(3)})`);
  }
  return gradient;
}

/**
 * The back is an element that is only moved and clipped, which costs no painting.
 * @type {(back: HTMLElement, fold: Fold, outline: Point[]) => void}
 */
function layBack({ style, firstElementChild: art }, fold, outline) {
  /** @type {(point: Point) => string[]} */
  const percent = ([x, y]) => [x, y / HEIGHT].map((share) => `${(share * 100).toFixed(2)}%`);
  const corners = outline.map((point) => percent(project(fold, point)).join(" "));
  style.clipPath = `polygon(${corners.join() || "0 0"})`;
  const slide = percent(plus([0, 0], fold.toward, -fold.slide));
  /** @type {SVGElement} */ (art).style.transform = `translate(${slide})`;
}

/**
 * @param {HTMLElement} sheet
 * @param {number} size Pixels to the card's width, a multiple of ten.
 * @param {Shape[]} picture None leaves the face blank.
 * @param {() => void} onPrinted The face is ready, and belongs in the next painting.
 * @returns {(fold: Fold, most: number) => boolean} `most` limits the curl's pixels. It says
 *   whether the face was on the curl.
 */
export function createPainter(sheet, size, picture, onPrinted) {
  const [under, over, top] = sheet.querySelectorAll("canvas");
  const back = find(sheet, ".squeeze-back");
  const [ground, shadow] = [layer(under, SHADOW_SIZE), layer(over, SHADOW_SIZE)];
  // A large canvas is slow to make, so the curl has next to none until the card is bent.
  let curlSize = 1;
  const curl = layer(top, curlSize);
  /** @type {CanvasPattern | null} */
  let face = null;
  if (picture.length) {
    print(picture, size).then((pattern) => {
      face = pattern;
      onPrinted();
    });
  }

  return (fold, most) => {
    [ground, shadow, curl].forEach(wipe);
    const parts = outlines(fold);
    layBack(back, fold, parts.back);
    castShadow(ground, pathOf(fold, parts.back), 0.05, 0.75);
    if (parts.face.length < 3) return false;

    if (curlSize !== Math.min(size, most)) layer(top, (curlSize = Math.min(size, most)));
    const rise = Math.min(fold.lifted, 0.6) * (1 - fold.flatness);
    const cast = pathOf(fold, parts.face, 0.35);
    cast.addPath(pathOf(fold, parts.face, -0.3));
    castShadow(shadow, cast, 0.02 + rise * 0.18, 0.55);

    const lifted = pathOf(fold, parts.face);
    curl.fillStyle = INK.paper;
    curl.fill(lifted);
    curl.save();
    curl.clip(lifted);
    if (face) layFace(curl, fold, face, size, most === ROUGH_PIXELS ? ROUGH_STRIP : FINE_STRIP);
    curl.restore();
    curl.fillStyle = lighting(curl, fold);
    curl.fill(lifted);
    return face !== null;
  };
}

// Things are put where the view says at once; a journey only shows how they got there.

/** @import {Point} from "./layout.js" */

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const TRAVEL = parseFloat(getComputedStyle(document.body).getPropertyValue("--travel"));

/** A transform that puts an element's centre at a point of the table. @param {Point} point */
export const at = ({ x, y }, more = "") =>
  `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) translate(-50%, -50%) ${more}`;

/**
 * Plays keyframes, unless motion is unwanted or unseen. Times are in units of `--travel`.
 * @param {Element} element
 * @param {Keyframe[]} frames
 */
export function travel(element, frames, length = 1, delay = 0) {
  if (stillness.matches || document.hidden) return undefined;
  const timing = { duration: TRAVEL * length, delay: TRAVEL * delay };
  // Each leg is eased by itself, so that things which share a leg stay together on it.
  const legs = frames.map((frame) => ({ easing: "ease-in-out", ...frame }));
  return element.animate(legs, { ...timing, fill: "backwards" });
}

/**
 * Remembered here, since asking the browser would make it work out every style first.
 * @type {WeakMap<HTMLElement, {transform: string, journey?: Animation}>}
 */
const resting = new WeakMap();

/**
 * Puts an element at `transform`. With `via`, it travels there from where it was, through those.
 * @param {HTMLElement} element
 * @param {string} transform
 * @param {string[]} [via]
 */
export function put(element, transform, via) {
  const was = resting.get(element);
  if (was?.transform === transform) return;
  const underWay = via && was?.journey?.playState === "running";
  const from = underWay ? getComputedStyle(element).transform : was?.transform;
  was?.journey?.cancel();
  element.style.transform = transform;
  const stops = [...(from ? [from] : []), ...(via ?? []), transform];
  const frames = stops.map((stop) => ({ transform: stop }));
  const journey = via && travel(element, frames, Math.min(2, stops.length - 1));
  resting.set(element, { transform, journey });
}

/** When each part of a result starts, in milliseconds. It is over before the croupier moves on. */
export const PAYOUT = { sweep: 250, pay: 650, cheer: 1400, home: 1900, count: 2200, end: 3100 };

/**
 * Plays one part of a sequence, and stays on its last frame.
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {number} from In milliseconds from now.
 * @param {number} to
 */
export function playBetween(element, frames, from, to) {
  const part = travel(element, frames, (to - from) / TRAVEL, from / TRAVEL);
  part?.effect?.updateTiming({ fill: "both" });
  return part;
}

/** Calls `show` at every frame with how far an animation has got. @type {(animation: Animation, show: (share: number) => void) => void} */
export function follow(animation, show) {
  if (animation.playState === "idle") return;
  show(animation.effect?.getComputedTiming().progress ?? 1);
  if (animation.playState !== "finished") requestAnimationFrame(() => follow(animation, show));
}

// The paper card. Strokes show at once and are sent square by square, so that two devices of one
// person add to the card and never write over each other's work.

import { csrfHeader } from "../csrf.js";
import { clone, find, setAttribute, setText } from "../dom.js";
import { COLOUR_NAMES } from "./road.js";

const ROWS = 6;
const BLANK = ".";
const RETRY_MS = 3000;
/** @type {Record<string, number>} */
const ARROWS = { ArrowUp: -1, ArrowDown: 1, ArrowLeft: -ROWS, ArrowRight: ROWS };
/** @type {Record<string, string>} */
const KEYS = { r: "R", b: "B", g: "G", Delete: BLANK, Backspace: BLANK };
/** @type {Record<string, string>} */
const NAMES = { ...COLOUR_NAMES, [BLANK]: "empty" };

/** @param {HTMLElement} container */
export function createPaper(container) {
  const paper = container.appendChild(clone("paper-card"));
  const grid = find(paper, ".paper-grid");
  const status = find(paper, "[role=status]");
  /** @type {HTMLButtonElement[]} */
  const squares = [];
  /** Strokes that the server has not confirmed. @type {Map<number, string>} */
  let unsaved = new Map();
  let saved = "";
  let address = "";
  let shoe = 0;
  let moment = "";
  let inSight = false;
  let syncing = false;
  let retry = 0;

  const markAt = (/** @type {number} */ place) => unsaved.get(place) ?? saved[place] ?? BLANK;

  function draw() {
    for (let place = 0; place < saved.length; place++) {
      const square = (squares[place] ??= grid.appendChild(clone("paper-square", HTMLButtonElement)));
      const where = `Column ${Math.floor(place / ROWS) + 1}, row ${(place % ROWS) + 1}`;
      setAttribute(square, "data-mark", markAt(place));
      setAttribute(square, "aria-label", `${where}: ${NAMES[markAt(place)]}`);
    }
    if (!grid.querySelector("[tabindex='0']")) squares[0]?.setAttribute("tabindex", "0");
  }

  async function sync() {
    if (syncing || !address || !(inSight || unsaved.size)) return;
    syncing = true;
    clearTimeout(retry);
    const [asked, sent] = [address, new Map(unsaved)];
    try {
      const marks = await exchange(`${asked}marks/`, sent);
      if (asked === address) {
        saved = marks;
        unsaved = new Map([...unsaved].filter(([place, mark]) => sent.get(place) !== mark));
        draw();
      }
      setText(status, "");
    } catch (error) {
      setText(status, error instanceof Refused ? error.message : "Not saved yet. Trying again…");
      if (!(error instanceof Refused)) retry = setTimeout(sync, RETRY_MS);
      return;
    } finally {
      syncing = false;
    }
    if (unsaved.size || asked !== address) sync();
  }

  /** @param {number} place @param {string} mark */
  function stroke(place, mark) {
    unsaved.set(place, mark);
    draw();
    sync();
  }

  /** @param {Event} event */
  const placeOf = (event) => squares.findIndex((square) => square === event.target);

  grid.addEventListener("click", (event) => {
    const place = placeOf(event);
    const { value } = find(paper, ":checked", HTMLInputElement);
    if (place >= 0) stroke(place, markAt(place) === value ? BLANK : value);
  });
  grid.addEventListener("focusin", (event) => {
    for (const square of squares) {
      setAttribute(square, "tabindex", square === event.target ? "0" : "-1");
    }
  });
  grid.addEventListener("keydown", (event) => {
    const [place, step] = [placeOf(event), ARROWS[event.key]];
    const mark = KEYS[event.key] ?? KEYS[event.key.toLowerCase()];
    if (place < 0 || event.ctrlKey || event.metaKey || event.altKey) return;
    if (step) squares[place + step]?.focus();
    else if (mark) stroke(place, mark);
    else return;
    event.preventDefault();
    event.stopPropagation();
  });
  new ResizeObserver(() => {
    inSight = paper.clientWidth > 0;
    sync();
  }).observe(paper);
  document.addEventListener("visibilitychange", sync);

  return {
    /** @param {import("../protocol.js").View} view */
    show(view) {
      const { number } = view.score.shoe;
      const next = view.you.seat ? `/t/${view.house.code}/paper/${number}/` : "";
      // Looking again each coup picks up what was marked on another device.
      const now = `${next} ${view.coup.id}`;
      if (now === moment) return;
      if (number !== shoe) {
        saved = BLANK.repeat(saved.length);
        unsaved.clear();
        draw();
      }
      [address, shoe, moment] = [next, number, now];
      setAttribute(paper, "data-no-seat", !next);
      find(paper, ".paper-print", HTMLAnchorElement).href = address;
      sync();
    },
  };
}

class Refused extends Error {}

/**
 * Sends any strokes, and returns the whole card as the server now has it.
 * @param {string} address
 * @param {Map<number, string>} strokes
 */
async function exchange(address, strokes) {
  const response = await fetch(address, {
    signal: AbortSignal.timeout(3 * RETRY_MS),
    ...(strokes.size && {
      method: "POST",
      headers: csrfHeader(),
      body: JSON.stringify(Object.fromEntries(strokes)),
      keepalive: true,
    }),
  });
  if (response.status >= 500) throw new Error(response.statusText);
  /** @type {{marks?: string, reason?: string}} */
  const answer = await response.json().catch(() => ({}));
  if (!answer.marks) throw new Refused(answer.reason ?? "Reload the page to use your card.");
  return answer.marks;
}

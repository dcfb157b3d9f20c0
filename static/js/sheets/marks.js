// The marks on your paper cards. They are sent square by square, so that two devices of one person
// never write over each other's work. Until the server has a mark this browser keeps it, through
// the end of its shoe and through a reload.

import { csrfHeader } from "../csrf.js";
import { gettext } from "../i18n.js";
import { recallAbout, rememberAbout } from "./table-memory.js";

/** @typedef {Record<string, Record<string, string>>} Strokes By shoe, then by square. */

export const BLANK = ".";
const RETRY_MS = 3000;

/** @type {Strokes} */
let unsaved = {};
/** This shoe's card as the server last sent it: a character for each square. */
let saved = "";
let [code, seat, shoe, coup] = ["", 0, 0, 0];
let trouble = "";
let inSight = false;
let syncing = false;
/** Whether something has changed since the last exchange began. */
let behind = false;
let retry = 0;
let changed = () => {};

class Refused extends Error {}

const topic = () => `paper-${seat}`;
const kept = () => /** @type {Strokes} */ (recallAbout(topic()));

/** @param {number} number A shoe's. */
export const cardAddress = (number) => `/t/${code}/paper/${number}/`;

/** This shoe's squares, which are none until the card has arrived, and anything that is amiss. */
export function card() {
  return { squares: [...saved].map((mark, place) => unsaved[shoe]?.[place] ?? mark), trouble };
}

/** @param {() => void} listener */
export const onCardChange = (listener) => (changed = listener);

/** The card is fetched only while someone is looking at it. @param {boolean} looking */
export function lookAtCard(looking) {
  inSight = looking;
  sync();
}

/** @param {number} place @param {string} mark */
export function stroke(place, mark) {
  editUnsaved((strokes) => (strokes[shoe] = { ...strokes[shoe], [place]: mark }));
  changed();
  sync();
}

/** It must be given every view. @param {import("protocol").View} view */
export function followTable({ house, you, score, coup: { id } }) {
  const [nextSeat, nextShoe] = [you.seat ?? 0, score.shoe.number];
  // Looking again each coup picks up what was marked on another device.
  if (house.code === code && nextSeat === seat && id === coup) return;
  const newSeat = nextSeat !== seat;
  if (newSeat || nextShoe !== shoe) saved = BLANK.repeat(saved.length);
  [code, seat, shoe, coup] = [house.code, nextSeat, nextShoe, id];
  if (newSeat) unsaved = kept();
  changed();
  sync();
}

/** The stored copy is edited, not replaced: it may hold another tab's strokes. @param {(strokes: Strokes) => void} edit */
function editUnsaved(edit) {
  const stored = kept();
  [unsaved, stored].forEach(edit);
  rememberAbout(topic(), stored);
}

async function sync() {
  behind = true;
  if (syncing || !seat) return;
  [syncing, behind] = [true, false];
  clearTimeout(retry);
  const shoes = new Set([...Object.keys(unsaved).map(Number), ...(inSight ? [shoe] : [])]);
  const results = await Promise.allSettled([...shoes].map(syncCard));
  const errors = results.flatMap((result) => (result.status === "rejected" ? [result.reason] : []));
  const mayPass = errors.some((error) => !(error instanceof Refused));
  trouble = mayPass ? gettext("Not saved yet. Trying again…") : (errors[0]?.message ?? "");
  syncing = false;
  changed();
  if (behind) sync();
  else if (mayPass) retry = window.setTimeout(sync, RETRY_MS);
}

/** @param {number} number A shoe's. */
async function syncCard(number) {
  const [owner, sent] = [seat, { ...unsaved[number] }];
  const marks = await exchange(`${cardAddress(number)}marks/`, sent);
  if (owner !== seat) return;
  if (number === shoe) saved = marks;
  editUnsaved((strokes) => {
    const left = Object.entries(strokes[number] ?? {}).filter(([at, mark]) => sent[at] !== mark);
    if (left.length) strokes[number] = Object.fromEntries(left);
    else delete strokes[number];
  });
}

/**
 * Sends any strokes, and returns the whole card as the server now has it.
 * @param {string} address
 * @param {Record<string, string>} strokes
 */
async function exchange(address, strokes) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), 3 * RETRY_MS);
  const response = await fetch(address, {
    signal: patience.signal,
    ...(Object.keys(strokes).length && {
      method: "POST",
      headers: csrfHeader(),
      body: JSON.stringify(strokes),
      keepalive: true,
    }),
  });
  if (response.status >= 500) throw new Error(response.statusText);
  /** @type {{marks?: string, reason?: string}} */
  const answer = await response.json().catch(() => ({}));
  if (!answer.marks) throw new Refused(answer.reason ?? gettext("Reload the page to use your card."));
  return answer.marks;
}

document.addEventListener("visibilitychange", sync);

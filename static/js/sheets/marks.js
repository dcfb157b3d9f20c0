// The marks on your paper cards. They are sent square by square, so that two devices of one person
// never write over each other's work. Until the server has a mark this browser keeps it, through
// the end of its shoe and through a reload.

import { csrfHeader } from "../csrf.js";
import { gettext } from "../i18n.js";
import { recallAbout, rememberAbout } from "./table-memory.js";

/** @typedef {Record<string, Record<string, string>>} Strokes By shoe, then by square. */

export const BLANK = ".";
const RETRY_MS = 3000;

/**
 * @typedef {object} State
 * @property {{code: string, seat: number, shoe: number, coup: number}} at
 * @property {Strokes} unsaved
 * @property {string} saved This shoe's card as the server last sent it: a character for each square.
 * @property {string} trouble
 * @property {() => void} changed
 * @property {boolean} [inSight]
 * @property {boolean} [syncing]
 * @property {boolean} [behind] Whether something has changed since the last exchange began.
 * @property {number} [retry]
 */
/** @typedef {ReturnType<typeof createMarks>} Marks */

class Refused extends Error {}

/** @param {string} code @param {number} shoe */
export const cardAddress = (code, shoe) => `/t/${code}/paper/${shoe}/`;

/** @param {State} state */
const topic = ({ at }) => `paper-${at.seat}`;
/** @param {State} state */
const kept = (state) => /** @type {Strokes} */ (recallAbout(topic(state)));

export function createMarks() {
  const at = { code: "", seat: 0, shoe: 0, coup: 0 };
  /** @type {State} */
  const state = { at, unsaved: {}, saved: "", trouble: "", changed() {} };
  document.addEventListener("visibilitychange", () => sync(state));
  return {
    /** It must be given every view. */
    show: follow.bind(null, state),
    /** This shoe's squares, which are none until the card has arrived, and anything that is amiss. */
    card: () => ({
      squares: [...state.saved].map((mark, place) => state.unsaved[at.shoe]?.[place] ?? mark),
      trouble: state.trouble,
    }),
    /** @param {() => void} listener */
    onChange: (listener) => (state.changed = listener),
    /** The card is fetched only while someone is looking at it. @param {boolean} inSight */
    look: (inSight) => sync(Object.assign(state, { inSight })),
    /** @param {number} place @param {string} mark */
    stroke(place, mark) {
      editUnsaved(state, (strokes) => (strokes[at.shoe] = { ...strokes[at.shoe], [place]: mark }));
      state.changed();
      sync(state);
    },
  };
}

/** @param {State} state @param {import("protocol").View} view */
function follow(state, { house, you, score, coup }) {
  const { at } = state;
  const next = { code: house.code, seat: you.seat ?? 0, shoe: score.shoe.number, coup: coup.id };
  // Looking again each coup picks up what was marked on another device.
  if (next.code === at.code && next.seat === at.seat && next.coup === at.coup) return;
  const newSeat = next.seat !== at.seat;
  if (newSeat || next.shoe !== at.shoe) state.saved = BLANK.repeat(state.saved.length);
  Object.assign(at, next);
  if (newSeat) state.unsaved = kept(state);
  state.changed();
  sync(state);
}

/**
 * The stored copy is edited, not replaced: it may hold another tab's strokes.
 * @param {State} state @param {(strokes: Strokes) => void} edit
 */
function editUnsaved(state, edit) {
  const stored = kept(state);
  [state.unsaved, stored].forEach(edit);
  rememberAbout(topic(state), stored);
}

/** @param {State} state */
async function sync(state) {
  state.behind = true;
  if (state.syncing || !state.at.seat) return;
  Object.assign(state, { syncing: true, behind: false });
  clearTimeout(state.retry);
  const shoes = new Set(Object.keys(state.unsaved).map(Number));
  if (state.inSight) shoes.add(state.at.shoe);
  const results = await Promise.allSettled([...shoes].map((shoe) => syncCard(state, shoe)));
  const errors = results.flatMap((result) => (result.status === "rejected" ? [result.reason] : []));
  const mayPass = errors.some((error) => !(error instanceof Refused));
  state.trouble = mayPass ? gettext("Not saved yet. Trying again…") : (errors[0]?.message ?? "");
  state.syncing = false;
  state.changed();
  if (state.behind) sync(state);
  else if (mayPass) state.retry = window.setTimeout(sync, RETRY_MS, state);
}

/** @param {State} state @param {number} shoe */
async function syncCard(state, shoe) {
  const { code, seat } = state.at;
  const sent = { ...state.unsaved[shoe] };
  const marks = await exchange(`${cardAddress(code, shoe)}marks/`, sent);
  if (seat !== state.at.seat) return;
  if (shoe === state.at.shoe) state.saved = marks;
  editUnsaved(state, (strokes) => {
    const left = Object.entries(strokes[shoe] ?? {}).filter(([at, mark]) => sent[at] !== mark);
    if (left.length) strokes[shoe] = Object.fromEntries(left);
    else delete strokes[shoe];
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

// Keeps this browser's memory of the shoe across reloads, and says what the check found.

import { clone, find, findAll, setAttribute, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { recallAbout, rememberAbout } from "./table-memory.js";
import { fault, firstSight, witness } from "./witness.js";

/** @typedef {import("protocol").View} View */
/** @typedef {import("./witness.js").Seen} Seen */
/** @typedef {{text: string, found: "sound" | "wrong" | "unchecked"}} Verdict */
/** @typedef {Verdict & {number: number, commitment: string, secret: string}} Finding */
/** @typedef {ReturnType<typeof createProof>} Proof */

const recordOf = (/** @type {string} */ code, /** @type {number} */ shoe) =>
  `/t/${code}/record/shoe-${shoe}.json`;

/**
 * Watches each shoe, and checks it when it ends. It must be given every view.
 * @param {(finding: Finding) => void} announce Not called for a shoe that could not be checked.
 */
export function createProof(announce) {
  /** @type {{seen?: Seen, finding?: Finding}} */
  let memory = {};
  let recalled = false;
  let concluded = () => {};
  const remember = () => rememberAbout("proof", memory);

  /** @param {Seen} seen @param {View} view */
  async function conclude(seen, view) {
    const secret = await secretOf(seen.shoe.number, view);
    const { number, commitment } = seen.shoe;
    const verdict = await judge(seen, secret);
    memory.finding = { ...verdict, number, commitment, secret };
    remember();
    concluded();
    if (verdict.found !== "unchecked") announce(memory.finding);
  }

  return {
    /** @param {View} view */
    show(view) {
      const { shoe, revealed } = view.score;
      // Release 0.1.0 kept a shoe under the table's code.
      if (!recalled) memory = recallAbout("proof", `proof:${view.house.code}`);
      recalled = true;

      const { seen } = memory;
      const live = revealed?.number !== shoe.number;
      if (seen?.shoe.number === shoe.number) witness(seen, view);
      if (seen && !(live && seen.shoe.number === shoe.number)) {
        delete memory.seen;
        conclude(seen, view);
      }
      if (live && !memory.seen) witness((memory.seen = firstSight(view)), view);
      remember();
    },

    finding: () => memory.finding,
    /** @param {() => void} listener */
    onFinding: (listener) => (concluded = listener),

    /** @param {string} salt */
    cutWith(salt) {
      memory.seen?.salts.push(salt);
      remember();
    },
  };
}

/**
 * The proof's page in the score sheets.
 * @param {HTMLElement} container
 * @param {Proof} proof
 */
export function createProofPage(container, proof) {
  const page = container.appendChild(clone("proof-page"));
  /** @type {View | undefined} */
  let view;

  function redraw() {
    if (!view) return;
    const { house, score } = view;
    const finding = proof.finding();
    const past = finding?.number ?? score.revealed?.number ?? 0;
    /** @type {Record<string, string | number>} */
    const values = {
      number: score.shoe.number,
      commitment: score.shoe.commitment,
      cut: score.shoe.cut ?? gettext("Not cut yet"),
      salt: score.shoe.salt ?? gettext("Not cut yet"),
      past,
      verdict: finding?.text ?? gettext("This browser did not watch it, so it has nothing to check."),
      sealed: finding?.commitment ?? gettext("Not seen"),
      secret: (finding ?? score.revealed)?.secret || gettext("In the record"),
      command: `baccarat verify shoe-${past}.json`,
    };
    for (const slot of findAll(page, "[data-value]")) {
      setText(slot, String(values[slot.dataset.value ?? ""]));
    }
    setAttribute(find(page, ".proof-past"), "hidden", !past);
    setAttribute(find(page, ".proof-verdict"), "data-found", finding?.found ?? "unchecked");
    setAttribute(find(page, "[download]"), "href", recordOf(house.code, past));
    setAttribute(find(page, ".proof-record"), "href", `/t/${house.code}/record/`);
  }
  proof.onFinding(redraw);

  return {
    /** @param {View} next */
    show(next) {
      view = next;
      redraw();
    },
  };
}

/**
 * A view has only the latest secret, so someone who was gone for longer fetches theirs.
 * @param {number} shoe
 * @param {View} view
 * @returns {Promise<string>} Empty if it could not be had.
 */
async function secretOf(shoe, { score, house }) {
  if (score.revealed?.number === shoe) return score.revealed.secret;
  return fetch(recordOf(house.code, shoe))
    .then(async (response) => (await response.json()).secret)
    .catch(() => "");
}

/** @param {Seen} seen @param {string} secret @returns {Promise<Verdict>} */
async function judge(seen, secret) {
  const shoe = seen.shoe.number;
  if (!isSecureContext || !secret) {
    const text = secret
      ? gettext("Shoe {shoe} is over. A browser cannot check it over plain http: download its record and run baccarat verify.", { shoe })
      : gettext("Shoe {shoe} is over. Its secret did not arrive: download its record and run baccarat verify.", { shoe });
    return { found: "unchecked", text };
  }
  const wrong = await fault(seen, secret);
  if (wrong) {
    return { found: "wrong", text: gettext("Shoe {shoe} does not check out: {wrong}.", { shoe, wrong }) };
  }
  const count = seen.cards.filter(Boolean).length;
  const when = seen.since ? gettext("in coup {coup}", { coup: seen.since }) : gettext("before the cut");
  const sentences = [
    gettext("Shoe {shoe} checks out.", { shoe }),
    count
      ? gettext("Its secret matches the commitment that this browser saw {when}, and gives all {count} cards that it was shown.", { when, count })
      : gettext("Its secret matches the commitment that this browser saw {when}.", { when }),
  ];
  if (seen.salts.includes(seen.shoe.salt ?? "")) sentences.push(gettext("The salt was your own."));
  return { found: "sound", text: sentences.join(" ") };
}

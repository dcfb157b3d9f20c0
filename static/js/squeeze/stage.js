// The stage: which cards are on it, and what is said about them.

import { cardName } from "../deck/card.js";
import { find, setAttribute, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { isFamiliar } from "../table/explanations.js";
import { releaseCards, showButtons, takeCards } from "./own.js";
import { dropRanks } from "./ranks.js";
import { callOut } from "./reading.js";
import { createSqueeze, endSqueeze, followView, nextToLook, openFace } from "./squeeze.js";

/** @import {Coup, DealtCard, View} from "protocol" */

/**
 * @typedef {object} Stage
 * @property {HTMLElement} root
 * @property {import("./own.js").Events & {onChange: () => void}} events
 * @property {import("./pace.js").Pace} pace
 * @property {import("./squeeze.js").Squeeze | null} squeeze
 * @property {import("./own.js").Own | null} own
 * @property {View} [view] The newest whose words may be said. The cards can be ahead of it.
 */

/** @type {(root: HTMLElement, events: Stage["events"]) => Stage} */
export const createStage = (root, events) => ({
  root,
  events,
  pace: { costlyFrames: 0 },
  squeeze: null,
  own: null,
});

/** The cards that were turned last: a hand's first two, or a third. @param {Coup} coup */
export function lastTurned({ cards }) {
  const hand = cards.filter(({ face }) => face).at(-1)?.hand;
  const turned = cards.filter((card) => card.face && card.hand === hand);
  return turned.length > 2 ? turned.slice(2) : turned;
}

/** @param {Coup} coup */
export function cardsOnStage(coup) {
  if (coup.step === "turn") return lastTurned(coup);
  return coup.cards.filter(({ hand, face }) => coup.step === "squeeze" && hand === coup.hand && !face);
}

/** @type {(stage: Stage, view: View, cards: DealtCard[]) => boolean} Whether these are on it already. */
export const holds = ({ squeeze }, { coup }, cards) =>
  squeeze?.coup === coup.id && squeeze.hand[0].number === cards[0]?.card;

/**
 * Any change but new cards or new hands, such as someone joining, leaves a bend alone.
 * @param {Stage} stage @param {View} view @param {DealtCard[]} cards
 */
export function showCards(stage, view, cards) {
  const { squeeze } = stage;
  const turned = cards.some(({ face }) => face);
  const mine = cards.some(({ card }) => card in view.you.faces);
  const same = holds(stage, view, cards);
  if (!same || (!turned && squeeze?.mine !== mine)) replaceCards(stage, view, cards, mine);
  if (!stage.squeeze) return;
  stage.squeeze.turned = turned;
  if (turned) stage.own?.sender.stop();
  setAttribute(stage.root, "data-turned", turned);
  if (!turned || !same) setAttribute(stage.root, "data-held", view.coup.awaited !== null);
  followView(stage.squeeze, view);
}

/** @param {Stage} stage @param {View} view @param {DealtCard[]} cards @param {boolean} mine */
function replaceCards(stage, view, cards, mine) {
  if (stage.own) releaseCards(stage.own);
  if (stage.squeeze) endSqueeze(stage.squeeze);
  stage.own = stage.squeeze = null;
  if (!cards.length) return;
  const box = find(stage.root, ".squeeze");
  const setting = { box, coup: view.coup.id, mine, onChange: stage.events.onChange };
  stage.squeeze = createSqueeze(setting, cards, stage.pace);
  if (mine) stage.own = takeCards(stage.squeeze, stage.events);
}

/** @param {import("./own.js").Own} own */
function advice({ squeeze, pulled }) {
  const face = openFace(squeeze.large);
  const card = cardName(face);
  if (face && nextToLook(squeeze)) return gettext("{card}. Now the other card", { card });
  if (face) return gettext("{card}. Now hand back", { card });
  const reading = callOut(squeeze.large.ranks);
  if (pulled === "past the middle") {
    return reading ? gettext("{reading}. Let go to open", { reading }) : gettext("Let go to open it");
  }
  return reading || (pulled || squeeze.large.looked ? "" : gettext("Drag an edge to bend the card up"));
}

/** Says what can be seen of the large card, and no more. @param {Stage} stage */
export function showCaption({ root, squeeze, own, view }) {
  // The croupier's flip comes before its view, and nothing may be said in between.
  if (!squeeze || !view || (squeeze.turned && view.coup.step !== "turn")) return;
  const { call, why } = view.coup;
  const { large } = squeeze;
  const face = openFace(large);
  const reading = face ? cardName(face) : callOut(large.ranks);
  const caption = find(root, ".squeeze-hint");
  // The croupier's log reads the croupier's own words aloud.
  setAttribute(caption, "aria-live", !squeeze.turned && (own || reading) ? "polite" : "off");
  setAttribute(caption, "data-news", squeeze.turned || Boolean(reading));
  setText(caption, squeeze.turned ? call : own ? advice(own) : reading || (!isFamiliar(why) && why) || call);
  dropRanks(root, large.ranks);
  if (own) showButtons(own, caption);
}

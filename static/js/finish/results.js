// Who came where, and the words for it. The podium, its picture and the interval all read this.

import { formatChips } from "../chips.js";
import { gettext, ngettext } from "../i18n.js";
import { isolate } from "../names.js";

/** @import {View} from "protocol" */
/**
 * @typedef {object} Finisher
 * @property {number} seat
 * @property {number} place
 * @property {string} name
 * @property {number | null} colour
 * @property {number} net
 * @property {string} score What the places go by: chips in a match, and otherwise gain.
 * @property {boolean} you
 */
/** @typedef {{place: number, score: string, people: Finisher[], crowd: string}} Step */
/** @typedef {ReturnType<typeof resultsOf>} Results */
/**
 * What record/finish.json adds.
 * @typedef {{seat: number, points: string, ends_at: number, label_at: number | null}} Line
 * @typedef {{lines: Line[], rules: [amount: number, down: number][]}} Chart
 * @typedef {{seats: number[], title: string, detail: string}} Award
 * @typedef {{chart: Chart | null, awards: Award[]}} Story
 */

const STEPS = [1, 2, 3];
/** Any more on one step are counted there, and named in the list below it. */
const NAMES_ON_A_STEP = 3;

/** Best first. @param {View} view @returns {Finisher[]} */
export function finishers({ standings, seats, house, you }) {
  return standings.map(({ seat, place, chips, net }) => {
    const { name = "", colour = null, bot } = seats.find(({ id }) => id === seat) ?? {};
    return {
      seat,
      place,
      name: bot ? gettext("{name} (bot)", { name }) : name,
      colour,
      net,
      score: house.settings.match_coups ? formatChips(chips) : formatChips(net, { signed: true }),
      you: seat === you.seat,
    };
  });
}

/** @param {Finisher[]} everyone @returns {Step[]} */
function stepsOf(everyone) {
  return STEPS.flatMap((place) => {
    const people = everyone.filter((each) => each.place === place);
    const { length } = people;
    const crowd = length > NAMES_ON_A_STEP ? ngettext("{count} player", "{count} players", length) : "";
    return length ? [{ place, score: people[0].score, people, crowd }] : [];
  });
}

/** @param {Finisher[]} everyone @param {boolean} match */
function verdictOn(everyone, match) {
  const winners = everyone.filter(({ place }) => place === 1);
  const [name, other] = winners.map((winner) => isolate(winner.name));
  if (everyone.length === 1) {
    const { net } = winners[0];
    if (!net) return gettext("{name} breaks even", { name });
    return net > 0 ? gettext("{name} beats the house", { name }) : gettext("The house wins this time");
  }
  if (winners.length === everyone.length) return gettext("Everyone finishes level");
  if (winners.length === 2) return gettext("{name} and {other} share the win", { name, other });
  if (other) return ngettext("{count} player shares the win", "{count} players share the win", winners.length);
  return match ? gettext("{name} wins the match", { name }) : gettext("{name} wins the night", { name });
}

/** @param {number} played @param {number} coups The match's, or 0. */
function termsOf(played, coups) {
  if (!played) return gettext("No coup was played");
  if (!coups) return ngettext("After {count} coup", "After {count} coups", played);
  if (played === coups) return gettext("A match of {coups} coups", { coups });
  return gettext("A match, ended after {played} of {coups} coups", { played, coups });
}

/** @param {View} view Of a finished table. */
export function resultsOf(view) {
  const { name: table, match_coups: coups } = view.house.settings;
  const played = view.coup.count - (view.coup.winner ? 0 : 1);
  const everyone = played ? finishers(view) : [];
  const steps = stepsOf(everyone);
  const named = steps.flatMap(({ people, crowd }) => (crowd ? [] : people));
  return {
    table,
    terms: termsOf(played, coups),
    verdict: everyone.length ? verdictOn(everyone, coups > 0) : gettext("The night is over"),
    charted: coups ? gettext("Chips, coup by coup") : gettext("Gains and losses, coup by coup"),
    everyone,
    steps,
    others: everyone.filter((each) => !named.includes(each)),
  };
}

/** Those of these seats who have a place. @param {Results} results @param {number[]} seats */
export const among = ({ everyone }, seats) => everyone.filter(({ seat }) => seats.includes(seat));

// Where you stand in the night, in a few words. Nothing here touches the page.

import { formatChips } from "../chips.js";
import { gettext } from "../i18n.js";
import { nameOf, scoreOf } from "./view.js";

/** @import {View} from "protocol" */

/** Such as "2nd of 7". @param {number} place @param {number} count @param {string} language */
function placeAmong(place, count, language) {
  const form = new Intl.PluralRules(language, { type: "ordinal" }).select(place);
  if (form === "one") return gettext("{place}st of {count}", { place, count });
  if (form === "two") return gettext("{place}nd of {count}", { place, count });
  if (form === "few") return gettext("{place}rd of {count}", { place, count });
  return gettext("{place}th of {count}", { place, count });
}

/** @param {number} net */
function upOrDown(net) {
  const amount = formatChips(Math.abs(net));
  if (!net) return gettext("level so far");
  return net > 0 ? gettext("{amount} up", { amount }) : gettext("{amount} down", { amount });
}

/**
 * Your place and how far you are from the lead, or who leads if you have no place.
 * @param {View} view
 * @param {string} language
 * @returns {[place: string, gap: string]}
 */
export function describePlace(view, language) {
  const { standings, you } = view;
  const [first, second] = standings;
  const mine = standings.find(({ seat }) => seat === you.seat);
  if (!second) return [gettext("Standings"), mine ? upOrDown(mine.net) : ""];
  if (standings.every(({ place }) => place === 1)) return [gettext("Standings"), gettext("all level")];
  if (!mine) {
    const leads = gettext("{name} leads", { name: nameOf(view, first.seat) });
    return [second.place === 1 ? gettext("A shared lead") : leads, upOrDown(first.net)];
  }
  const place = placeAmong(mine.place, standings.length, language);
  const amount = formatChips(scoreOf(view, first) - scoreOf(view, mine.place === 1 ? second : mine));
  if (mine.place > 1) return [place, gettext("{amount} behind the leader", { amount })];
  return [place, second.place === 1 ? gettext("sharing the lead") : gettext("{amount} ahead", { amount })];
}

// The people round the rail: their names, their chips and what each is doing.

import { CHIP, brief, formatChips } from "../chips.js";
import { clone, find, setAttribute, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { PAYOUT, at, follow, playBetween, put } from "./motion.js";
import { betsOf, leaderOf, netOf, weightOf } from "./news.js";
import { HANDS, isMe, sum } from "./view.js";

/** @import {Seat, View} from "protocol" */
/** @typedef {ReturnType<typeof factsOf>} Facts */
/** @typedef {{element: HTMLElement, shown?: string, counting?: Animation}} Plate */

const list = find(document, ".seats");
const SHORT_NAME = 9;
const LONGEST_BALANCE = 9;

/** @param {View} view */
const seated = (view) =>
  view.seats.filter((seat) => seat.number).sort((a, b) => Number(a.number) - Number(b.number));

/** Those seated, in the order of their seats, starting with the viewer. @param {View} view */
export function roundTheRail(view) {
  const seats = seated(view);
  const mine = Math.max(
    0,
    seats.findIndex(({ id }) => isMe(view, id)),
  );
  return [...seats.slice(mine), ...seats.slice(0, mine)];
}

/** What a seat shows. Comparing this spares the seats that have not changed. @param {View} view @param {Seat} seat */
function factsOf(view, seat) {
  const { coup } = view;
  const { id, name, colour, bot } = seat;
  const bets = betsOf(view, id);
  const net = netOf(view, id);
  const absence = seat.away ? gettext("away") : seat.connected || bot ? "" : gettext("offline");
  const squeezes = HANDS.filter((hand) => !coup.winner && coup.squeezers[hand] === id);
  const marks = {
    you: isMe(view, id),
    absent: Boolean(absence),
    ready: coup.step === "betting" && coup.ready.includes(id),
    awaited: coup.awaited === id,
    long: name.length > SHORT_NAME,
    leads: leaderOf(view) === id,
    squeezes: squeezes.join(" "),
  };
  const words = [
    gettext("Seat {number}", { number: seat.number ?? "" }),
    marks.you && gettext("you"),
    bot && gettext("practice player"),
    absence,
    view.house.host === id && gettext("host"),
    marks.leads && gettext("in the lead"),
    squeezes.includes("player") && gettext("squeezes for Player"),
    squeezes.includes("banker") && gettext("squeezes for Banker"),
    coup.holder === id && gettext("holds the shoe"),
    ...view.house.spots.map(
      ({ wager, label }) =>
        bets[wager] && gettext("{amount} on {label}", { amount: formatChips(bets[wager]), label }),
    ),
    marks.ready && gettext("ready"),
    net !== undefined && gettext("result {net}", { net: formatChips(net, { signed: true }) }),
  ];
  return {
    ...{ name, colour, marks, net },
    chips: seat.chips - (coup.nets ? 0 : sum(bets)),
    /** What comes back from the felt: the stakes, with what they won or lost. */
    returned: net === undefined ? 0 : sum(bets) + net,
    weight: net ? weightOf(view, net) : 0,
    tag: absence || (bot ? gettext("bot") : ""),
    spoken: words.filter(Boolean).join(", "),
  };
}

/** @param {HTMLElement} element @param {number} chips */
function showBalance(element, chips) {
  const exact = formatChips(chips);
  setText(find(element, ".holding"), exact.length > LONGEST_BALANCE ? brief(chips) : exact);
}

/** @param {HTMLElement} element @param {Facts} facts */
function fill(element, { name, colour, marks, net, weight, tag, spoken }) {
  setAttribute(element, "data-colour", String(colour));
  for (const [mark, on] of Object.entries(marks)) setAttribute(element, `data-${mark}`, on || null);
  setText(find(element, ".name"), name);
  setText(find(element, ".tag"), tag);
  setText(find(element, ".visually-hidden"), spoken);
  setText(find(element, ".net"), net ? formatChips(net, { signed: true }) : "");
  setAttribute(element, "data-outcome", net ? (net > 0 ? "won" : "lost") : null);
  element.style.setProperty("--weight", weight.toFixed(2));
}

/** The balance rises as the chips come home. @param {Plate} plate @param {Facts} facts */
function countUp(plate, { chips, returned }) {
  plate.counting = playBetween(plate.element, [], PAYOUT.count, PAYOUT.end);
  if (!plate.counting) return;
  follow(plate.counting, (share) => {
    const counted = Math.floor((returned * share) / CHIP) * CHIP;
    showBalance(plate.element, share < 1 ? chips - returned + counted : chips);
  });
}

/** @returns {import("./felt.js").Layer} */
export function createSeats() {
  /** @type {Map<number, Plate>} */
  const plates = new Map();
  return (view, before, { places, width, height }) => {
    for (const [id, { element }] of plates) {
      if (places.has(id)) continue;
      element.remove();
      plates.delete(id);
    }
    seated(view).forEach((seat, index) => {
      const plate = plates.get(seat.id) ?? { element: clone("seat") };
      const { element } = plate;
      const place = places.get(seat.id);
      if (!place) return;
      plates.set(seat.id, plate);
      if (list.children[index] !== element) list.insertBefore(element, list.children[index]);
      put(element, at(place), before && plate.shown ? [] : undefined);
      const across = Math.round((place.x / width - 0.5) * 1.5);
      setAttribute(element, "data-edge", ["left", "middle", "right"][across + 1]);
      setAttribute(element, "data-far", place.y < height / 4);

      const facts = factsOf(view, seat);
      if (JSON.stringify(facts) === plate.shown) return;
      plate.shown = JSON.stringify(facts);
      plate.counting?.cancel();
      fill(element, facts);
      showBalance(element, facts.chips);
      if (facts.returned && before && !before.coup.nets) countUp(plate, facts);
    });
  };
}

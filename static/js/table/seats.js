// The fourteen places: who sits there, what they have staked, and their chips coming and going.

import { CHIP, brief, formatChips } from "../chips.js";
import { clone, find, setAttribute, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { initialOf } from "../names.js";
import { NUMBERS } from "./layout.js";
import { at, put, travel } from "./motion.js";
import { MAIN_WAGERS, isMe, sum } from "./view.js";

/** @import {Bets, Seat, View} from "protocol" */
/** @import {Layout, Point} from "./layout.js" */

const list = find(document, ".seats");
const stacks = find(document, ".stacks");

/** @param {number} number */
function addPlace(number) {
  const seat = list.appendChild(clone("seat"));
  const stack = stacks.appendChild(clone("stack"));
  Object.assign(seat.dataset, { number, edge: number < 8 ? "left" : "right" });
  setText(find(stack, ".numeral"), String(number));
  return { seat, stack, shown: "" };
}

/** @param {Bets} bets */
const sideOf = (bets) => MAIN_WAGERS.find((wager) => bets[wager]) ?? "side";

/** What a seat shows. Comparing this spares the seats that have not changed. @param {View} view @param {Seat} seat */
function factsOf(view, seat) {
  const { coup } = view;
  const bets = coup.bets[seat.id] ?? {};
  const net = coup.nets?.[seat.id] && sum(coup.nets[seat.id]);
  const betting = coup.step === "betting";
  const absence = seat.away ? gettext("away") : seat.connected || seat.bot ? "" : gettext("offline");
  const marks = {
    you: isMe(view, seat.id),
    bot: seat.bot,
    absent: Boolean(absence),
    ready: betting && coup.ready.includes(seat.id),
    awaited: coup.awaited === seat.id,
  };
  const words = [
    marks.you && gettext("you"),
    seat.bot && gettext("practice player"),
    absence,
    view.house.host === seat.id && gettext("host"),
    coup.holder === seat.id && gettext("holds the shoe"),
    coup.bettor === seat.id && gettext("squeezes for Player"),
    ...view.house.spots.map(
      ({ wager, label }) =>
        bets[wager] && gettext("{amount} on {label}", { amount: formatChips(bets[wager]), label }),
    ),
    marks.ready && gettext("ready"),
    net !== undefined && gettext("result {net}", { net: formatChips(net, { signed: true }) }),
  ];
  const chips = seat.chips - (coup.nets ? 0 : sum(bets));
  const tag = absence || (seat.bot ? gettext("bot") : "");
  const spoken = [gettext("Seat {number}", { number: seat.number ?? "" }), ...words]
    .filter(Boolean)
    .join(", ");
  return { name: seat.name, chips, stake: sum(bets), side: sideOf(bets), net, marks, tag, spoken };
}

/** @param {ReturnType<typeof addPlace>} place @param {ReturnType<typeof factsOf> | undefined} facts */
function fill({ seat, stack }, facts) {
  const { name = "", stake = 0, side = "side", net } = facts ?? {};
  setAttribute(seat, "data-empty", !facts);
  for (const mark of /** @type {const} */ (["you", "bot", "absent", "ready", "awaited"])) {
    setAttribute(seat, `data-${mark}`, facts?.marks[mark] ?? false);
  }
  setText(find(seat, ".initial"), initialOf(name) ?? seat.dataset.number ?? "");
  setText(find(seat, ".name"), name);
  setText(find(seat, ".holding"), facts ? formatChips(facts.chips) : "");
  setText(find(seat, ".tag"), facts?.tag ?? "");
  const free = gettext("Seat {number}, free", { number: seat.dataset.number ?? "" });
  setText(find(seat, ".visually-hidden"), facts?.spoken ?? free);

  const outcome = net === undefined ? null : net > 0 ? "won" : net < 0 ? "lost" : "even";
  const mark = net === undefined ? side[0].toUpperCase() : net > 0 ? "+" : net < 0 ? "−" : "±";
  for (const element of [seat, stack]) {
    setAttribute(element, "data-side", stake ? side : null);
    setAttribute(element, "data-outcome", outcome);
  }
  setText(find(seat, ".stake"), stake ? `${mark}\u2009${brief(net ?? stake)}` : "");
  const exact = formatChips(Math.abs(net ?? stake));
  const fitting = exact.length > 5 ? brief(net ?? stake) : exact;
  setText(find(stack, ".stake"), stake ? `${mark} ${fitting}` : "");
  setAttribute(stack, "data-height", String(Math.min(4, String(stake / CHIP).length)));
}

/** A chip that crosses the felt and is gone. @param {string} side @param {Point} from @param {Point} to */
function toss(side, from, to, delay = 0) {
  const chip = clone("loose-chip");
  chip.dataset.side = side;
  const frames = [
    { transform: at(from), opacity: 0 },
    { opacity: 1, offset: 0.1 },
    { opacity: 1, offset: 0.9 },
    { transform: at(to), opacity: 0 },
  ];
  const journey = travel(stacks.appendChild(chip), frames, 1.3, delay);
  if (journey) journey.onfinish = () => chip.remove();
  else chip.remove();
}

/** @type {(places: ReturnType<typeof addPlace>[], view: View, before: View | undefined, layout: Layout) => void} */
function showSeats(places, view, before, layout) {
  layout.places.forEach(({ number, seat: edge, stake: spot, shoe }, index) => {
    const place = places[index];
    put(place.seat, at(edge));
    put(place.stack, at(spot));
    const seat = view.seats.find((candidate) => candidate.number === number);
    const facts = seat && factsOf(view, seat);
    const shown = JSON.stringify(facts ?? null);
    if (shown === place.shown) return;
    place.shown = shown;
    fill(place, facts);
    if (!before || !seat || !facts) return;

    const { side, stake, net } = facts;
    const felt = layout.roomy ? spot : shoe;
    const earlier = before.coup.bets[seat.id] ?? {};
    if (net !== undefined && !before.coup.nets) {
      // Losing bets are taken before winning ones are paid.
      if (net < 0) toss(side, felt, layout.bank, 0.6);
      const paid = net <= 0 ? 0 : facts.marks.you ? 3 : 1;
      for (let n = 0; n < paid; n++) toss(side, layout.bank, felt, 1.8 + n / 4);
    } else if (stake > sum(earlier)) {
      toss(side, edge, felt);
    } else if (stake < sum(earlier) && sum(before.coup.nets?.[seat.id]) >= 0) {
      toss(sideOf(earlier), felt, edge);
    }
  });
}

export const createSeats = () => showSeats.bind(null, NUMBERS.map(addPlace));

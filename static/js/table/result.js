// The result in large figures, as large as it matters, and the same news for a screen reader.

import { formatChips } from "../chips.js";
import { clone, find, setAttribute, setText } from "../dom.js";
import { gettext, ngettext } from "../i18n.js";
import { PAYOUT, at, playBetween } from "./motion.js";
import { headlineOf, newLeaderOf, streakOf } from "./news.js";
import { isMe, nameOf, seatOf } from "./view.js";

/** @import {View} from "protocol" */
/** @import {Layout} from "./layout.js" */
/** @typedef {NonNullable<ReturnType<typeof headlineOf>>} Headline */

const plaque = find(document, ".windfall");
/** The weight from which a win is a big one: about an eighth of a stack. */
const BIG = 0.5;
const MOST_CHIPS = 36;

/** @param {View} view */
function leadOf(view) {
  const leader = newLeaderOf(view);
  if (leader === undefined) return "";
  if (isMe(view, leader)) return gettext("You take the lead");
  return gettext("{name} takes the lead", { name: nameOf(view, leader) });
}

/** What the croupier and the main button leave unsaid. @param {View} view @param {Headline | undefined} headline */
function spoken(view, headline) {
  const streak = streakOf(view);
  const values = headline && {
    name: nameOf(view, headline.id),
    amount: formatChips(Math.abs(headline.net)),
  };
  const lines = [
    headline?.yours === false &&
      (headline.net > 0
        ? gettext("{name} wins {amount}", values)
        : gettext("{name} loses {amount}", values)),
    streak &&
      (view.coup.winner === "player"
        ? ngettext("Player has won {count} in a row", "Player has won {count} in a row", streak)
        : ngettext("Banker has won {count} in a row", "Banker has won {count} in a row", streak)),
    leadOf(view),
  ];
  return lines.filter(Boolean).join("\n");
}

/** A fountain of chips from the winner's seat: more for a bigger win. @param {Headline} headline @param {Layout} layout */
function shower({ id, weight }, { places, bank, width, height }) {
  const from = places.get(id) ?? bank;
  const count = Math.round(MOST_CHIPS * weight);
  for (let n = 0; n < count; n++) {
    const chip = find(document, ".shower").appendChild(clone("thrown-chip"));
    chip.dataset.clay = String(n % 6);
    const across = (Math.random() * width - from.x) * weight;
    const peak = Math.min(from.y - height * 0.1, height * 0.6 * Math.random());
    const spin = (Math.random() - 0.5) * 900;
    /** @type {(share: number, y: number) => string} */
    const pose = (share, y) =>
      at(
        { x: from.x + across * share, y },
        `rotate(${spin * share}deg) rotateX(${spin * share}deg)`,
      );
    const frames = [
      { transform: pose(0, from.y), opacity: 0, easing: "cubic-bezier(0.2, 0.6, 0.5, 1)" },
      { opacity: 1, offset: 0.08 },
      { transform: pose(0.7, peak), offset: 0.45, easing: "cubic-bezier(0.5, 0, 0.8, 0.4)" },
      { opacity: 1, offset: 0.85 },
      { transform: pose(1, peak + height * 0.5), opacity: 0 },
    ];
    const start = PAYOUT.cheer + (500 * n) / count;
    const flight = playBetween(chip, frames, start, start + 1300);
    if (flight) flight.onfinish = () => chip.remove();
    else chip.remove();
  }
}

/** @type {import("./felt.js").Layer} */
export function showResult(view, before, layout) {
  const headline = view.house.closed ? undefined : headlineOf(view);
  setText(find(document, ".result-news"), view.coup.winner ? spoken(view, headline) : "");
  plaque.hidden = !headline;
  if (!headline) return;

  const { net, weight, name, colour, yours } = headline;
  const figure = formatChips(net, { signed: true });
  const big = net > 0 && weight >= BIG;
  plaque.dataset.outcome = net > 0 ? "won" : net < 0 ? "lost" : "even";
  plaque.style.setProperty("--weight", weight.toFixed(2));
  plaque.style.setProperty("--letters", String(figure.length));
  setAttribute(plaque, "data-big", big);
  setAttribute(plaque, "data-yours", yours);
  setAttribute(plaque, "data-colour", String(colour));
  setText(find(plaque, ".whose-result"), yours ? "" : name);
  setText(find(plaque, ".figure"), net ? figure : gettext("Even"));
  const lead = find(plaque, ".lead");
  setText(lead, leadOf(view));
  setAttribute(lead, "data-colour", String(seatOf(view, newLeaderOf(view) ?? null)?.colour));
  if (big && before && !before.coup.nets) shower(headline, layout);
}

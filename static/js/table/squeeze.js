// The squeeze's place on the page: the stage, with the totals and your stake kept in sight.

import { formatChips } from "../chips.js";
import { find, setAttribute, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { createStage } from "../squeeze/stage.js";
import { send } from "./commands.js";
import { onBend, onView, sendBend } from "./socket.js";
import { refused } from "./shell.js";
import { HANDS, isMe, isSqueezing, myBets, nameOf, sum } from "./view.js";

/** @import {Bets, View} from "protocol" */

/** @param {Bets} bets */
function stakeOf(bets) {
  const amount = formatChips(bets.player ?? bets.banker ?? bets.tie ?? sum(bets));
  if (bets.player) return gettext("You: {amount} on Player", { amount });
  if (bets.banker) return gettext("You: {amount} on Banker", { amount });
  if (bets.tie) return gettext("You: {amount} on Tie", { amount });
  return sum(bets) ? gettext("Side bets: {amount}", { amount }) : "";
}

/** @param {HTMLElement} box @param {View} view */
function showStakes(box, view) {
  const { awaited, hand, totals, needs, why, call } = view.coup;
  const mine = isMe(view, awaited);
  for (const side of HANDS) {
    const tally = find(box, `.tally[data-side=${side}]`);
    setText(find(tally, ".total"), String(totals[side] ?? "?"));
    setAttribute(tally, "data-in-hand", side === hand);
  }
  const name = nameOf(view, awaited);
  setText(find(box, ".squeezer"), mine ? gettext("Your squeeze") : gettext("{name} squeezes", { name }));
  setText(find(box, ".at-stake"), stakeOf(myBets(view)));
  setText(find(box, ".needs"), needs || (!mine && why) || call);
}

export function startSqueeze() {
  const box = find(document, ".squeezing");
  const stage = createStage(find(box, ".stage-box"), {
    onBend: sendBend,
    onLook: (coup, card) => send({ type: "look", coup, card }).catch(refused),
  });
  onBend(stage.bend);
  onView((view) => {
    // Drawing large cards is work enough for a task of its own.
    setTimeout(stage.show, 0, view);
    if (isSqueezing(view)) showStakes(box, view);
  });
}

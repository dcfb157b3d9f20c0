// The squeeze's place on the page: the stage, with the totals and your stake kept in sight.

import { formatChips } from "../chips.js";
import { find, setAttribute, setText } from "../dom.js";
import { createStage } from "../squeeze/stage.js";
import { send } from "./commands.js";
import { onBend, onView, sendBend } from "./socket.js";
import { refused } from "./shell.js";
import { HANDS, MAIN_WAGERS, capital, isMe, isSqueezing, myBets, nameOf, sum } from "./view.js";

/** @import {View} from "protocol" */

const box = find(document, ".squeezing");
let coup = 0;

const stage = createStage(find(box, ".stage-box"), {
  onBend: sendBend,
  onLook: (card) => send({ type: "look", coup, card }).catch(refused),
});

/** @param {View} view */
function stakeOf(view) {
  const bets = myBets(view);
  const side = MAIN_WAGERS.find((wager) => bets[wager]);
  if (!side) return sum(bets) ? `Side bets: ${formatChips(sum(bets))}` : "";
  return `You: ${formatChips(bets[side])} on ${capital(side)}`;
}

onBend(stage.bend);
onView((view) => {
  const { id, awaited, hand, totals, needs, why, call } = view.coup;
  coup = id;
  // Drawing large cards is work enough for a task of its own.
  setTimeout(stage.show, 0, view);
  if (!isSqueezing(view)) return;
  const mine = isMe(view, awaited);
  for (const side of HANDS) {
    const tally = find(box, `.tally[data-side=${side}]`);
    setText(find(tally, ".total"), String(totals[side] ?? "?"));
    setAttribute(tally, "data-in-hand", side === hand);
  }
  setText(find(box, ".squeezer"), mine ? "Your squeeze" : `${nameOf(view, awaited)} squeezes`);
  setText(find(box, ".at-stake"), stakeOf(view));
  setText(find(box, ".needs"), needs || (!mine && why) || call);
});

// The squeeze's place on the page: it joins the stage to the socket.

import { find, setAttribute, setText } from "../dom.js";
import { hearPuff, showBlowing, startBlowing } from "../squeeze/blowing.js";
import { showRanks } from "../squeeze/ranks.js";
import { hearAsking, showSharing, startSharing } from "../squeeze/sharing.js";
import { followBend } from "../squeeze/squeeze.js";
import {
  cardsOnStage,
  createStage,
  holds,
  lastTurned,
  showCaption,
  showCards,
} from "../squeeze/stage.js";
import { showStakes, startStakes } from "../squeeze/stakes.js";
import { send } from "./commands.js";
import { refused } from "./shell.js";
import { onBend, onReaction, onTurn, onView, sendBend, sendReaction } from "./socket.js";

/** @import {Command, DealtCard, View} from "protocol" */
/** @import {Stage} from "../squeeze/stage.js" */

/** @param {Command} command */
const ask = (command) => void send(command).catch(refused);

/** @param {Stage} stage @param {View} view @param {DealtCard[]} cards */
function showWords(stage, view, cards) {
  const { step, ranks, needs } = view.coup;
  showStakes(stage.root, view, cards[0].hand);
  // The ranks outlast the turn, or the card would move to fill their place.
  if (step === "turn" && holds(stage, view, cards)) return;
  showRanks(stage.root, cards.length === 1 ? (view.you.ranks ?? ranks) : null);
  setText(find(stage.root, ".needs"), needs);
}

export function startSqueeze() {
  const root = find(document, ".squeezing");
  const stage = createStage(root, {
    onBend: sendBend,
    onLook: (card) => ask({ type: "look", coup: stage.squeeze?.coup ?? 0, card }),
    onChange() {
      showCaption(stage);
      showSharing(sharing);
      showBlowing(blowing);
    },
  });
  const sharing = startSharing(stage, ask, () => sendReaction("show"));
  const blowing = startBlowing(stage, () => sendReaction("blow"));
  /** The view that brought the last turn. Those before it are too late to move the cards. */
  let turning = /** @type {View | null} */ (null);

  /** @param {View} view @param {DealtCard[]} cards */
  function show(view, cards) {
    showCards(stage, view, cards);
    const open = stage.squeeze && !view.house.paused && !view.house.closed;
    setAttribute(find(document, ".salon"), "data-stage", open ? (stage.own ? "mine" : "theirs") : null);
    stage.events.onChange();
  }

  startStakes(root);
  onBend((bend) => stage.squeeze && followBend(stage.squeeze, bend));
  onReaction(({ kind, seat }) => {
    if (kind === "blow") hearPuff(blowing, seat);
    if (kind === "show") hearAsking(sharing, seat);
  });
  onTurn((next) => {
    const cards = lastTurned(next.coup);
    turning = next;
    if (stage.view) showWords(stage, stage.view, cards);
    show(next, cards);
  });
  onView((view) => {
    const cards = cardsOnStage(view.coup);
    stage.view = view;
    if (cards.length) showWords(stage, view, cards);
    if (turning && view.version < turning.version) return;
    turning = null;
    show(view, cards);
  });
}

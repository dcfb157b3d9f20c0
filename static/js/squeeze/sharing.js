// Who has the cards and who sees them: showing the table, asking to be shown, giving them away.

import { clone, find, setAttribute, setText } from "../dom.js";
import { createGuard } from "../guard.js";
import { gettext, ngettext } from "../i18n.js";
import { can, isMe, nameOf, seatOf } from "../table/view.js";

/** @import {Command, View} from "protocol" */
/** @import {Stage} from "./stage.js" */

/**
 * @typedef {object} Sharing
 * @property {Stage} stage
 * @property {(command: Command) => void} send
 * @property {ReturnType<typeof createGuard>} guard Showing cannot be undone.
 * @property {Stage["squeeze"]} squeeze The one that the rest is about.
 * @property {Set<number>} asking Seats that have asked to be shown.
 */

/** @param {View} view */
const isShown = ({ coup }) => coup.cards.some(({ shown }) => shown);

/** @param {View} view */
const friendsOf = (view) =>
  view.seats.filter(
    ({ id, number, connected, away, bot }) => number && connected && !away && !bot && !isMe(view, id),
  );

/** @param {Stage} stage @param {Sharing["send"]} send @param {() => void} ask */
export function startSharing(stage, send, ask) {
  const show = find(stage.root, ".squeeze-show");
  /** @type {Sharing} */
  const sharing = { stage, send, guard: createGuard(show), squeeze: null, asking: new Set() };
  show.addEventListener("click", () => {
    const { id: coup, card } = stage.view?.coup ?? {};
    if (coup && card && sharing.guard.admits()) send({ type: "show", coup, card });
  });
  find(stage.root, ".squeeze-ask").addEventListener("click", ask);
  find(stage.root, ".squeeze-give").addEventListener("click", () => chooseFriend(sharing));
  return sharing;
}

/** The list stays as it opened, so that no name moves under a finger. @param {Sharing} sharing */
function chooseFriend({ stage: { root, view }, send }) {
  const { id: coup, card } = view?.coup ?? {};
  if (!view || !coup || !card) return;
  const choices = friendsOf(view).map(({ id, name, colour }) => {
    const button = clone("friend");
    button.dataset.colour = String(colour);
    setText(find(button, "bdi"), name);
    // A double tap on Give must not choose whoever comes up under the finger.
    const guard = createGuard(button);
    guard.hold();
    button.addEventListener("click", (event) => {
      if (guard.admits()) send({ type: "give_cards", coup, card, to: id });
      else event.preventDefault();
    });
    return button;
  });
  find(root, ".friends").replaceChildren(...choices);
  find(root, ".giving", HTMLDialogElement).showModal();
}

/** A button that has been offered keeps its place for that hand. @param {Sharing} sharing @param {string} name @param {boolean} open */
function offer({ stage: { root }, guard }, name, open) {
  const button = find(root, `.squeeze-${name}`);
  if (open && button.hidden) {
    button.hidden = false;
    guard.hold();
  }
  if (!open && button === document.activeElement) find(root, ".squeeze-hint").focus();
  setAttribute(button, "disabled", !open);
}

/** @param {View} view @param {number[]} asking */
function plea(view, [first, ...others]) {
  const name = nameOf(view, first);
  if (others.length) {
    return ngettext(
      "{name} and {count} other ask to see",
      "{name} and {count} others ask to see",
      others.length,
      { name },
    );
  }
  return isMe(view, first) ? gettext("You asked to see") : gettext("{name} asks to see", { name });
}

/** @param {View} view @param {number | null} awaited */
function whoSqueezes(view, awaited) {
  if (awaited === null) return gettext("The croupier turns the cards");
  if (isMe(view, awaited)) return gettext("Your squeeze");
  return gettext("{name} squeezes", { name: nameOf(view, awaited) });
}

/** @param {HTMLElement} root @param {View} view @param {number | null} squeezer */
function showWhose(root, view, squeezer) {
  const whose = find(root, ".whose");
  const unseen = isMe(view, squeezer) ? gettext("Only you see") : gettext("In private");
  whose.dataset.colour = String(seatOf(view, squeezer)?.colour);
  setText(find(whose, ".squeezer"), whoSqueezes(view, squeezer));
  setText(find(whose, ".audience span"), isShown(view) ? gettext("The table sees") : unseen);
  setAttribute(root, "data-shown", isShown(view));
}

/** @param {HTMLElement} root @param {View} view @param {number[]} asking */
function showAsking(root, view, asking) {
  const line = find(root, ".asking");
  line.dataset.colour = String(seatOf(view, asking[0])?.colour);
  setText(line, asking.length ? plea(view, asking) : "");
  setAttribute(root, "data-asked", asking.length > 0);
}

/** @param {Sharing} sharing */
export function showSharing(sharing) {
  const { root, view, squeeze, own } = sharing.stage;
  if (!view) return;
  const isNew = squeeze !== sharing.squeeze;
  const squeezer = squeeze && !squeeze.turned ? view.coup.awaited : null;
  const isPrivate = squeezer !== null && !isShown(view);
  const mayGive = squeezer !== null && can(view, "give_cards") && !own?.touched;
  sharing.squeeze = squeeze;
  if (isNew) for (const name of ["show", "give", "ask"]) find(root, `.squeeze-${name}`).hidden = true;
  if (isNew || !isPrivate) sharing.asking.clear();
  if (!mayGive) find(root, ".giving", HTMLDialogElement).close();
  showAsking(root, view, [...sharing.asking]);
  // While a card turns, everything round it stays as it was.
  if (!squeeze || (squeeze.turned && !isNew)) return;
  showWhose(root, view, squeezer);
  offer(sharing, "show", can(view, "show"));
  offer(sharing, "give", mayGive);
  offer(sharing, "ask", isPrivate && !own && can(view, "say"));
}

/** @param {Sharing} sharing @param {number} seat */
export function hearAsking(sharing, seat) {
  if (seat !== sharing.stage.view?.coup.awaited) sharing.asking.add(seat);
  showSharing(sharing);
}

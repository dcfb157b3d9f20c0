// The cards being squeezed: in your own hands, or live and faceless in another's.

import { cardElement, cardName, isReversed } from "../deck/card.js";
import { clone, find, setAttribute, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { createBendable } from "./bendable.js";
import { takeInHand } from "./hand.js";
import { practicePose } from "./motion.js";
import { BEND_MS, createSender, fromWire, toWire } from "./wire.js";

/** @typedef {import("protocol").View} View */
/** @typedef {import("protocol").Bend} Bend */
/** @typedef {{onBend: (bend: Bend) => void, onLook: (coup: number, card: number) => void}} Events */

/**
 * @typedef {object} Held
 * @property {number} number
 * @property {string | null} face
 * @property {boolean} looked
 * @property {import("./bendable.js").Bendable} bendable
 * @property {HTMLElement} button
 */

/** With no word for this long the squeezer has gone, and the card falls flat. */
const SILENCE_MS = 2000;
/** How long an opened card stays large before the other takes its place. */
const ADMIRE_MS = 1500;

/**
 * Safari takes a drag from near the side of the screen for Back, unless the touch is cancelled.
 * Buttons keep theirs, or they would get no click.
 * @param {TouchEvent} event
 */
function claimTouch(event) {
  if (event.target instanceof Element && !event.target.closest("button")) event.preventDefault();
}

/**
 * One seat's squeeze of one hand, from the croupier's call until the cards go back.
 * @param {HTMLElement} container
 * @param {number} coup
 * @param {{number: number, face: string | null}[]} cards
 * @param {Events} events
 */
function createSqueeze(container, coup, cards, { onBend, onLook }) {
  const stage = container.appendChild(clone("squeeze-stage"));
  const hint = find(stage, ".squeeze-hint");
  const mine = cards.some(({ face }) => face);
  const sender = createSender(onBend);
  let [swapTimer, silenceTimer, practiceTimer] = [0, 0, 0];
  /** @type {Held | undefined} */
  let practising;

  /** @type {Held[]} */
  const hand = cards.map(({ number, face }) => {
    const bendable = createBendable(face, isReversed(coup, number));
    find(stage, ".squeeze-felt").append(bendable.slot);
    return { number, face, looked: false, bendable, button: clone("squeeze-look") };
  });
  let large = hand[0];
  const nextToLook = () => hand.find(({ looked }) => !looked);
  const other = () => hand.find((held) => held !== large);

  /** @param {Held} held */
  function enlarge(held) {
    clearTimeout(swapTimer);
    large = held;
    for (const each of hand) each.bendable.slot.classList.toggle("is-aside", each !== large);
    const small = other();
    const aside = find(stage, ".squeeze-aside");
    aside.hidden = !small;
    aside.classList.toggle("is-looked", Boolean(small?.looked));
    find(aside, ".squeeze-small").replaceChildren(
      cardElement(small?.looked ? small.face : null, { small: true }),
    );
  }

  function advise(pastMiddle = false) {
    const card = cardName(large.face);
    const opened = nextToLook()
      ? gettext("{card}. Now the other card", { card })
      : gettext("{card}. Now hand back", { card });
    const closed = pastMiddle
      ? gettext("Let go to open it")
      : gettext("Drag an edge to bend the card up");
    setText(hint, large.looked ? opened : closed);
    hint.classList.toggle(
      "is-quiet",
      !large.looked && !pastMiddle && large.bendable.pose().drag.some(Boolean),
    );
  }

  /** @param {Held} held */
  function choose(held) {
    if (held !== large) enlarge(held);
    if (mine) advise();
  }

  /** @type {(held: Held, pose: import("./motion.js").Pose) => void} */
  const tell = (held, pose) =>
    sender.send({ type: "bend", coup, card: held.number, ...toWire(pose) });

  /** @type {(held: Held) => import("./motion.js").Pose} */
  const flatPose = ({ bendable }) => ({ ...bendable.pose(), drag: [0, 0] });

  /** @param {Held} held */
  function markLooked(held) {
    held.looked = true;
    held.bendable.slot.classList.add("is-looked");
    if (mine) held.bendable.open(false);
    else held.bendable.bend({ ...flatPose(held), turn: 0 });
    const next = nextToLook();
    enlarge(large);
    if (mine) advise();
    if (held.button === document.activeElement) (next?.button ?? hint).focus();
    setAttribute(held.button, "disabled", true);
    setAttribute(find(stage, ".squeeze-turn"), "disabled", !next);
    if (next && held === large) swapTimer = setTimeout(choose, mine ? ADMIRE_MS : 300, next);
  }

  /** @param {Held} held */
  function look(held) {
    choose(held);
    if (held.looked) return;
    tell(held, flatPose(held));
    held.bendable.open(true);
    markLooked(held);
    onLook(coup, held.number);
  }

  function turn() {
    for (const held of hand) {
      if (held.looked || !held.bendable.slot.offsetWidth) continue;
      const pose = flatPose(held);
      held.bendable.bend({ ...pose, turn: (pose.turn + 1) % 4 });
      if (held === large) tell(held, held.bendable.pose());
    }
  }

  /** @type {(held: Held, place: number) => void} */
  function offer(held, place) {
    const { bendable, button } = held;
    const number = place + 1;
    const [name, label] =
      hand.length > 1
        ? [gettext("Squeeze card {number}", { number }), gettext("Look at card {number}", { number })]
        : [gettext("Squeeze card"), gettext("Look at card")];
    setAttribute(bendable.card, "role", "group");
    setAttribute(bendable.card, "aria-label", name);
    setText(button, label);
    button.addEventListener("click", () => look(held));
    find(stage, ".squeeze-tray").append(button);
    takeInHand(bendable, {
      onPull(pastMiddle) {
        if (held !== large) enlarge(held);
        advise(pastMiddle);
        tell(held, bendable.pose());
      },
      onLetGo(opened) {
        if (opened) return look(held);
        advise();
        tell(held, flatPose(held));
      },
    });
  }

  /** @param {Held | undefined} held The card in a practice player's hands. */
  function practise(held) {
    if (held === practising) return;
    clearInterval(practiceTimer);
    if (practising) practising.bendable.bend(flatPose(practising));
    practising = held;
    if (!held) return;
    const start = performance.now();
    practiceTimer = setInterval(() => {
      const share = (performance.now() - start) / Number(stage.dataset.practiceLook);
      held.bendable.bend(practicePose(coup + held.number, share));
      if (share > 1) clearInterval(practiceTimer);
    }, BEND_MS);
  }

  stage.classList.toggle("is-mine", mine);
  enlarge(large);
  if (mine) {
    hand.forEach(offer);
    advise();
    stage.addEventListener("touchstart", claimTouch, { passive: false });
    find(stage, ".squeeze-turn").addEventListener("click", turn);
    find(stage, ".squeeze-swap").addEventListener("click", () => choose(other() ?? large));
  }

  return {
    /** @param {View} view */
    show({ coup: { cards: dealt, awaited }, seats, house }) {
      for (const held of hand) {
        if (!held.looked && dealt.some(({ card, looked }) => card === held.number && looked))
          markLooked(held);
      }
      const bot = seats.some((seat) => seat.id === awaited && seat.bot);
      practise(bot && !house.paused ? nextToLook() : undefined);
    },

    /** @param {Bend} bend */
    bend(bend) {
      const held = hand.find(({ number }) => number === bend.card);
      if (mine || bend.coup !== coup || !held || held.looked) return;
      if (held !== large) large.bendable.bend(flatPose(large));
      choose(held);
      held.bendable.bend(fromWire(bend));
      clearTimeout(silenceTimer);
      silenceTimer = setTimeout(() => held.bendable.bend(flatPose(held)), SILENCE_MS);
    },

    end() {
      sender.stop();
      [swapTimer, silenceTimer, practiceTimer].forEach(clearTimeout);
      for (const { bendable } of hand) bendable.remove();
      stage.remove();
    },
  };
}

/**
 * @param {HTMLElement} container Its size is the stage's.
 * @param {Events} events
 */
export function createStage(container, events) {
  /** @type {ReturnType<typeof createSqueeze> | null} */
  let squeeze = null;
  let shown = "";

  return {
    /** @param {View} view */
    show(view) {
      const { coup, you } = view;
      const cards = coup.cards
        .filter(({ hand, face }) => coup.step === "squeeze" && hand === coup.hand && !face)
        .map(({ card }) => ({ number: card, face: you.faces[card] ?? null }));
      // Any other change, such as someone joining, leaves a bend in hand alone.
      const key = JSON.stringify([coup.id, cards]);
      if (key !== shown) {
        shown = key;
        squeeze?.end();
        squeeze = cards.length ? createSqueeze(container, coup.id, cards, events) : null;
      }
      squeeze?.show(view);
    },

    /** @param {Bend} bend */
    bend: (bend) => squeeze?.bend(bend),
  };
}

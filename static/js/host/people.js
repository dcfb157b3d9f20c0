// Everyone at the table, each with what the host can do about them.

import { formatChips } from "../chips.js";
import { clone, find, setAttribute, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { isolate } from "../names.js";
import { toast } from "../table/shell.js";
import { amountIn, button, confirmed, createSwitch, onPress, onSubmit, part } from "./forms.js";

/** @import {Seat, Send, View} from "protocol" */

const NEW_LINK = { name: "link", label: gettext("Replace the link with one that they never learn"), checked: true };
const LOCK = { name: "lock", label: gettext("Lock the table too, so that no newcomer can sit"), checked: false };

/** What the host may do about someone. @param {View} view @param {Seat} seat */
const powersOver = (view, seat) => new Set(view.hosting?.people[seat.id]);

/** @param {Seat} seat */
const rank = (seat) => seat.number ?? (seat.connected ? 100 : 1000) + seat.id;

/** @param {Seat} seat @param {View} view */
function describe(seat, view) {
  const notes = [
    seat.id === view.house.host && gettext("you, hosting"),
    seat.id !== view.house.host && seat.id === view.house.owner && gettext("host"),
    seat.bot && gettext("practice player"),
    seat.number === null && (seat.connected ? gettext("at the rail") : gettext("gone")),
    seat.number !== null && !seat.connected && gettext("disconnected"),
    seat.away && gettext("away"),
    seat.muted && gettext("muted"),
  ];
  return notes.filter(Boolean).join(" · ");
}

/**
 * Rebuilds the options only when they differ, so that an open list stays open.
 * @param {HTMLSelectElement} select @param {Seat[]} people
 */
function offer(select, people) {
  const listed = JSON.stringify(people.map(({ id, name }) => [id, name]));
  if (select.dataset.listed === listed) return;
  const chosen = select.value;
  select.dataset.listed = listed;
  select.replaceChildren(
    ...people.map(({ id, name }) => new Option(name, `${id}`, false, `${id}` === chosen)),
  );
}

/** @param {Seat} seat @param {View} view @param {Send} send */
async function remove(seat, view, send) {
  if (seat.bot) return send({ type: "remove", seat: seat.id });
  const name = isolate(seat.name);
  const ticked = await confirmed({
    question: gettext("Remove {name}?", { name }),
    detail: gettext("Their browser cannot sit here again, but another could. A bet in a coup being dealt is still paid."),
    offers: view.house.locked ? [NEW_LINK] : [NEW_LINK, LOCK],
    yes: gettext("Remove"),
  });
  if (!ticked) return;
  const [lock, replace_link] = [ticked.has(LOCK.name), ticked.has(NEW_LINK.name)];
  await send({ type: "remove", seat: seat.id, lock, replace_link });
  if (!replace_link) return;
  find(document, "#menu-panel", HTMLDialogElement).close();
  find(document, "[data-opens=share]").click();
  toast(gettext("{name} is removed. Watchers and TVs need this new link.", { name }));
}

/** @param {Send} send */
function createPerson(send) {
  const row = clone("host-person");
  const gift = find(part(row, "give"), "input", HTMLInputElement);
  const claimant = find(row, "select", HTMLSelectElement);
  /** @type {Seat} */
  let seat;
  /** @type {View} */
  let view;
  const name = () => isolate(seat.name);

  onSubmit(part(row, "give"), async () => {
    const amount = amountIn(gift);
    await send({ type: "give", seat: seat.id, amount, bought_in: seat.bought_in });
    gift.value = "";
    return gettext("You gave {name} {chips} chips.", { name: name(), chips: formatChips(amount) });
  });
  onSubmit(part(row, "hand"), async () => {
    const to = Number(claimant.value);
    const yes = await confirmed({
      question: gettext("Hand this seat to {name}?", { name: isolate(claimant.selectedOptions[0]?.text) }),
      detail: gettext("They play on as {name}, with {chips} chips. The table is told.", {
        name: name(),
        chips: formatChips(seat.chips),
      }),
      yes: gettext("Hand over"),
    });
    if (yes) await send({ type: "hand_seat", seat: seat.id, to });
  });
  const showMute = createSwitch(button(row, "mute"), [gettext("Mute"), gettext("Unmute")], (on) =>
    send({ type: "mute", seat: seat.id, on }),
  );
  onPress(button(row, "make-host"), async () => {
    const yes = await confirmed({
      question: gettext("Make {name} the host?", { name: name() }),
      detail: view.house.host === view.house.owner
        ? gettext("These controls go to them, and you play on.")
        : gettext("They stand in until the host comes back, and you play on."),
      yes: gettext("Make host"),
    });
    if (yes) await send({ type: "make_host", seat: seat.id });
  });
  onPress(button(row, "remove"), () => remove(seat, view, send));

  return {
    row,
    /** @param {Seat} nextSeat @param {View} nextView @param {Seat[]} claimants */
    show(nextSeat, nextView, claimants) {
      [seat, view] = [nextSeat, nextView];
      const powers = powersOver(view, seat);
      const lost = powers.has("hand_seat");
      setText(find(row, ".desk-number"), `${seat.number ?? ""}`);
      setText(find(row, "bdi"), seat.name);
      setText(find(row, "small"), describe(seat, view));
      setText(find(row, ".desk-chips"), seat.bought_in ? formatChips(seat.chips) : "");
      showMute(seat.muted);
      setAttribute(row, "data-absent", !seat.connected);
      offer(claimant, lost ? claimants : []);
      part(row, "give").hidden = !powers.has("give");
      part(row, "hand").hidden = !lost || !claimants.length;
      part(row, "lost").hidden = !lost || claimants.length > 0;
      button(row, "mute").hidden = !powers.has(seat.muted ? "unmute" : "mute");
      button(row, "make-host").hidden = !powers.has("make_host");
      button(row, "remove").hidden = !powers.has("remove");
    },
  };
}

/** @param {HTMLElement} list @param {Send} send */
export function createPeople(list, send) {
  /** @type {Map<number, ReturnType<typeof createPerson>>} */
  const shown = new Map();
  return {
    /** @param {View} view */
    show(view) {
      const people = view.seats.filter((seat) => !seat.removed).sort((a, b) => rank(a) - rank(b));
      const claimants = people.filter((seat) => powersOver(view, seat).has("hand_seat_to"));
      for (const [id, { row }] of shown) {
        if (people.some((seat) => seat.id === id)) continue;
        row.remove();
        shown.delete(id);
      }
      const rows = people.map((seat) => {
        const person = shown.get(seat.id) ?? createPerson(send);
        shown.set(seat.id, person);
        person.show(seat, view, claimants);
        return person.row;
      });
      arrange(list, rows);
    },
  };
}

/**
 * Puts rows in order around the one in use: moving that would close the keyboard.
 * @param {HTMLElement} list @param {HTMLElement[]} rows
 */
function arrange(list, rows) {
  if (rows.every((row, index) => list.children[index] === row)) return;
  const inUse = rows.find((row) => row.contains(document.activeElement));
  if (!inUse) return list.append(...rows);
  inUse.before(...rows.slice(0, rows.indexOf(inUse)));
  inUse.after(...rows.slice(rows.indexOf(inUse) + 1));
}

// The table before its first cut: how to join, who has come, the game, and who starts it.

import { clone, find, findAll, setAttribute, setText } from "../dom.js";
import { createGuard } from "../guard.js";
import { addPracticePlayer } from "../host/practice-players.js";
import { gettext } from "../i18n.js";
import { send } from "../table/commands.js";
import { showLink } from "../table/link.js";
import { partMissing, refused } from "../table/shell.js";
import { onView } from "../table/socket.js";
import { isMe, nameOf, seatOf, waitingFor } from "../table/view.js";
import { showArrivals } from "./arrivals.js";
import { createGameChoice } from "./game.js";

/** @import {View} from "protocol" */

const salon = find(document, ".salon");

/** @param {View} view */
function whoStarts(view) {
  const { awaited } = view.coup;
  if (awaited === null && !view.house.paused) return gettext("Play starts with the cut of the shoe.");
  if (view.house.paused || !seatOf(view, awaited)?.connected) return waitingFor(view);
  if (isMe(view, awaited)) return gettext("When everyone is here, cut to start play.");
  return gettext("{name} starts play by cutting the shoe.", { name: nameOf(view, awaited) });
}

/** @param {HTMLElement} lobby @param {View} view */
function showInvitation(lobby, { house }) {
  const link = showLink(lobby, house.code);
  const address = lobby.querySelector("[data-shows-link]");
  if (address) setText(address, link.replace(/^https:\/\/|\/$/g, ""));
  const heading = house.locked ? gettext("Locked to newcomers") : gettext("Scan to take a seat");
  setText(find(lobby, ".lobby-invitation h2"), heading);
}

/** @param {HTMLElement} lobby @param {View} view */
function show(lobby, view) {
  showInvitation(lobby, view);
  showArrivals(find(lobby, ".lobby-people"), view);
  find(lobby, ".lobby-add").hidden = !view.hosting?.can.includes("add_bot");
  setText(find(lobby, ".lobby-starter"), whoStarts(view));
}

export function startLobby() {
  const lobby = clone("lobby");
  const add = find(lobby, ".lobby-add");
  const guard = createGuard(add);
  const showGame = createGameChoice(find(lobby, ".lobby-game"));
  /** @type {{view?: View, practice?: Promise<{begin: () => void, end: () => void}>}} */
  const state = {};

  add.addEventListener("click", () =>
    guard.press(() => state.view && send(addPracticePlayer(state.view)).catch(refused)),
  );
  find(lobby, ".lobby-practise").addEventListener("click", () => {
    state.practice ??= import("./practice.js").then((part) => part.createPractice(lobby));
    state.practice.then(({ begin }) => lobby.isConnected && begin(), partMissing);
  });

  function leave() {
    const hadFocus = lobby.contains(document.activeElement);
    state.practice?.then(({ end }) => end(), partMissing);
    lobby.remove();
    if (hadFocus) findAll(salon, ".move")[0]?.focus();
  }

  onView((view) => {
    const open = view.house.lobby && !view.house.finished;
    state.view = view;
    setAttribute(salon, "data-lobby", open);
    if (!open) return lobby.isConnected && leave();
    show(lobby, view);
    showGame(view);
    if (!lobby.isConnected) find(salon, ".table").before(lobby);
  });
}

// The parts that only some tables need. Each is fetched when a view first calls for it.

import { loadStyles, onDemand } from "./shell.js";
import { onView } from "./socket.js";

const loadLobby = onDemand(async () => {
  const [part] = await Promise.all([import("../lobby/lobby.js"), loadStyles("lobby-styles")]);
  part.startLobby();
});

const loadMatch = onDemand(async () => {
  const [part] = await Promise.all([import("../match/match.js"), loadStyles("match-styles")]);
  part.startMatch();
});

/** Resolves once whatever the first view needs has come. */
export function startOccasions() {
  return new Promise((resolve) => {
    onView(({ house: { lobby, finished, settings } }) => {
      resolve(finished || Promise.all([lobby && loadLobby(), settings.match_coups && loadMatch()]));
    });
  });
}

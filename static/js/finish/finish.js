// A finished table: its results in place of the felt, and what can be done next.

import { find, setAttribute, setText } from "../dom.js";
import { partMissing } from "../table/shell.js";
import { onHealth, onView } from "../table/socket.js";
import { showChart } from "./chart.js";
import { startNextSteps } from "./next-steps.js";
import { showPlaces } from "./places.js";
import { showAwards, showPodium } from "./podium.js";
import { resultsOf } from "./results.js";
import { sharePicture } from "./share.js";

/** @import {View} from "protocol" */
/** @import {Voice} from "./endings.js" */
/** @import {Results, Story} from "./results.js" */
/** @typedef {{results?: Results, story: Story, code: string, asking?: AbortController}} State */

const LONG_VERDICT = 32; // Letters, past which it is set smaller.

const finish = find(document, ".finish");
const verdict = find(finish, "h2");

/** @param {Results} results */
function showResults(results) {
  finish.style.setProperty("--steps", String(results.steps.length));
  setText(find(finish, ".finish-terms"), results.terms);
  setText(verdict, results.verdict);
  setAttribute(verdict, "data-long", results.verdict.length > LONG_VERDICT);
  showPodium(find(finish, ".podium"), results);
  showPlaces(find(finish, ".places-list"), results.others);
}

/** The podium stands without the chart and awards, so it does not wait. @param {State} state */
async function fetchStory(state) {
  state.asking?.abort();
  const { signal } = (state.asking = new AbortController());
  try {
    const response = await fetch(`/t/${state.code}/record/finish.json`, { signal });
    if (!response.ok) throw new Error(`The chart and awards were refused: ${response.status}`);
    state.story = await response.json();
  } catch (error) {
    if (signal.aborted) return;
    state.asking = undefined;
    return partMissing(error);
  }
  if (!state.results) return;
  showAwards(find(finish, ".finish-awards"), state.results, state.story.awards);
  showChart(find(finish, ".finish-chart"), state.results, state.story.chart);
}

/** @param {State} state @param {View} view */
function update(state, view) {
  state.code = view.house.code;
  const results = resultsOf(view);
  if (JSON.stringify(results) === JSON.stringify(state.results)) return;
  // A new name or a removal changes the results, but is no reason to reveal them again.
  setAttribute(finish, "data-revealing", !state.results);
  state.results = results;
  showResults(results);
  fetchStory(state);
}

/** Table talk may go on, but nothing else that is open belongs in front of the podium. */
function takeTheStage() {
  find(document, ".salon").dataset.finished = "";
  finish.hidden = false;
  for (const dialog of document.querySelectorAll("dialog")) {
    if (dialog.matches(".panel:not(#talk-panel)")) dialog.close();
  }
  if (!document.activeElement?.closest(".talk")) verdict.focus({ preventScroll: true });
}

/** @param {Voice} [voice] A TV has none. */
export function startFinish(voice) {
  /** @type {State} */
  const state = { story: { chart: null, awards: [] }, code: "" };
  onView((view) => update(state, view));
  onHealth((health) => health === "live" && !state.asking && fetchStory(state));
  startNextSteps(finish, voice, () => state.results && sharePicture(state.results, state.story));
  takeTheStage();
}

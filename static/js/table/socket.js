// The page's one socket. It imports nothing and opens as it loads, ahead of the rest of the page.

/** @import {Answer, Bend, Message, Reaction, View} from "protocol" */
/** @typedef {"connecting" | "live" | "lost" | "busy" | "elsewhere" | "gone" | "closed"} Health */

const QUIET = 4000; // Silence after which the server is asked for a sign of life.
const PATIENCE = 5000; // How long an answer or a new socket may take.
const PATIENCE_ON_WAKING = 1000;
const LONGEST_RETRY = 3000;
const RETRY_WHEN_BUSY = 15000;
/** How long a card has to turn over before the rest of the page hears what it was. */
export const TURN_MS = 700;

/** @type {Record<number, Health>} Close codes after which the page does not try again unasked. */
const FINAL = { 4404: "gone", 4410: "closed", 4409: "elsewhere" };
const BUSY = 4429;
/** Marks an address that was reached by following Play again. */
const FOLLOWING = "#following";

const events = new EventTarget();
/**
 * @typedef {object} Line
 * @property {WebSocket} [socket]
 * @property {View} [newest] The last view to arrive.
 * @property {View} [view] The last view that the page was given.
 * @property {number} viewAt When that one arrived.
 * @property {(() => void)[][]} held For each card that is turning, the news that waits behind it.
 * @property {Health} health
 * @property {number} failures
 * @property {number} timer
 */
/** @type {Line} */
const line = { viewAt: 0, health: "connecting", failures: 0, timer: 0, held: [] };

export const hasEnded = () => Object.values(FINAL).includes(line.health);
const codeInAddress = () => location.pathname.split("/")[2];

/** Drops the present socket, if any, and opens another. */
export function connect() {
  hangUp();
  if (hasEnded()) report("connecting");
  const tv = location.pathname.endsWith("/tv/") ? "?tv" : "";
  line.socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/t/${codeInAddress()}/${tv}`);
  line.socket.onmessage = (event) => receive(JSON.parse(event.data));
  line.socket.onclose = (event) => closed(event.code);
  after(PATIENCE * Math.min(line.failures + 1, 3), () => closed(0));
}

function hangUp() {
  clearTimeout(line.timer);
  if (!line.socket) return;
  line.socket.onmessage = line.socket.onclose = null;
  line.socket.close();
  line.socket = undefined;
}

/** @param {number} code */
function closed(code) {
  hangUp();
  report(FINAL[code] ?? (code === BUSY ? "busy" : "lost"));
  if (hasEnded()) return;
  const wait = code === BUSY ? RETRY_WHEN_BUSY : Math.min(150 * 2 ** line.failures, LONGEST_RETRY);
  line.failures += 1;
  after(wait * (0.5 + Math.random() / 2), connect);
}

/** A socket can look open and be dead, so only an answer counts. @param {number} patience */
function probe(patience) {
  transmit({ type: "ping" });
  after(patience, () => {
    report("lost");
    connect();
  });
}

function wake() {
  if (document.hidden || hasEnded()) return;
  if (line.socket?.readyState === WebSocket.OPEN) probe(PATIENCE_ON_WAKING);
  else if (line.health === "lost") connect();
}

/** @param {Message} message */
function receive(message) {
  after(QUIET, () => probe(PATIENCE));
  if (message.type === "view") accept({ ...line.newest, ...message });
  else if (message.type === "bend" || message.type === "react") emit(message.type, message);
  else if (message.type !== "pong") inOrder(() => emit("answer", message));
}

/** @param {string} type @param {unknown} [detail] */
const emit = (type, detail) => events.dispatchEvent(new CustomEvent(type, { detail }));

/** @param {string} type @param {(detail: any) => void} hear */
const listen = (type, hear) =>
  events.addEventListener(type, (event) => hear(/** @type {CustomEvent} */ (event).detail));

/** @param {View} view */
const facesUp = (view) => view.coup.cards.filter((card) => card.face).length;

/** Tells the page now, or once the cards that are turning have turned. @param {() => void} tell */
function inOrder(tell) {
  if (line.held.length) line.held[line.held.length - 1].push(tell);
  else tell();
}

/** @param {View} next @param {View} before */
function holdForTurn(next, before) {
  /** @type {(() => void)[]} */
  const news = [];
  line.held.push(news);
  setTimeout(() => line.held[0] === news && release(), TURN_MS);
  emit("turn", [next, before]);
}

function release() {
  for (const tell of line.held.shift() ?? []) tell();
}

/** The next table takes this one's place in the history, so Back passes over it. @param {string} code */
function follow(code) {
  hangUp();
  location.replace(location.pathname.replace(codeInAddress(), code) + FOLLOWING);
}

/** @param {View} next */
function accept(next) {
  // Whoever opens a table after it has closed came to see its podium, and stays.
  const following = location.hash === FOLLOWING;
  const sawItOpen = line.newest && !line.newest.house.next;
  if (next.house.next && (sawItOpen || following)) return follow(next.house.next);
  const before = line.health === "live" ? line.newest : undefined;
  const arrivedAt = performance.now();
  line.newest = next;
  line.failures = 0;
  const { code, build } = next.house;
  if (code !== codeInAddress() || following) {
    history.replaceState(null, "", location.pathname.replace(/^\/t\/[^/]+/, `/t/${code}`));
  }
  // One reload for each build, or servers caught mid-upgrade would keep the page reloading.
  const mine = document.querySelector("meta[name=build]")?.getAttribute("content");
  if (build !== mine && history.state !== build) {
    history.replaceState(build, "");
    location.reload();
  }
  report("live");
  if (before?.coup.id === next.coup.id && facesUp(next) > facesUp(before)) holdForTurn(next, before);
  inOrder(() => {
    Object.assign(line, { view: next, viewAt: arrivedAt });
    emit("view");
  });
}

/** @param {Health} next */
function report(next) {
  if (line.health === next) return;
  // What one socket brought is all told before anything about the next.
  while (line.held.length) release();
  line.health = next;
  emit("health");
}

/** The line has one timer: each wait replaces the last. @param {number} delay @param {() => void} act */
function after(delay, act) {
  clearTimeout(line.timer);
  line.timer = window.setTimeout(act, delay);
}

/** Sends a message if there is a socket to take it. @param {object} message */
export function transmit(message) {
  if (line.socket?.readyState === WebSocket.OPEN) line.socket.send(JSON.stringify(message));
}

/** @param {Bend} bend */
export function sendBend(bend) {
  if (!line.socket?.bufferedAmount) transmit(bend);
}

/**
 * Calls `show` with the present view, if there is one, and with every later one.
 * @param {(view: View, before: View | undefined) => void} show
 */
export function onView(show) {
  /** @type {View | undefined} */
  let shown;
  const update = () => {
    const before = shown;
    shown = line.view;
    if (line.view) show(line.view, before);
  };
  listen("view", update);
  update();
}

/**
 * Calls `turn` as soon as a view brings newly turned cards. That view, and whatever follows it,
 * reaches `onView` only `TURN_MS` later, so that nothing on the page can get ahead of the card.
 * @param {(next: View, before: View) => void} turn
 */
export const onTurn = (turn) => listen("turn", ([next, before]) => turn(next, before));

/** @param {(bend: Bend) => void} show */
export const onBend = (show) => listen("bend", show);

/** @param {(reaction: Reaction) => void} show */
export const onReaction = (show) => listen("react", show);

/** A reaction is of the moment, so one that cannot go now is dropped. @param {Reaction["kind"]} kind */
export const sendReaction = (kind) => transmit({ type: "react", kind });

/** @param {(answer: Answer) => void} hear */
export const onAnswer = (hear) => listen("answer", hear);

/** @param {(health: Health) => void} show */
export function onHealth(show) {
  listen("health", () => show(line.health));
  show(line.health);
}

/** What remains now of a duration that the newest view gave. @param {number} duration */
export function remaining(duration) {
  return Math.max(0, duration - (performance.now() - line.viewAt));
}

document.addEventListener("visibilitychange", wake);
addEventListener("pageshow", (event) => event.persisted && wake());
addEventListener("online", wake);
addEventListener("offline", wake);
connect();

// The paper card: its squares, the pencil, and the way to the cards of earlier shoes.

import { clone, find, setAttribute, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { BLANK, cardAddress } from "./marks.js";
import { COLOUR_NAMES } from "./road.js";

const ROWS = 6;
/** @type {Record<string, number>} */
const ARROWS = { ArrowUp: -1, ArrowDown: 1, ArrowLeft: -ROWS, ArrowRight: ROWS };
/** @type {Record<string, string>} */
const KEYS = { r: "R", b: "B", g: "G", Delete: BLANK, Backspace: BLANK };
/** @type {Record<string, string>} */
const NAMES = { ...COLOUR_NAMES, [BLANK]: gettext("empty") };

/** @param {string} code @param {number} shoe */
function linkToCard(code, shoe) {
  const link = clone("paper-link", HTMLAnchorElement);
  return Object.assign(link, { href: cardAddress(code, shoe), textContent: gettext("Shoe {shoe}", { shoe }) });
}

/** @param {HTMLElement} container @param {import("./marks.js").Marks} marks */
export function createPaper(container, marks) {
  const paper = container.appendChild(clone("paper-card"));
  const grid = find(paper, ".paper-grid");
  const status = find(paper, "[role=status]");
  /** @type {HTMLButtonElement[]} */
  const squares = [];
  /** A browser forgets this when the card is hidden. @type {number | undefined} */
  let scrolledTo;
  let shown = "";

  /** @param {number} place */
  function addSquare(place) {
    if (place % ROWS === 0) grid.appendChild(clone("paper-column")).append(`${place / ROWS + 1}`);
    return grid.appendChild(clone("paper-square", HTMLButtonElement));
  }

  function draw() {
    const { squares: drawn, trouble } = marks.card();
    drawn.forEach((mark, place) => {
      const square = (squares[place] ??= addSquare(place));
      const spoken = { column: Math.floor(place / ROWS) + 1, row: (place % ROWS) + 1, mark: NAMES[mark] };
      setAttribute(square, "data-mark", mark);
      setAttribute(square, "aria-label", gettext("Column {column}, row {row}: {mark}", spoken));
    });
    if (!grid.querySelector("[tabindex='0']")) squares[0]?.setAttribute("tabindex", "0");
    setText(status, trouble);
    if (scrolledTo === undefined) findPlace();
  }

  /** Scrolls to where the card was left, or at first to its last mark. */
  function findPlace() {
    if (!grid.clientWidth || !squares.length) return;
    const last = squares.filter((square) => square.dataset.mark !== BLANK).pop() ?? squares[0];
    scrolledTo ??= last.offsetLeft - squares[0].offsetLeft - grid.clientWidth / 2;
    grid.scrollLeft = scrolledTo;
  }

  /** @param {Event} event */
  const placeOf = (event) => squares.findIndex((square) => square === event.target);

  grid.addEventListener("click", (event) => {
    const place = placeOf(event);
    const { value } = find(paper, ":checked", HTMLInputElement);
    if (place >= 0) marks.stroke(place, squares[place].dataset.mark === value ? BLANK : value);
  });
  grid.addEventListener("focusin", (event) => {
    for (const square of squares) {
      setAttribute(square, "tabindex", square === event.target ? "0" : "-1");
    }
  });
  grid.addEventListener("keydown", (event) => {
    const [place, step] = [placeOf(event), ARROWS[event.key]];
    const mark = KEYS[event.key] ?? KEYS[event.key.toLowerCase()];
    if (place < 0 || event.ctrlKey || event.metaKey || event.altKey) return;
    if (step) squares[place + step]?.focus();
    else if (mark) marks.stroke(place, mark);
    else return;
    event.preventDefault();
    event.stopPropagation();
  });
  grid.addEventListener("scroll", () => grid.clientWidth && (scrolledTo = grid.scrollLeft));
  new ResizeObserver(() => {
    marks.look(paper.clientWidth > 0);
    findPlace();
  }).observe(paper);
  marks.onChange(draw);

  return {
    /** @param {import("protocol").View} view */
    show({ house: { code }, score, you }) {
      const { number } = score.shoe;
      setAttribute(paper, "data-no-seat", !you.seat);
      if (cardAddress(code, number) === shown) return;
      shown = cardAddress(code, number);
      find(paper, ".paper-print", HTMLAnchorElement).href = shown;
      const earlier = Array.from({ length: number - 1 }, (_, back) => number - 1 - back);
      find(paper, ".paper-earlier span").replaceChildren(...earlier.map((shoe) => linkToCard(code, shoe)));
      find(paper, ".paper-earlier").hidden = !earlier.length;
      scrolledTo = undefined;
      findPlace();
    },
  };
}

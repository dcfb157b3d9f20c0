// Run in a page by test_layout.py: everything that scrolls, overlaps, is cut off or is too small.
() => {
  const PARTS = `.heading, .purse, .plate, .area, .marker, .bank > *,
    .calls, .why, .whose, .camp, .chances, .squeeze, .ranks, .rack label, .deal,
    .lobby .qr, .lobby-invitation, .lobby-people, .lobby-game h2,
    .cut > *, .clock, .waiting p, .wall > *, .aside > *, .wants label, button,
    input:not([type=radio], [type=checkbox])`;
  const MAY_END_IN_AN_ELLIPSIS = "h1, .name, .who, .squeezer, .standings bdi, .move .label";
  const found = [];
  const name = (element) =>
    `${element.className || element.tagName} "${element.textContent.replace(/\s+/g, " ").slice(0, 24)}"`;
  const shown = (selector) =>
    [...document.querySelectorAll(`.salon :is(${selector})`)].filter(
      (element) =>
        element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
        element.offsetWidth > 1 &&
        !element.parentElement.closest(".sheets-box, .remarks-box, .calls, .strip-button"),
    );

  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) found.push("page scrolls");

  const parts = shown(PARTS).map((element) => [element, element.getBoundingClientRect()]);
  if (parts.length < 6) found.push("the page is empty");
  parts.forEach(([a, box], index) => {
    const beyond = Math.max(-box.left, -box.top, box.right - innerWidth, box.bottom - innerHeight);
    if (beyond > 1) found.push(`${name(a)} is off the screen`);
    if (a.matches("button, input, label:has(input)") && Math.min(box.width, box.height) < 43.5) {
      found.push(`${name(a)} is a small target`);
    }
    for (const [b, other] of parts.slice(index + 1)) {
      const across = Math.min(box.right, other.right) - Math.max(box.left, other.left);
      const down = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top);
      const onItsArea = a.matches(".area") && b.matches(".marker");
      if (across > 1 && down > 1 && !a.contains(b) && !onItsArea) found.push(`${name(a)} overlaps ${name(b)}`);
    }
  });

  for (const element of shown(
    ".hand h2, .note, .honours, .means, .headline, .croupier, .whose, .camp, .ranks, .squeeze-button, .coup, .spots, .spot, .tool, .move, .move span, .shouts, .wall > *",
  )) {
    const wider = element.scrollWidth > element.clientWidth + 1;
    const taller = element.scrollHeight > element.clientHeight + 2;
    if (taller || (wider && !element.matches(MAY_END_IN_AN_ELLIPSIS))) {
      found.push(`${name(element)} is cut off`);
    }
  }
  return found;
};

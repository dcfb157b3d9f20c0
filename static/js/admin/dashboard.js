// Keeps the first page current while it is on show and nobody is tabbing through it.

const EVERY = 5000;

async function refresh() {
  const floor = document.getElementById("floor");
  if (!floor || document.hidden || floor.contains(document.activeElement)) return;
  const response = await fetch(location.href);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const fresh = page.getElementById("floor");
  if (fresh && !fresh.isEqualNode(floor)) floor.replaceWith(fresh);
}

setInterval(() => refresh().catch(() => {}), EVERY); // A server that is away is asked again.

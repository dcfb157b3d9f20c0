// The token is in the fragment, which no server sees, so the page has to put it in the form.

for (const field of document.querySelectorAll("input[name=token]")) {
  const fill = () => field.setAttribute("value", location.hash.slice(1));
  fill();
  addEventListener("hashchange", fill);
}

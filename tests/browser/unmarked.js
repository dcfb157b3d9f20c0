// Each text in the page with a word that lacks the pseudo-language's mark. What is hidden or still
// in a template counts too, since it is there to be shown.
(names) => {
  const SPOKEN = ["aria-label", "aria-description", "aria-roledescription", "aria-valuetext", "alt", "title", "placeholder"];
  const NOT_LANGUAGE = "script, style, code, time, [translate=no]";
  // Addresses, table codes and digests.
  const NOT_WORDS = /https?:\S+|\b[0-9A-Z]{3}(-?[0-9A-Z]{3}){2}\b|\b[0-9a-f]{8,}\b/g;
  // A lone letter is a card's rank, someone's initial or a unit.
  const UNMARKED = /[A-Za-z]{2,}(?![A-Za-z\u200b])/;

  function* textsIn(parent) {
    for (const node of parent.childNodes) {
      if (node instanceof Text) yield parent.localName === "noscript" ? node.data.replace(/<.*?>/g, "") : node.data;
      if (!(node instanceof Element)) continue;
      yield* SPOKEN.map((name) => node.getAttribute(name) ?? "");
      if (node.matches("input:is([type=submit], [type=button])")) yield node.value;
      for (const part of ["::before", "::after"]) {
        yield* getComputedStyle(node, part).content.replace(/url\(".*?"\)/g, "").match(/".*?"/g) ?? [];
      }
      if (!node.matches(NOT_LANGUAGE)) yield* textsIn(node instanceof HTMLTemplateElement ? node.content : node);
    }
  }

  const withoutNames = (text) => names.reduce((rest, name) => rest.replaceAll(name, ""), text);
  return [...new Set(textsIn(document.documentElement))]
    .filter((text) => UNMARKED.test(withoutNames(text.replace(NOT_WORDS, ""))))
    .map((text) => text.replace(/[A-Za-z]+\u200b/g, "…").trim());
}

// The linters refuse what the oldest supported browsers lack. This needs `npm ci` first.
import assert from "node:assert/strict";
import test from "node:test";
import { ESLint } from "eslint";
import stylelint from "stylelint";

async function styleFaults(code, file) {
  const { results } = await stylelint.lint({ code, codeFilename: `static/css/${file}` });
  return results[0].warnings.map(({ text }) => text).join("\n");
}

async function scriptFaults(code, file) {
  const [{ messages }] = await new ESLint().lintText(code, { filePath: `static/js/${file}` });
  return messages.map(({ message }) => message).join("\n");
}

for (const [code, fault] of [
  [".a { & .b { color: red; } }", /nesting/],
  [".a { .b { color: red; } }", /nesting/],
  ["@media (width >= 600px) { .a { color: red; } }", /range/],
  [".a { --line: color-mix(in srgb, red, blue); }", /color-mix/],
  [".a { grid-template: subgrid / auto; }", /subgrid/],
]) {
  test(`no page may have ${code}`, async () => {
    assert.match(await styleFaults(code, "pages.css"), fault);
  });
}

for (const code of [".a:has(b) { color: red; }", ".a { height: 1dvh; }", ".a { rotate: 1deg; }"]) {
  test(`a phone's page may have ${code}, but not the TV's`, async () => {
    assert.equal(await styleFaults(code, "pages.css"), "");
    assert.notEqual(await styleFaults(code, "table-felt.css"), "");
  });
}

for (const [code, fault] of [
  ["document.body.checkVisibility();", /checkVisibility/],
  ["requestIdleCallback(() => {});", /requestIdleCallback/],
  ["export const after = /(?<=a)b/;", /Lookbehind/i],
]) {
  test(`no script may have ${code}`, async () => {
    assert.match(await scriptFaults(code, "site/home.js"), fault);
  });
}

test("a phone's script may have structuredClone, but not the TV's", async () => {
  assert.equal(await scriptFaults("structuredClone(1);", "site/home.js"), "");
  assert.match(await scriptFaults("structuredClone(1);", "table/tv.js"), /structuredClone/);
});

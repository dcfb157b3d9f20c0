import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

/** Newer than the browsers in .browserslistrc. The plugin cannot tell what is an element. */
const TOO_NEW = ["checkVisibility", "showPopover", "togglePopover", "startViewTransition"];

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

/** @param {string[]} properties @param {string} message */
const forbid = (properties, message) => properties.map((property) => ({ property, message }));
const noMarkup = forbid(MARKUP, "Markup lives in templates, and text goes in by textContent.");

export default [
  { ignores: [".venv/", "build/", "dist/", "**/node_modules/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", ...noMarkup],
    },
  },
  {
    files: ["static/**"],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    plugins: { compat },
    settings: { browserslistOpts: { env: "tv" } },
    rules: {
      "compat/compat": "error",
      "no-restricted-properties": [
        "error",
        ...noMarkup,
        ...forbid(TOO_NEW, "iOS 16.0 does not have it."),
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "StaticBlock", message: "iOS 16.0 cannot parse it." },
        { selector: "TemplateLiteral TemplateLiteral", message: "rJSmin would drop its spaces." },
      ],
    },
  },
  {
    // No TV runs these.
    files: ["static/js/{admin,host,site}/**", "static/js/sheets/paper.js"],
    settings: { browserslistOpts: { env: "production" } },
  },
  { ignores: ["static/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "dist/", "**/node_modules/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Markup lives in templates, and text goes in by textContent.",
        })),
      ],
    },
  },
  { files: ["static/**"], languageOptions: { globals: globals.browser } },
  { ignores: ["static/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

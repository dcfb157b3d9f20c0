// Holds the style sheets to the browsers in .browserslistrc.
import browserslist from "browserslist";

const SHARED_WITH_THE_TV = [
  "static/css/{lobby,match}.css",
  "static/css/{finish,interval,places}.css",
  "static/css/{tokens,base,squeeze,squeeze-company,sheets}.css",
  "static/css/table-{room,felt,seats,cards,stakes,result,shouts,panels,squeeze,squeeze-wide,tv}.css",
];

/** A browser without these looks a little plainer, or does a little more work. */
const NICETIES = ["css-content-visibility", "css-scrollbar", "css3-cursors-grab"];

/** @param {string} env */
const supportedIn = (env) => [
  true,
  {
    browsers: browserslist(undefined, { env, path: import.meta.dirname }),
    ignore: NICETIES,
    ignorePartialSupport: true,
  },
];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  reportDescriptionlessDisables: true,
  rules: {
    "plugin/no-unsupported-browser-features": supportedIn("production"),
    // The rest are newer than those browsers too, but the plugin does not notice them.
    "media-feature-range-notation": "prefix",
    "function-disallowed-list": ["color-mix", "light-dark", "oklch", "oklab"],
    "declaration-property-value-disallowed-list": { "/^grid/": [/subgrid/] },
    "at-rule-disallowed-list": ["property", "scope", "starting-style"],
    "unit-disallowed-list": ["lh", "rlh"],
  },
  overrides: [
    {
      files: SHARED_WITH_THE_TV,
      rules: {
        "plugin/no-unsupported-browser-features": supportedIn("tv"),
        "property-disallowed-list": ["translate", "rotate", "scale"],
      },
    },
  ],
};

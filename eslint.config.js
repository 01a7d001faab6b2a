import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "**/.venv/", "**/dist/", "site/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["crates/*/{assets,static}/**/*.js"], languageOptions: { globals: globals.browser } },
  // Tests and benchmarks run in Node, and hand functions to the page.
  { files: ["{tests,benches}/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

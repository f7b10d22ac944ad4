// Paths are from the repository's root, where scripts/check-js runs ESLint.

import { readFileSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";

const unchecked = readFileSync(new URL("unchecked.txt", import.meta.url), "utf8").match(/^[^#\n]+/gm);

export default [
  { ignores: unchecked },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["assets/web/app/**"], languageOptions: { globals: globals.browser } },
  { files: ["assets/web/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  // A test runs in Node, and passes functions to a page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser, host: "readonly" } } },
];

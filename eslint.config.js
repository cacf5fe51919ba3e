import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "packages", "target"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  // Browser tests hand functions to the page, so they use the globals of both sides.
  { files: ["web/**", "tests/browser/**", "tests/engines/**", "tests/pictures/**"], languageOptions: { globals: globals.browser } },
  { files: ["web/sw/**"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["web/loader/**"], languageOptions: { sourceType: "script", ecmaVersion: 2017 } },
  { files: ["tests/**", "assets/**", "xtask/**/scripts.js"], languageOptions: { globals: globals.nodeBuiltin } },
];

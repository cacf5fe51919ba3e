import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  // Browser tests hand functions to the page, so they use the globals of both sides.
  { files: ["page/**", "tests/browser/**", "tests/engines/**", "tests/pictures/**"], languageOptions: { globals: globals.browser } },
  { files: ["page/sw/**"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["page/loader/**"], languageOptions: { sourceType: "script", ecmaVersion: 2017 } },
  { files: ["tests/**", "tools/**"], languageOptions: { globals: globals.nodeBuiltin } },
];

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "pkg", "fuzz"] },
  js.configs.recommended,
  { files: ["www/**", "src/web/**"], languageOptions: { globals: globals.browser } },
  { files: ["www/sw.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["xtask/**", "*.js"], languageOptions: { globals: globals.node } },
  // These run under Node, and hand functions to a page.
  { files: ["tests/**", "benches/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

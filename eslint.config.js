import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["crates/serve/web/vendor", "js/kinkou/built"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      // What users typed stays text.
      "no-restricted-syntax": ["error", "Identifier[name=/^(innerHTML|outerHTML|dangerouslySetInnerHTML)$/]"],
    },
  },
  { files: ["crates/serve/web/**"], languageOptions: { globals: globals.browser } },
  { ignores: ["crates/serve/web/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/static/built/", "**/static/vendor/"] },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-duplicate-imports": "error",
      // Globals with everyday names, which would hide a variable that was never defined.
      "no-restricted-globals": ["error", "close", "event", "focus", "length", "name", "open", "screen", "status", "stop", "top"],
      "no-unused-vars": ["error", { ignoreRestSiblings: true }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];

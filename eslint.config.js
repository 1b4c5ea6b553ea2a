import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "data/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: ["error", "smart"],
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Build nodes with core/dom.js, so that names stay text.",
        })),
        { object: "Date", property: "now", message: "Use the server's clock: the device's may be wrong." },
      ],
    },
  },
];

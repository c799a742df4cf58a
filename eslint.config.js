import js from "@eslint/js";
import tscompat from "@koddsson/eslint-plugin-tscompat";
import parser from "@typescript-eslint/parser";
import compat from "eslint-plugin-compat";
import globals from "globals";
import { readFileSync } from "node:fs";

/** The oldest browsers that docs/site.md promises. */
const { browserslist } = JSON.parse(readFileSync(new URL("package.json", import.meta.url), "utf8"));
const tooNew = "This is newer than the browsers in package.json.";

export default [
  { ignores: ["**/target/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        { property: "innerHTML", message: "Text must stay text." },
        // The two plugins below miss these.
        ...["timeout", "any"].map((property) => ({ object: "AbortSignal", property, message: tooNew })),
        ...["canParse", "parse"].map((property) => ({ object: "URL", property, message: tooNew })),
        { property: "checkVisibility", message: tooNew },
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "StaticBlock, Literal[regex.flags=/v/], [property.name=/^aria[A-Z]/]", message: tooNew },
      ],
    },
  },
  {
    // One plugin knows the types, and so whose method is called. The other also reads regular expressions.
    files: ["web/src/main/resources/**/*.js"],
    // It checks for what it needs, and has newer browsers of its own.
    ignores: ["**/one-file/unpack.js"],
    plugins: { tscompat, compat },
    languageOptions: { parser, parserOptions: { project: ["tsconfig.json", "tsconfig.workers.json"] } },
    // Sharing is used only where it is found. `returnValue` is set for the old browsers, which is their way.
    settings: { polyfills: ["Navigator.share", "Navigator.canShare", "BeforeUnloadEvent.returnValue"] },
    rules: { "tscompat/tscompat": ["error", { browserslist }], "compat/compat": "error" },
  },
  { files: ["tools/**", "app/src/main/resources/**"], languageOptions: { globals: globals.node } },
];

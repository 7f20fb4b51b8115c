import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    files: ["*.js"],
    // The files are joined into one script, for phones from 2020 on.
    languageOptions: { sourceType: "script", ecmaVersion: 2020 },
    // The type checker finds undefined names, and knows those of the other files.
    rules: { "no-undef": "off", curly: "error", eqeqeq: "error" },
  },
];

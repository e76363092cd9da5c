import js from "@eslint/js";
import globals from "globals";

export default [
    {ignores: ["build/"]},
    js.configs.recommended,
    {
        languageOptions: {globals: globals.browser},
        rules: {
            eqeqeq: "error",
            "no-var": "error",
            "prefer-const": "error",
            "no-shadow": "error",
            "no-restricted-properties": [
                "error",
                ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
                    property,
                    message: "A bot's text must stay text: build nodes instead.",
                })),
            ],
        },
    },
    {files: ["referee/bots/languages/starters/**"], languageOptions: {globals: {readline: "readonly"}}},
    {files: ["tests/**", "**/*.cjs"], languageOptions: {globals: globals.node}},
];

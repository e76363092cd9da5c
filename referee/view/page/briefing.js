// What a newcomer needs beside the picture: a scenario's note, a puzzle's two answers, and its rules.

import {byId, html} from "./dom.js";

/** @import {Film} from "./types.js" */

/** @param {Film} film */
export function showBriefing({about, parts, rules}) {
    byId("about").textContent = about;
    byId("parts").append(
        ...parts.map(({question, answer}, index) =>
            html(
                "p",
                {class: "card"},
                html("span", {class: "part"}, `Part ${index + 1}`),
                " ",
                html("b", {}, answer),
                " ",
                html("span", {}, question),
            ),
        ),
    );
    byId("rules").hidden = rules.length === 0;
    byId("rules").append(...rules.map((paragraph) => html("p", {}, paragraph)));
}

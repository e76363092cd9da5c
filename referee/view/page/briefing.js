// What a newcomer needs beside the picture: a scenario's note, a puzzle's two answers, and the rules.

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
    // Beside a match the room goes to the players' answers, so its rules are in the help.
    const isPuzzle = parts.length > 0;
    byId("rules").hidden = !isPuzzle;
    byId(isPuzzle ? "rules" : "primer").append(...rules.map((paragraph) => html("p", {}, paragraph)));
}

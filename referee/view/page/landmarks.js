// The steps that deserve a look: the film's bookmarks, and the turns on which commands were skipped.

import {countOf} from "./dom.js";
import {stepInWords} from "./film.js";

/** @import {Film} from "./types.js" */
/** @typedef {{first: number, last: number, text: string, side: number}} Landmark  frames' indices; a bookmark has side -1 */

/** @param {Film} film @param {number} side @returns {Landmark[]} */
function skipRuns({summaries, sides}, side) {
    /** @type {{first: number, last: number, commands: number}[]} */
    const runs = [];
    summaries.forEach(({reports}, index) => {
        const commands = reports.find((report) => report.side === side)?.skipped ?? 0;
        if (commands === 0) return;
        const run = runs.at(-1);
        if (run?.last === index - 1) Object.assign(run, {last: index, commands: run.commands + commands});
        else runs.push({first: index, last: index, commands});
    });
    return runs.map(({first, last, commands}) => ({
        first,
        last,
        side,
        text: `${sides[side]} has ${countOf(commands, "command")} skipped`,
    }));
}

/** In the film's order. Turns of skipping in a row are one landmark. @param {Film} film @returns {Landmark[]} */
export function landmarksOf(film) {
    const bookmarks = film.summaries.flatMap(({bookmark}, index) =>
        bookmark ? [{first: index, last: index, text: bookmark, side: -1}] : [],
    );
    return [...bookmarks, ...film.sides.flatMap((_, side) => skipRuns(film, side))].sort((a, b) => a.first - b.first);
}

/** "turn 4", or "turns 4 to 9". @param {Landmark} landmark @param {Film} film */
export function spanInWords({first, last}, {summaries, stepName}) {
    if (first === last) return stepInWords(summaries[first]);
    return `${stepName}s ${summaries[first].step} to ${summaries[last].step}`;
}

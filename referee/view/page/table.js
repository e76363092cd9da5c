// Shows a table: a bar for each row, and in the margin an arrow from each row to its target.

import {html, sideClass, svg} from "./dom.js";

/** @import {Table} from "./types.js" */

const ARROW_MARGIN = 110;  // in CSS pixels

/** @param {number} from @param {number} to @param {number} reach how far into the margin it swings, from 0 to 1 @param {number} side */
function arrowBetween(from, to, reach, side) {
    const [edge, bend] = [ARROW_MARGIN - 4, ARROW_MARGIN * (0.65 - 0.9 * reach)];
    return svg("g", {class: sideClass(side)},
        svg("path", {class: "shaft", d: `M${edge} ${from - 3} C${bend} ${from - 3} ${bend} ${to + 3} ${edge - 6} ${to + 3}`}),
        svg("circle", {cx: edge, cy: from - 3, r: 2.2}),
        svg("path", {d: `M${edge + 2} ${to + 3} l-9 -4 v8 z`}));
}

/** @param {HTMLElement} holder @param {Table} table @param {Table | null} before */
export function showTable(holder, table, before) {
    const fillsBefore = new Map(before?.rows.map(({cells, fill}) => [cells[0], fill]));
    const rows = table.rows.map(({side, cells, fill}) => html("tr", {class: `${sideClass(side)}${fill === 0 ? " spent" : ""}`},
        html("td", {}, html("div", {class: "bar"},
            html("i", {class: "lost", style: `width: ${100 * (fillsBefore.get(cells[0]) ?? 0)}%`}),
            html("i", {style: `width: ${100 * fill}%`}))),
        ...cells.map((text) => html("td", {class: /^[-+\d,.]+$/.test(text) ? "number" : ""}, text))));
    const isNumeric = (/** @type {number} */ column) => rows.some((row) => row.cells[column + 1]?.className === "number");
    const heads = table.columns.map((name, column) => html("th", {class: isNumeric(column) ? "number" : ""}, name));
    const arrows = svg("svg", {width: ARROW_MARGIN, "aria-hidden": "true"});
    holder.replaceChildren(html("div", {class: "sheet"}, arrows,
        html("table", {}, html("thead", {}, html("tr", {}, html("th"), ...heads)), html("tbody", {}, ...rows))));

    const middles = rows.map((row) => row.offsetTop + row.offsetHeight / 2);
    table.rows.forEach(({side, target}, index) => {
        if (target === null) return;
        const arrow = arrowBetween(middles[index], middles[target], Math.abs(target - index) / rows.length, side);
        arrows.append(arrow);
        for (const type of ["pointerenter", "pointerleave"]) {
            rows[index].addEventListener(type, () => {
                for (const node of [arrow, rows[target]]) node.classList.toggle("picked", type === "pointerenter");
            });
        }
    });
}

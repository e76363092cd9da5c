// Shows a table: a bar for each row, and in the margin an arrow from each row to its target.

import {html, sideClass, svg} from "./dom.js";

/** @import {Table} from "./types.js" */

// The arrows' own units. The drawing is stretched over the rows, which are equally tall.
const ARROW_MARGIN = 110;
const ARROW_ROW = 24;

/** @param {number} row @param {number} target @param {Table} table */
function arrowBetween(row, target, {rows}) {
    const [from, to] = [(row + 0.35) * ARROW_ROW, (target + 0.65) * ARROW_ROW];
    const edge = ARROW_MARGIN - 4;
    const bend = ARROW_MARGIN * (0.65 - (0.9 * Math.abs(target - row)) / rows.length);
    return svg(
        "g",
        {class: sideClass(rows[row].side)},
        svg("path", {class: "shaft", d: `M${edge} ${from} C${bend} ${from} ${bend} ${to} ${edge - 6} ${to}`}),
        svg("circle", {cx: edge, cy: from, r: 2.2}),
        svg("path", {d: `M${edge + 2} ${to} l-9 -4 v8 z`}),
    );
}

/** @param {Table} table @param {Table | null} before */
function tableRows(table, before) {
    const fillsBefore = new Map(before?.rows.map(({cells, fill}) => [cells[0], fill]));
    return table.rows.map(({side, cells, fill, target}) => {
        const bar = html(
            "div",
            {class: "bar"},
            html("i", {class: "lost", style: `width: ${100 * (fillsBefore.get(cells[0]) ?? 0)}%`}),
            html("i", {style: `width: ${100 * fill}%`}),
        );
        const aim = target === null ? null : table.rows[target];
        return html(
            "tr",
            {class: `${sideClass(side)}${fill === 0 ? " spent" : ""}`},
            html("td", {}, bar),
            ...cells.map((text) => html("td", {}, text)),
            html("td", {class: sideClass(aim?.side ?? -1)}, aim && `→ ${aim.cells[0]}`),
        );
    });
}

/** @param {HTMLElement} holder @param {Table} table @param {Table | null} before */
export function showTable(holder, table, before) {
    const rows = tableRows(table, before);
    const viewBox = `0 0 ${ARROW_MARGIN} ${rows.length * ARROW_ROW}`;
    const arrows = svg("svg", {viewBox, preserveAspectRatio: "none", "aria-hidden": "true"});
    table.rows.forEach(({target}, index) => {
        if (target === null) return;
        const arrow = arrows.appendChild(arrowBetween(index, target, table));
        for (const type of ["pointerenter", "pointerleave"]) {
            rows[index].addEventListener(type, () => {
                for (const node of [arrow, rows[target]]) node.classList.toggle("picked", type === "pointerenter");
            });
        }
    });
    const heads = ["", ...table.columns, ""].map((name) => html("th", {}, name));
    holder.replaceChildren(
        html(
            "div",
            {class: "sheet", style: `--rows: ${rows.length}`},
            arrows,
            html("table", {}, html("thead", {}, html("tr", {}, ...heads)), html("tbody", {}, ...rows)),
        ),
    );
}

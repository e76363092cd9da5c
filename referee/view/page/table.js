// Shows a table: a bar for each row, and in the margin an arrow from each row to its target.

import {sideClass} from "./dom.js";
import {render, sketch} from "./sketch.js";

/** @import {Table} from "./types.js" */

// The arrows' own units. The drawing is stretched over the rows, which are equally tall.
const ARROW_MARGIN = 110;
const ARROW_ROW = 24;

/** @param {number} row @param {number} target @param {Table} table */
function arrowBetween(row, target, {rows}) {
    const [from, to] = [(row + 0.35) * ARROW_ROW, (target + 0.65) * ARROW_ROW];
    const edge = ARROW_MARGIN - 4;
    const bend = ARROW_MARGIN * (0.65 - (0.9 * Math.abs(target - row)) / rows.length);
    return sketch(
        "g",
        {class: sideClass(rows[row].side), "data-row": row},
        sketch("path", {class: "shaft", d: `M${edge} ${from} C${bend} ${from} ${bend} ${to} ${edge - 6} ${to}`}),
        sketch("circle", {cx: edge, cy: from, r: 2.2}),
        sketch("path", {d: `M${edge + 2} ${to} l-9 -4 v8 z`}),
    );
}

/** @param {Table} table @param {Table | null} before */
function tableRows(table, before) {
    const fillsBefore = new Map(before?.rows.map(({cells, fill}) => [cells[0], fill]));
    return table.rows.map(({side, cells, fill, target}) => {
        const bar = sketch(
            "div",
            {class: "bar"},
            sketch("i", {class: "lost", style: `width: ${100 * (fillsBefore.get(cells[0]) ?? 0)}%`}),
            sketch("i", {style: `width: ${100 * fill}%`}),
        );
        const aim = target === null ? null : table.rows[target];
        return sketch(
            "tr",
            {class: `${sideClass(side)}${fill === 0 ? " spent" : ""}`, "data-target": target ?? ""},
            sketch("td", {}, bar),
            ...cells.map((text) => sketch("td", {}, text)),
            sketch("td", {class: sideClass(aim?.side ?? -1)}, aim && `→ ${aim.cells[0]}`),
        );
    });
}

/** Lights the arrow and the target of the row under the pointer. @param {HTMLElement} holder */
function lightTarget(holder) {
    for (const node of holder.querySelectorAll(".picked")) node.classList.remove("picked");
    const row = /** @type {HTMLTableRowElement | null} */ (holder.querySelector("tbody tr:hover"));
    if (!row?.dataset.target) return;
    holder.querySelector(`[data-row="${row.sectionRowIndex}"]`)?.classList.add("picked");
    holder.querySelectorAll("tbody tr")[Number(row.dataset.target)].classList.add("picked");
}

/** @param {HTMLElement} holder @param {Table} table @param {Table | null} before */
export function showTable(holder, table, before) {
    const rows = tableRows(table, before);
    const viewBox = `0 0 ${ARROW_MARGIN} ${rows.length * ARROW_ROW}`;
    const arrows = table.rows.map(({target}, index) => target !== null && arrowBetween(index, target, table));
    const heads = ["", ...table.columns, "target"].map((name) => sketch("th", {}, name));
    render(holder, [
        sketch(
            "div",
            {class: "sheet", style: `--rows: ${rows.length}`},
            sketch("svg", {viewBox, preserveAspectRatio: "none", "aria-hidden": "true"}, ...arrows),
            sketch("table", {}, sketch("thead", {}, sketch("tr", {}, ...heads)), sketch("tbody", {}, ...rows)),
        ),
    ]);
    holder.onpointerover = holder.onpointerleave = () => lightTarget(holder);
    lightTarget(holder);
}

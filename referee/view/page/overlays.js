// Draws the marks of the overlays that are switched on.

import {letter, polygon, paint} from "./shapes.js";
import {stamp} from "./sprites.js";

/** @import {Scene} from "./board.js" */
/** @import {Mark} from "./types.js" */

const SMALLEST_LABELLED_CELL = 12;  // in pixels; a smaller one is tinted instead
const LONGEST_LABEL = 8;  // hovering shows all of it

/** @param {Scene} scene @param {Mark[]} marks */
export function drawTints({brush, camera, theme, sprites}, marks) {
    brush.globalAlpha = 0.27;
    for (const mark of marks) {
        if (mark.text && camera.size >= SMALLEST_LABELLED_CELL) continue;
        const middle = camera.middleOf(mark);
        const colour = theme.side(mark.side).main;
        if (camera.hex) {
            stamp(brush, sprites.get(`tint ${mark.side}`, (art) => {
                polygon(art, 6, 0.577);
                paint(art, colour);
            }), middle);
        } else {
            brush.fillStyle = colour;
            brush.fillRect(middle.x - camera.size / 2, middle.y - camera.size / 2, camera.size, camera.size);
        }
    }
    brush.globalAlpha = 1;
}

/** Side 0 writes at the top of a cell and side 1 at the bottom, so that both can be read. @param {Scene} scene @param {Mark[]} marks */
export function drawLabels({brush, camera, theme, sprites}, marks) {
    if (camera.size < SMALLEST_LABELLED_CELL) return;
    /** @type {Map<string, Mark>} */
    const merged = new Map();
    for (const mark of marks) {
        if (!mark.text) continue;
        const place = `${mark.x} ${mark.y} ${mark.side}`;
        const other = merged.get(place);
        merged.set(place, other ? {...mark, text: `${other.text} ${mark.text}`} : mark);
    }
    for (const mark of merged.values()) {
        const text = mark.text.slice(0, LONGEST_LABEL);
        const corner = mark.side < 0 ? 0 : 2 * (mark.side % 2) - 1;
        stamp(brush, sprites.get(`label ${mark.side} ${text}`, (art) => {
            art.translate(corner * Math.max(0, 0.38 - 0.095 * text.length), corner * 0.28);
            letter(art, text, 0.33, theme.side(mark.side).text, {halo: theme.floor});
        }), camera.middleOf(mark));
    }
}

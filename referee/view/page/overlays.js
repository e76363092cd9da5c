// Draws the marks of the overlays that are switched on.

import {LABEL_HEIGHT, fittedLabel, placeLabels} from "./label_layout.js";
import {letter, paint} from "./shapes.js";
import {stamp} from "./sprites.js";
import {stampTiles} from "./terrain.js";
import {inkOn} from "./theme.js";
import {HEX_HEIGHT, cellOutline} from "./tile_art.js";

/** @import {Scene} from "./board.js" */
/** @import {Brush, Grid, Mark, Overlay, Theme} from "./types.js" */

const SMALLEST_LABELLED_CELL = 12; // in pixels; a smaller one is tinted instead
const MOST_LABELS_IN_A_CELL = 6; // hovering shows all of them

/** @param {Scene} scene @param {Grid} grid @param {Overlay[]} overlays */
export function drawTints(scene, grid, overlays) {
    const {brush, camera, theme, sprites} = scene;
    const tints = overlays.flatMap(({marks}) =>
        marks().filter(({text}) => !text || camera.size < SMALLEST_LABELLED_CELL),
    );
    if (tints.length === 0) return;
    brush.globalAlpha = 0.25;
    for (const mark of tints) {
        const middle = camera.middleOf(mark);
        brush.fillStyle = theme.side(mark.side).main;
        if (!camera.hex) {
            brush.fillRect(middle.x - camera.size / 2, middle.y - camera.size / 2, camera.size, camera.size);
            continue;
        }
        stamp(
            brush,
            sprites.get(
                `tint ${mark.side}`,
                (art) => {
                    cellOutline(art, true, 0);
                    paint(art, theme.side(mark.side).main);
                },
                HEX_HEIGHT,
            ),
            middle,
        );
    }
    brush.globalAlpha = 1;
    stampTiles(scene, grid, ["source"]); // a source is known by its colour
}

/** @typedef {{mark: Mark, text: string, style: Overlay["style"], side: number, width: number, badge: boolean}} Label */

/** @param {Mark} mark @param {Overlay["style"]} style @returns {Label} */
function labelOf(mark, style) {
    const text = fittedLabel(mark.text);
    const badge = style !== "plain";
    return {mark, text, style, side: mark.side, badge, width: Math.min(1, 0.2 + (badge ? 0.18 : 0.2) * text.length)};
}

/** @param {Brush} brush @param {Label} label @param {Theme} theme */
function paintLabel(brush, {text, style, side, width}, theme) {
    const shades = theme.side(side);
    if (style === "plain") return letter(brush, text, 0.28, shades.text, {halo: theme.floor, widest: width - 0.08});
    const [fill, rim, ink] =
        style === "hollow" ? [theme.paper, shades.main, shades.text] : [shades.main, theme.floor, inkOn(shades.main)];
    brush.beginPath();
    brush.roundRect(0.02 - width / 2, 0.02 - LABEL_HEIGHT / 2, width - 0.04, LABEL_HEIGHT - 0.04, LABEL_HEIGHT / 2);
    paint(brush, fill, rim, 0.04);
    letter(brush, text, 0.26, ink, {widest: width - 0.14});
}

/** @param {Scene} scene @param {Label[]} labels of one cell */
function drawCellLabels({brush, camera, theme, sprites}, labels) {
    const middle = camera.middleOf(labels[0].mark);
    placeLabels(labels).forEach(({x, y, scale}, index) => {
        const label = labels[index];
        const key = `label ${label.style} ${label.side} ${label.text}`;
        const sprite = sprites.get(key, (art) => paintLabel(art, label, theme), label.width, 0.4);
        stamp(brush, sprite, {x: middle.x + x * camera.size, y: middle.y + y * camera.size}, scale);
    });
}

/** @param {Scene} scene @param {Overlay[]} overlays */
export function drawLabels(scene, overlays) {
    if (scene.camera.size < SMALLEST_LABELLED_CELL) return;
    /** @type {Map<number, Label[]>} */
    const byCell = new Map();
    for (const {marks, style} of overlays) {
        for (const mark of marks()) {
            if (!mark.text) continue;
            const cell = mark.y * 2 ** 16 + mark.x;
            const labels = byCell.get(cell) ?? [];
            if (labels.length < MOST_LABELS_IN_A_CELL) labels.push(labelOf(mark, style));
            byCell.set(cell, labels);
        }
    }
    for (const labels of byCell.values()) drawCellLabels(scene, labels);
}

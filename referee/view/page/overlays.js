// Draws the marks of the overlays that are switched on.

import {letter, paint} from "./shapes.js";
import {stamp} from "./sprites.js";
import {stampTiles} from "./terrain.js";
import {inkOn} from "./theme.js";
import {HEX_HEIGHT, cellOutline} from "./tile_art.js";

/** @import {Scene} from "./board.js" */
/** @import {Brush, Grid, Mark, Overlay, Theme} from "./types.js" */

const SMALLEST_LABELLED_CELL = 12; // in pixels; a smaller one is tinted instead
const LONGEST_LABEL = 7; // hovering shows all of it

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

/** @param {Brush} brush @param {Mark} mark @param {number} width @param {Theme} theme */
function paintBadge(brush, {text, side}, width, theme) {
    const {main} = theme.side(side);
    brush.beginPath();
    brush.roundRect(0.02 - width / 2, -0.18, width - 0.04, 0.36, 0.18);
    paint(brush, main, theme.floor, 0.04);
    letter(brush, text, 0.27, inkOn(main), {widest: width - 0.14});
}

/**
 * Side 0 writes at the top of a cell and side 1 at the bottom, with badges in the corners that plain labels leave.
 * @param {Scene} scene @param {Mark} mark @param {boolean} badge
 */
function drawLabel({brush, camera, theme, sprites}, mark, badge) {
    const text = mark.text.slice(0, LONGEST_LABEL);
    const width = Math.min(1, 0.2 + (badge ? 0.18 : 0.2) * text.length);
    const sprite = sprites.get(
        `label ${badge} ${mark.side} ${text}`,
        (art) => {
            if (badge) paintBadge(art, {...mark, text}, width, theme);
            else letter(art, text, 0.28, theme.side(mark.side).text, {halo: theme.floor, widest: width - 0.08});
        },
        width,
        0.4,
    );
    const down = mark.side < 0 ? 0 : 2 * (mark.side % 2) - 1;
    const {x, y} = camera.middleOf(mark);
    stamp(brush, sprite, {
        x: x + (((badge ? -down : down) * (1 - width)) / 2) * camera.size,
        y: y + down * 0.3 * camera.size,
    });
}

/** @param {Scene} scene @param {Overlay[]} overlays */
export function drawLabels(scene, overlays) {
    if (scene.camera.size < SMALLEST_LABELLED_CELL) return;
    for (const {marks, badges} of overlays) {
        for (const mark of marks()) {
            if (mark.text) drawLabel(scene, mark, badges);
        }
    }
}

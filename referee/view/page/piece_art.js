// Each piece is painted facing east, in a cell one unit wide, then turned.
// Side 0 is round and side 1 is square, so that colour is never the only difference.

import {TURN, circle, paint, trace} from "./shapes.js";

/** @import {Brush, Piece, Shades, Theme} from "./types.js" */
/** @typedef {(brush: Brush, shades: Shades, body: (radius: number, x?: number) => void) => void} PieceArt */

export const PIECE_SPAN = 1.22; // in cells: a sting reaches over its cell's edge

const IVORY = "#fffdf5";

/** @type {PieceArt} */
function basicArt(brush, shades, body) {
    body(0.235);
    paint(brush, shades.main, shades.dark);
    body(0.085);
    paint(brush, shades.light);
}

/** @type {PieceArt} */
function rootArt(brush, shades, body) {
    for (let i = 0; i < 12; i++) {
        circle(brush, 0.42 * Math.cos((i * TURN) / 12), 0.42 * Math.sin((i * TURN) / 12), 0.075);
        paint(brush, shades.light, shades.dark, 0.035);
    }
    body(0.38);
    paint(brush, shades.main, shades.dark);
    body(0.25);
    paint(brush, IVORY, shades.dark, 0.035);
    body(0.125);
    paint(brush, shades.dark);
}

/** A toothed mouth, open towards the source. @type {PieceArt} */
function harvesterArt(brush, shades, body) {
    for (const flip of [-1, 1]) {
        brush.beginPath();
        for (const [x, y] of [
            [0.14, 0.22],
            [0.47, 0.09],
            [0.3, 0.3],
        ])
            brush.lineTo(x, y * flip);
        brush.closePath();
        paint(brush, IVORY, shades.dark, 0.035);
    }
    brush.save();
    brush.clip(new Path2D("M1 -.24 H.22 A.24 .24 0 0 0 .22 .24 H1 V1 H-1 V-1 H1 Z"));
    body(0.38, -0.02);
    paint(brush, shades.main, shades.dark);
    brush.clip();
    circle(brush, 0.22, 0, 0.24);
    trace(brush, shades.light, 0.22);
    trace(brush, shades.dark, 0.09);
    brush.restore();
}

/** A sting between two barbs, which reaches into the cell that it strikes. @type {PieceArt} */
function tentacleArt(brush, shades, body) {
    for (const flip of [-1, 1]) {
        brush.beginPath();
        brush.moveTo(-0.28, 0.18 * flip);
        brush.quadraticCurveTo(-0.06, 0.47 * flip, 0.33, 0.31 * flip);
        brush.quadraticCurveTo(0.1, 0.25 * flip, 0.02, 0.08 * flip);
        paint(brush, shades.main, shades.dark, 0.04);
    }
    body(0.26, -0.11);
    paint(brush, shades.main, shades.dark);
    brush.beginPath();
    for (const [x, y] of [
        [0.58, 0],
        [-0.16, 0.16],
        [-0.08, 0],
        [-0.16, -0.16],
    ])
        brush.lineTo(x, y);
    brush.closePath();
    paint(brush, IVORY, shades.dark, 0.04);
}

/** A sac of spores behind a barrel. @type {PieceArt} */
function sporerArt(brush, shades, body) {
    brush.beginPath();
    brush.rect(0, -0.135, 0.4, 0.27);
    paint(brush, shades.main, shades.dark);
    brush.beginPath();
    brush.roundRect(0.34, -0.22, 0.14, 0.44, 0.05);
    paint(brush, IVORY, shades.dark, 0.045);
    body(0.31, -0.11);
    paint(brush, shades.light, shades.dark);
    for (const [x, y] of [
        [0.02, 0],
        [-0.19, -0.115],
        [-0.19, 0.115],
    ]) {
        circle(brush, x, y, 0.075);
        paint(brush, shades.dark);
    }
}

/** @type {PieceArt} */
function tokenArt(brush, shades) {
    circle(brush, 0, 0, 0.62);
    paint(brush, shades.main, IVORY, 0.16);
    circle(brush, 0, 0, 0.2);
    paint(brush, IVORY);
}

export const ORGAN_ART = new Map([
    ["ROOT", rootArt],
    ["BASIC", basicArt],
    ["HARVESTER", harvesterArt],
    ["TENTACLE", tentacleArt],
    ["SPORER", sporerArt],
]);

/** @param {Brush} brush @param {Pick<Piece, "kind" | "side" | "facing">} piece @param {Theme} theme */
export function paintPiece(brush, {kind, side, facing}, theme) {
    const body = (/** @type {number} */ radius, x = 0) => {
        if (side !== 1) return circle(brush, x, 0, radius);
        const half = radius * 0.92;
        brush.beginPath();
        brush.roundRect(x - half, -half, 2 * half, 2 * half, half * 0.42);
    };
    brush.rotate(((facing - 1) * TURN) / 4);
    (ORGAN_ART.get(kind) ?? tokenArt)(brush, theme.side(side), body);
}

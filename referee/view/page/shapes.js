// Paths and timing that the art shares.

/** @import {Brush, Cell} from "./types.js" */

export const TURN = 2 * Math.PI;
export const FONT = "system-ui, 'Segoe UI', Roboto, 'Liberation Sans', sans-serif";
export const DIRECTIONS = [
    {x: 0, y: -1},
    {x: 1, y: 0},
    {x: 0, y: 1},
    {x: -1, y: 0},
];

/**
 * When each part of a step happens, as shares of the step.
 * @type {Record<string, [number, number]>}
 */
export const PHASES = {
    flight: [0, 0.35],
    growth: [0, 0.42],
    landing: [0.32, 0.52],
    burst: [0.15, 0.75],
    harvest: [0.35, 0.9],
    strike: [0.45, 0.72],
    death: [0.58, 1],
};

/**
 * How far a phase has come, from 0 to 1.
 * @param {number} progress @param {[number, number]} phase
 */
export function within(progress, [start, end]) {
    return Math.max(0, Math.min(1, (progress - start) / (end - start)));
}

/** @param {number} t */
export function easeOut(t) {
    return 1 - (1 - t) ** 3;
}

/** Overshoots a little, as a bud does. @param {number} t */
export function springOut(t) {
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2;
}

/** @param {Cell} from @param {Cell} to @param {number} t */
export function between(from, to, t) {
    return {x: from.x + (to.x - from.x) * t, y: from.y + (to.y - from.y) * t};
}

/** @param {Brush} brush @param {number} x @param {number} y @param {number} radius */
export function circle(brush, x, y, radius) {
    brush.beginPath();
    brush.arc(x, y, Math.max(0, radius), 0, TURN);
}

/**
 * A regular polygon round the origin, with a corner at the top.
 * @param {Brush} brush @param {number} corners @param {number} radius
 */
export function polygon(brush, corners, radius) {
    brush.beginPath();
    for (let i = 0; i < corners; i++) {
        brush.lineTo(radius * Math.sin((i * TURN) / corners), -radius * Math.cos((i * TURN) / corners));
    }
    brush.closePath();
}

/** Fills the current path, and outlines it if asked. @param {Brush} brush @param {string} fill */
export function paint(brush, fill, outline = "", width = 0.05) {
    brush.fillStyle = fill;
    brush.fill();
    if (outline) trace(brush, outline, width);
}

/** @param {Brush} brush @param {string} colour @param {number} width */
export function trace(brush, colour, width) {
    Object.assign(brush, {strokeStyle: colour, lineWidth: width, lineJoin: "round", lineCap: "round"});
    brush.stroke();
}

/**
 * Writes round the origin. Fonts under a pixel high are not drawn well, so this scales a large one down.
 * @param {Brush} brush @param {string} text @param {number} height @param {string} colour
 */
export function letter(brush, text, height, colour, {halo = "", widest = 0.9} = {}) {
    const scale = height / 100;
    brush.save();
    brush.scale(scale, scale);
    Object.assign(brush, {font: `700 100px ${FONT}`, textAlign: "center", lineJoin: "round", lineWidth: 26});
    brush.strokeStyle = halo;
    brush.fillStyle = colour;
    if (halo) brush.strokeText(text, 0, 35, widest / scale);
    brush.fillText(text, 0, 35, widest / scale);
    brush.restore();
}

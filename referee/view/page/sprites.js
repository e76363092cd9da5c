/** @import {Brush, Cell} from "./types.js" */

const SPRITE_MARGIN = 0.25;  // in cells: art may reach over its cell's edge
const MOST_SPRITES = 2000;

/** @param {number} width @param {number} height */
export function newBrush(width, height) {
    const canvas = Object.assign(document.createElement("canvas"), {width, height});
    return /** @type {Brush} */ (canvas.getContext("2d"));
}

/** Art that is painted once at the cell size, then copied. */
export class Sprites {
    /** @type {Map<string, HTMLCanvasElement>} */
    #painted = new Map();

    /** @param {number} size of a cell, in pixels */
    constructor(size) {
        this.size = size;
    }

    /** @param {string} key @param {(brush: Brush) => void} art paints round the origin, in cell widths */
    get(key, art) {
        const known = this.#painted.get(key);
        if (known) return known;
        if (this.#painted.size > MOST_SPRITES) this.#painted.clear();
        const side = Math.ceil(this.size) + 2 * Math.ceil(this.size * SPRITE_MARGIN);
        const brush = newBrush(side, side);
        brush.setTransform(this.size, 0, 0, this.size, side / 2, side / 2);
        art(brush);
        this.#painted.set(key, brush.canvas);
        return brush.canvas;
    }
}

/** @param {Brush} brush @param {HTMLCanvasElement} sprite @param {Cell} middle */
export function stamp(brush, sprite, {x, y}, scale = 1) {
    const side = sprite.width * scale;
    // A copy to whole pixels is several times quicker.
    if (scale === 1) brush.drawImage(sprite, Math.round(x - side / 2), Math.round(y - side / 2));
    else if (scale > 0) brush.drawImage(sprite, x - side / 2, y - side / 2, side, side);
}

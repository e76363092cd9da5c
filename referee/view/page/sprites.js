/** @import {Brush, Cell} from "./types.js" */

const MOST_SPRITES = 2000;

/** @param {number} width @param {number} height */
export function newBrush(width, height) {
    const canvas = Object.assign(document.createElement("canvas"), {width, height});
    return /** @type {Brush} */ (canvas.getContext("2d"));
}

/** Art that is painted once at the cell size, then copied. */
export class Sprites {
    /** @type {Map<string, ImageBitmap>} */
    #painted = new Map();

    /** @param {number} size of a cell, in pixels */
    constructor(size) {
        this.size = size;
    }

    /**
     * `art` paints round the origin, within `width` and `height`; all are in cell widths. Smaller is quicker to copy.
     * @param {string} key @param {(brush: Brush) => void} art
     */
    get(key, art, width = 1, height = width) {
        const known = this.#painted.get(key);
        if (known) return known;
        if (this.#painted.size > MOST_SPRITES) this.#painted.clear();
        // An equal margin on both sides keeps the art on the cell's own pixels.
        const [across, down] = [width, height].map(
            (cells) => Math.ceil(this.size) + 2 * Math.ceil((this.size * (cells - 1)) / 2),
        );
        const canvas = new OffscreenCanvas(Math.max(1, across), Math.max(1, down));
        const brush = /** @type {Brush} */ (canvas.getContext("2d"));
        brush.setTransform(this.size, 0, 0, this.size, across / 2, down / 2);
        art(brush);
        const sprite = canvas.transferToImageBitmap();
        this.#painted.set(key, sprite);
        return sprite;
    }
}

/** @param {Brush} brush @param {ImageBitmap} sprite @param {Cell} middle */
export function stamp(brush, sprite, {x, y}, scale = 1) {
    const [width, height] = [sprite.width * scale, sprite.height * scale];
    // A copy to whole pixels is several times quicker.
    if (scale === 1) brush.drawImage(sprite, Math.round(x - width / 2), Math.round(y - height / 2));
    else if (scale > 0) brush.drawImage(sprite, x - width / 2, y - height / 2, width, height);
}

// Few organs change from one picture to the next. A layer keeps its pixels, and repaints only where they did.

import {newBrush, stamp} from "./sprites.js";

/** @import {Box, Brush, Cell} from "./types.js" */
/** @typedef {{sprite: ImageBitmap, at: Cell, scale: number}} Stamp */

const MOST_PATCHES = 0.15; // as a share of the stamps; past it, painting all of them is quicker

/** Whole pixels that cover a stamp. @param {Stamp} placed @returns {Box} */
function boxOf({sprite, at, scale}) {
    const [width, height] = [sprite.width * scale, sprite.height * scale];
    return {
        x: Math.floor(at.x - width / 2),
        y: Math.floor(at.y - height / 2),
        width: Math.ceil(width) + 1,
        height: Math.ceil(height) + 1,
    };
}

/** @param {Box} a @param {Box} b */
function overlap(a, b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** The stamps of `some` that `others` lacks. @param {Stamp[]} some @param {Stamp[]} others */
function without(some, others) {
    const placeOf = (/** @type {Stamp} */ {at}) => (at.x << 14) + Math.floor(at.y);
    /** @type {Map<number, Stamp[]>} */
    const byPlace = new Map();
    for (const other of others) byPlace.set(placeOf(other), [...(byPlace.get(placeOf(other)) ?? []), other]);
    return some.filter(
        (one) =>
            !byPlace
                .get(placeOf(one))
                ?.some(
                    ({sprite, at, scale}) =>
                        sprite === one.sprite && scale === one.scale && at.x === one.at.x && at.y === one.at.y,
                ),
    );
}

export class Layer {
    #brush = newBrush(1, 1);
    /** @type {Stamp[]} */
    #painted = [];

    /**
     * Shows `stamps` on `target`, later ones over earlier.
     * @param {Brush} target @param {Stamp[]} stamps
     */
    draw(target, stamps) {
        if (stamps.length === 0) return;
        const {canvas} = this.#brush;
        const {width, height} = target.canvas;
        if (canvas.width !== width || canvas.height !== height) {
            Object.assign(canvas, {width, height});
            this.#painted = [];
        }
        const changed = [...without(stamps, this.#painted), ...without(this.#painted, stamps)];
        const patches =
            changed.length > MOST_PATCHES * stamps.length ? [{x: 0, y: 0, width, height}] : changed.map(boxOf);
        const boxes = stamps.map(boxOf);
        for (const patch of patches)
            this.#repaint(
                patch,
                stamps.filter((_, index) => overlap(boxes[index], patch)),
            );
        this.#painted = stamps;
        target.drawImage(canvas, 0, 0);
    }

    /** @param {Box} patch @param {Stamp[]} stamps */
    #repaint({x, y, width, height}, stamps) {
        const brush = this.#brush;
        brush.save();
        brush.beginPath();
        brush.rect(x, y, width, height);
        brush.clip();
        brush.clearRect(x, y, width, height);
        for (const {sprite, at, scale} of stamps) stamp(brush, sprite, at, scale);
        brush.restore();
    }
}

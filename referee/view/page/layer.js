// Few organs change from one picture to the next. A layer keeps its pixels, and repaints only where they did.

import {newBrush, stamp} from "./sprites.js";

/** @import {Box, Brush, Cell} from "./types.js" */
/** @typedef {{sprite: ImageBitmap, at: Cell, scale: number}} Stamp */
/** @typedef {Map<number, Stamp>} Stamps  in the order of painting, each under a number that lasts between pictures */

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

/** @param {Cell} point @param {Box} box @param {number} reach */
function isNear(point, {x, y, width, height}, reach) {
    return point.x > x - reach && point.x < x + width + reach && point.y > y - reach && point.y < y + height + reach;
}

/** @param {Stamp | undefined} a @param {Stamp} b */
function sameStamp(a, b) {
    return a?.sprite === b.sprite && a.scale === b.scale && a.at.x === b.at.x && a.at.y === b.at.y;
}

export class Layer {
    #brush = newBrush(1, 1);
    /** @type {Stamps} */
    #painted = new Map();

    /**
     * Asking each sprite its size is slow, so `reach` says how far any stamp extends from its middle.
     * @param {Brush} target @param {Stamps} stamps @param {number} reach
     */
    draw(target, stamps, reach) {
        if (stamps.size === 0) return;
        const {canvas} = this.#brush;
        const {width, height} = target.canvas;
        if (canvas.width !== width || canvas.height !== height) {
            Object.assign(canvas, {width, height});
            this.#painted = new Map();
        }
        const all = [...stamps.values()];
        const changed = this.#changesTo(stamps);
        if (changed.length > MOST_PATCHES * all.length) {
            this.#repaint({x: 0, y: 0, width, height}, all);
        } else {
            for (const patch of changed.map(boxOf))
                this.#repaint(
                    patch,
                    all.filter(({at}) => isNear(at, patch, reach)),
                );
        }
        this.#painted = stamps;
        target.drawImage(canvas, 0, 0);
    }

    /** The stamps that must appear or go. @param {Stamps} stamps */
    #changesTo(stamps) {
        /** @type {Stamp[]} */
        const changed = [];
        stamps.forEach((next, number) => {
            const last = this.#painted.get(number);
            if (!sameStamp(last, next)) changed.push(next, ...(last ? [last] : []));
        });
        this.#painted.forEach((last, number) => stamps.has(number) || changed.push(last));
        return changed;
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

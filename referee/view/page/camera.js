import {clamp} from "./dom.js";

/** @import {Box, Cell, Grid} from "./types.js" */

const HEX_ROW_HEIGHT = Math.sqrt(3) / 2;
const LARGEST_CELL = 96; // in CSS pixels, as the next two
const SMALLEST_RULED_CELL = 20;
const RULER_MARGIN = 17;

/** The rectangle that a grid's tiles fill, in cell widths. @param {Grid} grid @returns {Box} */
function extentOf(grid) {
    if (!grid.hex) return {x: grid.x - 0.5, y: grid.y - 0.5, width: grid.width, height: grid.height};
    let [left, right] = [Infinity, -Infinity];
    for (let row = 0; row < grid.height; row++) {
        const tiles = grid.tiles.subarray(row * grid.width, (row + 1) * grid.width);
        const first = tiles.findIndex((tile) => tile !== 0);
        if (first < 0) continue;
        const start = grid.x + (grid.y + row) / 2;
        left = Math.min(left, start + first);
        right = Math.max(right, start + tiles.findLastIndex((tile) => tile !== 0));
    }
    if (left > right) [left, right] = [0, 0];
    return {
        x: left - 0.6,
        y: (grid.y - 0.75) * HEX_ROW_HEIGHT,
        width: right - left + 1.2,
        height: (grid.height + 0.5) * HEX_ROW_HEIGHT,
    };
}

/** Where cells lie on the canvas, in its own pixels. */
export class Camera {
    zoom = 1;
    pan = {x: 0, y: 0}; // in cell widths, from the middle of the grid
    size = 1; // of a cell
    ratio = 1; // canvas pixels in a CSS pixel
    hex = false;
    ruled = false;
    width = 0;
    height = 0;
    left = 0; // the middle of cell (0, 0)
    top = 0;

    /** @param {Grid} grid @param {HTMLCanvasElement} canvas */
    aim(grid, {width, height}) {
        Object.assign(this, {width, height, hex: grid.hex, ratio: devicePixelRatio});
        const extent = extentOf(grid);
        const fit = (/** @type {number} */ margin) =>
            clamp(
                Math.min((width - margin) / extent.width, (height - margin) / extent.height),
                0.05,
                LARGEST_CELL * this.ratio,
            );
        const rulers = RULER_MARGIN * this.ratio;
        this.ruled = !grid.hex && this.zoom === 1 && fit(rulers) >= SMALLEST_RULED_CELL * this.ratio;
        const margin = this.ruled ? rulers : 0;
        this.zoom = clamp(this.zoom, 1, (LARGEST_CELL * this.ratio) / fit(0));
        const size = fit(margin) * this.zoom;
        // Whole pixels keep square cells crisp and seamless.
        this.size = grid.hex || size < 8 ? size : Math.floor(size);

        const slackX = Math.max(0, (extent.width - width / this.size) / 2);
        const slackY = Math.max(0, (extent.height - height / this.size) / 2);
        this.pan = {x: clamp(this.pan.x, -slackX, slackX), y: clamp(this.pan.y, -slackY, slackY)};
        const snap = (/** @type {number} */ middle) => Math.round(middle - this.size / 2) + this.size / 2;
        this.left = snap((width + margin) / 2 - (extent.x + extent.width / 2 + this.pan.x) * this.size);
        this.top = snap((height + margin) / 2 - (extent.y + extent.height / 2 + this.pan.y) * this.size);
    }

    get rowHeight() {
        return this.hex ? this.size * HEX_ROW_HEIGHT : this.size;
    }

    /** Equal for cameras that show the same view. */
    get key() {
        return [this.width, this.height, this.size, this.left, this.top].join();
    }

    /** @param {Cell} cell */
    middleOf({x, y}) {
        return {x: this.left + (this.hex ? x + y / 2 : x) * this.size, y: this.top + y * this.rowHeight};
    }

    /** @param {Cell} point */
    cellAt(point) {
        const y = Math.round((point.y - this.top) / this.rowHeight);
        return {x: Math.round((point.x - this.left) / this.size - (this.hex ? y / 2 : 0)), y};
    }

    /**
     * Zooms so that what lies under `point` stays there.
     * @param {number} factor @param {Cell} point
     */
    zoomAt(factor, point) {
        const applied = clamp(factor, 1 / this.zoom, Math.max(1, (LARGEST_CELL * this.ratio) / this.size));
        this.zoom = applied === 1 / this.zoom ? 1 : this.zoom * applied;
        this.pan.x += ((point.x - this.width / 2) / this.size) * (1 - 1 / applied);
        this.pan.y += ((point.y - this.height / 2) / this.size) * (1 - 1 / applied);
    }

    /** @param {number} right @param {number} down */
    drag(right, down) {
        this.pan.x -= right / this.size;
        this.pan.y -= down / this.size;
    }
}

import {TURN, circle, letter, paint, polygon} from "./shapes.js";
import {inkOn} from "./theme.js";

/** @import {Brush, Theme, Tile} from "./types.js" */

export const HEX_HEIGHT = 2 / Math.sqrt(3); // in cell widths

/**
 * Each kind of source has its own outline as well as its colour and letter.
 * @type {((brush: Brush) => void)[]}
 */
const SOURCE_OUTLINES = [
    (brush) => circle(brush, 0, 0, 0.27),
    (brush) => polygon(brush, 4, 0.34),
    (brush) => polygon(brush, 5, 0.31),
    (brush) => polygon(brush, 6, 0.3),
];

/** @param {Brush} brush @param {Tile} tile @param {Tile[]} legend */
function paintSource(brush, tile, legend) {
    const kind = legend.filter(({art}) => art === "source").indexOf(tile);
    const glow = brush.createRadialGradient(0, 0, 0.2, 0, 0, 0.5);
    glow.addColorStop(0, `${tile.colour}55`);
    glow.addColorStop(1, `${tile.colour}00`);
    circle(brush, 0, 0, 0.5);
    brush.fillStyle = glow;
    brush.fill();
    SOURCE_OUTLINES[kind % SOURCE_OUTLINES.length](brush);
    paint(brush, tile.colour, "#00000045", 0.035);
    letter(brush, tile.label, 0.34, inkOn(tile.colour));
}

/** @param {Brush} brush @param {boolean} hex @param {number} gap */
export function cellOutline(brush, hex, gap) {
    if (hex) return polygon(brush, 6, HEX_HEIGHT / 2 - gap);
    brush.beginPath();
    brush.roundRect(gap - 0.5, gap - 0.5, 1 - 2 * gap, 1 - 2 * gap, 0.16);
}

/** @param {Brush} brush @param {Tile} tile @param {{legend: Tile[], theme: Theme, hex: boolean}} setting */
export function paintTile(brush, tile, {legend, theme, hex}) {
    if (tile.art === "source") return paintSource(brush, tile, legend);
    if (tile.art === "arrow") {
        brush.rotate((tile.facing * TURN) / 4);
        brush.fillStyle = tile.colour;
        return brush.fill(new Path2D("M0 -.42 L.4 .36 L0 .14 L-.4 .36 Z"));
    }
    const colour = flatColourOf(tile, theme);
    cellOutline(brush, hex, 0.035);
    paint(brush, colour, "#80808040", 0.03);
    if (tile.label) letter(brush, tile.label, 0.42, inkOn(colour));
}

/** A tile as one colour, for cells too small for art. @param {Tile} tile @param {Theme} theme */
export function flatColourOf(tile, theme) {
    if (tile.art === "wall") return theme.wall;
    return tile.art === "floor" || tile.art === "arrow" ? theme.floor : tile.colour;
}

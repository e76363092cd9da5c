// Paints what lies under the pieces.

import {tileAt} from "./film.js";
import {DIRECTIONS, FONT, paint} from "./shapes.js";
import {stamp} from "./sprites.js";
import {HEX_HEIGHT, flatColourOf, paintTile} from "./tile_art.js";

/** @import {Scene} from "./board.js" */
/** @import {Cell, Grid} from "./types.js" */

const SMALLEST_ARTFUL_CELL = 6; // in pixels
const MOST_ARTFUL_HEXES = 4000;

/**
 * Calls `visit` for each row in view, with the columns in view and the middle of its column 0.
 * @param {Scene} scene @param {Grid} grid
 * @param {(tiles: Uint8Array, first: number, end: number, start: Cell, row: number) => void} visit
 */
function eachRowInView({camera}, grid, visit) {
    for (let row = 0; row < grid.height; row++) {
        const start = camera.middleOf({x: grid.x, y: grid.y + row});
        if (start.y < -camera.size || start.y > camera.height + camera.size) continue;
        const first = Math.max(0, Math.floor(-start.x / camera.size));
        const end = Math.min(grid.width, Math.ceil((camera.width - start.x) / camera.size) + 1);
        visit(grid.tiles.subarray(row * grid.width, (row + 1) * grid.width), first, end, start, row);
    }
}

/**
 * Stamps each tile of the given arts, `behind` cells short of where it faces.
 * @param {Scene} scene @param {Grid} grid @param {string[]} arts
 */
export function stampTiles(scene, grid, arts, behind = 0) {
    const {
        brush,
        camera: {size},
        legend,
    } = scene;
    const sprites = legend.map((tile, index) => (arts.includes(tile.art) ? tileSprite(scene, index) : null));
    if (!sprites.some(Boolean)) return;
    eachRowInView(scene, grid, (tiles, first, end, start) => {
        for (let column = first; column < end; column++) {
            const sprite = sprites[tiles[column]];
            if (!sprite) continue;
            const {x, y} = DIRECTIONS[legend[tiles[column]].facing];
            stamp(brush, sprite, {x: start.x + (column - x * behind) * size, y: start.y - y * behind * size});
        }
    });
}

/** @param {Scene} scene @param {number} index into the legend */
export function tileSprite({sprites, legend, theme, camera}, index) {
    const {hex} = camera;
    return sprites.get(
        `tile ${index}`,
        (brush) => paintTile(brush, legend[index], {legend, theme, hex}),
        1,
        hex ? HEX_HEIGHT : 1,
    );
}

/**
 * Tiny cells are flat rectangles, written straight into the pixels.
 * @param {Scene} scene @param {Grid} grid
 */
function paintFlat(scene, grid) {
    const {brush, camera, legend, theme} = scene;
    const colours = new Uint32Array(
        Uint8Array.from(
            legend.flatMap((tile) => {
                const colour = flatColourOf(tile, theme);
                return colour ? [...[1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)), 255] : [0, 0, 0, 0];
            }),
        ).buffer,
    );
    const image = brush.createImageData(camera.width, camera.height);
    const pixels = new Uint32Array(image.data.buffer);
    eachRowInView(scene, grid, (tiles, first, end, start) => {
        const top = Math.max(0, Math.round(start.y - camera.rowHeight / 2));
        const bottom = Math.min(camera.height, Math.round(start.y + camera.rowHeight / 2));
        if (top >= bottom) return;
        const edge = (/** @type {number} */ column) =>
            top * camera.width +
            Math.max(0, Math.min(camera.width, Math.round(start.x + (column - 0.5) * camera.size)));
        const [left, right] = [edge(first), edge(end)];
        for (let column = first, at = left; column < end; column++) {
            for (const next = edge(column + 1); at < next; at++) pixels[at] = colours[tiles[column]];
        }
        for (let line = 1; line < bottom - top; line++) pixels.copyWithin(left + line * camera.width, left, right);
    });
    brush.putImageData(image, 0, 0);
}

/** @param {Scene} scene @param {Grid} grid */
function paintDish({brush, camera, theme}, grid) {
    const {size} = camera;
    const corner = camera.middleOf({x: grid.x - 0.5, y: grid.y - 0.5});
    brush.beginPath();
    brush.roundRect(corner.x, corner.y, grid.width * size, grid.height * size, size * 0.2);
    paint(brush, theme.floor);
    brush.fillStyle = theme.line;
    for (let x = 1; x < grid.width; x++)
        brush.fillRect(Math.round(corner.x + x * size), corner.y, 1, grid.height * size);
    for (let y = 1; y < grid.height; y++)
        brush.fillRect(corner.x, Math.round(corner.y + y * size), grid.width * size, 1);
}

/**
 * Walls that touch run together into one rock, rounded only where it ends.
 * @param {Scene} scene @param {Grid} grid
 */
function paintWalls(scene, grid) {
    const {brush, camera, legend, theme, sprites} = scene;
    eachRowInView(scene, grid, (tiles, first, end, start, row) => {
        for (let column = first; column < end; column++) {
            if (legend[tiles[column]].art !== "wall") continue;
            const cell = {x: grid.x + column, y: grid.y + row};
            const open = DIRECTIONS.map(
                ({x, y}) => legend[tileAt(grid, {x: cell.x + x, y: cell.y + y})].art !== "wall",
            );
            const [north, east, south, west] = open;
            const radii = [north && west, north && east, south && east, south && west].map((free) => (free ? 0.24 : 0));
            stamp(
                brush,
                sprites.get(`wall ${open}`, (art) => {
                    art.beginPath();
                    art.roundRect(-0.5, -0.5, 1, 1, radii);
                    paint(art, south ? theme.wallEdge : theme.wall);
                    art.beginPath();
                    art.roundRect(-0.5, -0.5, 1, 0.88, radii);
                    paint(art, theme.wall);
                }),
                {x: start.x + column * camera.size, y: start.y},
            );
        }
    });
}

/** @param {Scene} scene @param {Grid} grid */
function paintRulers({brush, camera, theme}, grid) {
    Object.assign(brush, {
        font: `${10 * camera.ratio}px ${FONT}`,
        fillStyle: theme.faint,
        textAlign: "center",
        textBaseline: "middle",
    });
    const away = camera.size / 2 + 8 * camera.ratio;
    for (let x = grid.x; x < grid.x + grid.width; x++) {
        const middle = camera.middleOf({x, y: grid.y});
        brush.fillText(String(x), middle.x, middle.y - away);
    }
    for (let y = grid.y; y < grid.y + grid.height; y++) {
        const middle = camera.middleOf({x: grid.x, y});
        brush.fillText(String(y), middle.x - away, middle.y);
    }
}

/** Everything but the arrows, which move. @param {Scene} scene @param {Grid} grid */
export function paintTerrain(scene, grid) {
    const {camera} = scene;
    const inView = Math.min(grid.tiles.length, (camera.width * camera.height) / camera.size ** 2);
    if (camera.size < SMALLEST_ARTFUL_CELL || (grid.hex && inView > MOST_ARTFUL_HEXES)) {
        paintFlat(scene, grid);
    } else if (grid.hex) {
        stampTiles(scene, grid, ["floor", "wall", "fill", "source"]);
    } else {
        paintDish(scene, grid);
        paintWalls(scene, grid);
        stampTiles(scene, grid, ["fill", "source"]);
    }
    if (camera.ruled) paintRulers(scene, grid);
}

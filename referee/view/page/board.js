import {Camera} from "./camera.js";
import {drawEffects, drawGhosts, onCell} from "./effects.js";
import {kinOf, parentOf, sameCell} from "./film.js";
import {Layer} from "./layer.js";
import {drawLabels, drawTints} from "./overlays.js";
import {drawPieces} from "./pieces.js";
import {PHASES, trace, within} from "./shapes.js";
import {Sprites, newBrush} from "./sprites.js";
import {paintTerrain, stampTiles} from "./terrain.js";
import {readTheme} from "./theme.js";
import {cellOutline} from "./tile_art.js";

/** @import {Brush, Cell, Film, Grid, Moment, Theme, Tile} from "./types.js" */
/** @typedef {{brush: Brush, camera: Camera, sprites: Sprites, organs: Layer, theme: Theme, legend: Tile[]}} Scene */

export const MESSAGES = "Messages"; // switched on and off like an overlay
const PARENT_DASHES = [0.1, 0.15]; // in cell widths

/** The canvas that shows a grid. */
export class Board {
    camera = new Camera();
    /** @type {Moment | null} */
    moment = null;
    /** @type {Cell | null} */
    focus = null;
    /** The names of the overlays that are on. @type {Set<string>} */
    shown;
    /** For what lies over the canvas, and must follow the camera. */
    afterDraw = () => {};
    /** The last two terrains, newest first: a step fades from one to the other. */
    #terrains = [0, 1].map(() => ({key: "", brush: newBrush(1, 1)}));
    /** @type {Scene} */
    #scene;
    /** @type {number[] | null} */
    #room = null;

    /** @param {HTMLCanvasElement} canvas @param {Film} film */
    constructor(canvas, film) {
        this.canvas = canvas;
        this.shown = new Set([
            MESSAGES,
            ...[...film.overlays].filter(([, {startsOn}]) => startsOn).map(([name]) => name),
        ]);
        const brush = /** @type {Brush} */ (canvas.getContext("2d"));
        const {camera} = this;
        this.#scene = {
            brush,
            camera,
            sprites: new Sprites(0),
            organs: new Layer(),
            theme: readTheme(),
            legend: film.legend,
        };
        new ResizeObserver(() => {
            this.#room = null;
            this.draw();
        }).observe(canvas);
    }

    changeTheme() {
        Object.assign(this.#scene, {theme: readTheme(), sprites: new Sprites(0)});
        for (const terrain of this.#terrains) terrain.key = "";
        this.draw();
    }

    /** @param {Moment} moment */
    show(moment) {
        this.moment = moment;
        this.draw();
    }

    /** @param {Cell | null} cell */
    focusOn(cell) {
        if (sameCell(cell, this.focus)) return;
        this.focus = cell;
        this.draw();
    }

    /** @param {Cell} point in the window */
    onCanvas({x, y}) {
        const {left, top} = this.canvas.getBoundingClientRect();
        return {x: (x - left) * devicePixelRatio, y: (y - top) * devicePixelRatio};
    }

    draw() {
        const {moment} = this;
        if (!moment || !this.#clear(moment.grid)) return;
        const scene = this.#scene;
        const overlays = moment.grid.overlays.filter(({name}) => this.shown.has(name));
        this.#drawTerrain(moment);
        drawTints(scene, moment.grid, overlays);
        stampTiles(scene, moment.grid, ["arrow"], moment.before ? 1 - moment.progress : 0);
        drawGhosts(scene, moment);
        drawPieces(scene, moment);
        const events = moment.events.filter(({kind}) => kind !== "message" || this.shown.has(MESSAGES));
        drawEffects(scene, {...moment, events});
        this.#drawFocus(moment);
        drawLabels(scene, overlays);
        this.afterDraw();
    }

    /** Returns false if there is no room to draw in. @param {Grid} grid */
    #clear(grid) {
        const {canvas, camera} = this;
        // Asking the size forces a layout, so it is kept until it changes.
        this.#room ??= [canvas.clientWidth, canvas.clientHeight];
        const [width, height] = this.#room.map((length) => Math.round(length * devicePixelRatio));
        if (width === 0 || height === 0 || grid.tiles.length === 0) return false;
        if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, {width, height});
        camera.aim(grid, canvas);
        if (this.#scene.sprites.size !== camera.size) this.#scene.sprites = new Sprites(camera.size);
        this.#scene.brush.clearRect(0, 0, width, height);
        return true;
    }

    /** @param {Moment} moment */
    #drawTerrain({grid, before, progress}) {
        const {brush} = this.#scene;
        const faded = within(progress, [0.1, PHASES.growth[1]]);
        if (before && faded < 1) {
            brush.drawImage(this.#terrainOf(before), 0, 0);
            brush.globalAlpha = faded;
        }
        brush.drawImage(this.#terrainOf(grid), 0, 0);
        brush.globalAlpha = 1;
    }

    /** @param {Grid} grid */
    #terrainOf(grid) {
        const key = [grid.tilesId, grid.x, grid.y, grid.width, this.camera.key].join();
        if (this.#terrains[0].key !== key) this.#terrains.reverse();
        const [terrain] = this.#terrains;
        if (terrain.key !== key) {
            terrain.key = key;
            Object.assign(terrain.brush.canvas, {width: this.canvas.width, height: this.canvas.height});
            paintTerrain({...this.#scene, brush: terrain.brush}, grid);
        }
        return terrain.brush.canvas;
    }

    /**
     * Outlines the cell in focus. If a piece stands there, veils all but what hangs from it and its parent,
     * which is outlined in dashes.
     * @param {Moment} moment
     */
    #drawFocus(moment) {
        if (!this.focus) return;
        const scene = this.#scene;
        const {brush, camera, theme} = scene;
        const piece = moment.grid.pieces.find((candidate) => sameCell(candidate, this.focus));
        const outline = (/** @type {Cell} */ cell, /** @type {number[]} */ dashes) =>
            onCell(scene, cell, () => {
                cellOutline(brush, camera.hex, 0);
                brush.setLineDash(dashes);
                trace(brush, theme.ink, (2 * camera.ratio) / camera.size);
            });
        if (piece && !moment.playing) {
            brush.save();
            Object.assign(brush, {globalCompositeOperation: "source-atop", globalAlpha: 0.62, fillStyle: theme.floor});
            brush.fillRect(0, 0, camera.width, camera.height);
            brush.restore();
            drawPieces(scene, moment, kinOf(piece, moment.grid.pieces));
            const parent = parentOf(piece, moment.grid.pieces);
            if (parent) outline(parent, PARENT_DASHES);
        }
        outline(this.focus, []);
    }
}

// The help's key to what a step leaves on the board. Each picture is a tiny board, drawn as the large one is.

import {Board} from "./board.js";
import {html} from "./dom.js";

/** @import {Film, FilmEvent, Grid, Piece} from "./types.js" */
/** @typedef {{words: string, arts?: string[], pieces?: Piece[], fallen?: Piece[], events: FilmEvent[]}} Trace */

const WIDTH = 3;
const [EAST, WEST] = [1, 3];

/** @param {number} x @param {string} kind @returns {Piece} */
const organ = (x, kind, side = 0, facing = EAST, parentId = 0) => ({x, y: 0, kind, side, facing, id: x + 1, parentId});

/** @param {string} kind @param {number} x @returns {FilmEvent} */
const eventAt = (kind, x, from = 0) => ({kind, text: "", side: 0, cell: {x, y: 0}, from: {x: from, y: 0}});

/** @type {Trace[]} */
const TRACES = [
    {
        words: "A frame: the organ grew on this turn. Its link narrows from the parent.",
        pieces: [organ(0, "ROOT"), organ(1, "BASIC", 0, EAST, 1)],
        events: [eventAt("grow", 1)],
    },
    {
        words: "A dotted line: a spore flew, and became a new root.",
        pieces: [organ(0, "SPORER"), organ(2, "ROOT")],
        events: [eventAt("spore", 2)],
    },
    {
        words: "A crumb in a harvester's mouth: the protein that it harvested.",
        arts: ["floor", "source"],
        pieces: [organ(0, "HARVESTER")],
        events: [eventAt("harvest", 0, 1)],
    },
    {
        words: "Sparks: two organs grew into one cell, and the collision left a wall.",
        arts: ["floor", "wall"],
        pieces: [organ(0, "BASIC"), organ(2, "BASIC", 1)],
        events: [eventAt("collision", 1)],
    },
    {
        words: "A red cross: a tentacle struck here. The ghosts on red died with that organ.",
        pieces: [organ(0, "TENTACLE")],
        fallen: [organ(1, "BASIC", 1), organ(2, "HARVESTER", 1, WEST)],
        events: [eventAt("attack", 1)],
    },
];

/** @param {Trace} trace @param {Film} film */
function traceItem({words, arts = [], pieces = [], fallen = [], events}, film) {
    const tiles = Uint8Array.from({length: WIDTH}, (_, x) =>
        film.legend.findIndex(({art}) => art === (arts[x] ?? "floor")),
    );
    /** @type {Grid} */
    const grid = {x: 0, y: 0, width: WIDTH, height: 1, hex: false, tilesId: 0, tiles, pieces, fallen, overlays: []};
    const canvas = html("canvas");
    new Board(canvas, film).show({grid, before: null, events, progress: 1, playing: false});
    return html("li", {}, canvas, words);
}

/** @param {Film} film */
export function traceItems(film) {
    return TRACES.map((trace) => traceItem(trace, film));
}

import {unpackEvents, unpackMarks, unpackPieces, unpackRows, unpackTiles} from "./unpack.js";

/** @import {Cell, Film, Frame, Grid, PackedFilm, PackedFrame, PackedGrid, Piece, Summary, Tile} from "./types.js" */

/** @type {Tile} */
const BLANK_TILE = {name: "", art: "blank", colour: "", label: "", facing: 0};
const FRAMES_KEPT = 8;

/** @param {PackedFrame} frame @param {PackedFilm} film @returns {Summary} */
function summaryOf(frame, {texts, stepName}) {
    const {stageStep} = frame;
    return {
        step: frame.step,
        caption: frame.caption,
        counters: frame.counters.map(([name, value, side, group, rate]) => ({
            name: texts[name],
            value,
            side,
            group: texts[group],
            rate,
        })),
        reports: (frame.reports ?? []).map(([side, lines, stderr, ms, advice, skipped]) => ({
            side,
            lines,
            stderr,
            ms,
            advice,
            skipped,
        })),
        balance: frame.balance ?? null,
        bookmark: frame.bookmark ?? "",
        shownStep: stageStep ? {name: texts[stageStep[0]], number: stageStep[1]} : {name: stepName, number: frame.step},
    };
}

/** @param {PackedGrid} grid @param {PackedFilm} film @returns {Grid} */
function gridOf(grid, {texts, bitsPerTile}) {
    const [x, y, width, height] = grid.box;
    return {
        x,
        y,
        width,
        height,
        hex: grid.hex,
        tilesId: grid.tiles,
        tiles: unpackTiles(texts[grid.tiles], width * height, bitsPerTile),
        pieces: unpackPieces(grid.pieces, texts),
        fallen: unpackPieces(grid.fallen, texts),
        overlays: grid.overlays.map(([name, , , style, packed]) => ({
            name: texts[name],
            style,
            marks: () => unpackMarks(packed, texts),
        })),
    };
}

/** @param {PackedFilm} packed @returns {Film} */
export function openFilm(packed) {
    const {texts} = packed;
    const summaries = packed.frames.map((frame) => summaryOf(frame, packed));

    /** @type {(index: number) => Frame} */
    const unpackFrame = (index) => {
        const {events, grid, table} = packed.frames[index];
        return {
            ...summaries[index],
            events: unpackEvents(events, texts),
            grid: grid ? gridOf(grid, packed) : null,
            table: table ? {columns: table.columns, rows: unpackRows(table.rows, texts)} : null,
        };
    };

    /** @type {Map<number, Frame>} */
    const recent = new Map();
    return {
        ...packed,
        summaries,
        legend: [BLANK_TILE, ...packed.legend],
        overlays: new Map(
            packed.frames
                .flatMap(({grid}) => grid?.overlays ?? [])
                .map(([name, meaning, startsOn]) => [texts[name], {meaning: texts[meaning], startsOn}]),
        ),
        frame(index) {
            const frame = recent.get(index) ?? unpackFrame(index);
            if (recent.size > FRAMES_KEPT) recent.clear();
            recent.set(index, frame);
            return frame;
        },
    };
}

/** "turn 4", or "day 5". @param {Summary} summary */
export function stepInWords({shownStep: {name, number}}) {
    return `${name} ${number}`;
}

/** @param {Cell | null} a @param {Cell | null} b */
export function sameCell(a, b) {
    return a?.x === b?.x && a?.y === b?.y;
}

/**
 * The index into the legend of what lies on a cell: 0, the blank, outside the grid.
 * @param {Grid} grid @param {Cell} cell
 */
export function tileAt(grid, cell) {
    const [x, y] = [cell.x - grid.x, cell.y - grid.y];
    return x < 0 || y < 0 || x >= grid.width || y >= grid.height ? 0 : grid.tiles[y * grid.width + x];
}

/** `piece` and all that hangs from it. @param {Piece} piece @param {Piece[]} pieces */
export function subtreeOf(piece, pieces) {
    const members = new Set([piece]);
    for (const member of members) {
        for (const child of pieces) {
            if (child.parentId !== 0 && child.parentId === member.id) members.add(child);
        }
    }
    return members;
}

/** @param {Piece} piece @param {Piece[]} pieces */
export function parentOf({parentId}, pieces) {
    return parentId === 0 ? undefined : pieces.find(({id}) => id === parentId);
}

/** What stays lit while `piece` is inspected: its subtree, and its parent. @param {Piece} piece @param {Piece[]} pieces */
export function kinOf(piece, pieces) {
    return subtreeOf(piece, pieces).add(parentOf(piece, pieces) ?? piece);
}

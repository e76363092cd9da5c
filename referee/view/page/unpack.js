// The inverse of the packing in referee/view/film_json.cpp.

/** @import {Cell, FilmEvent, Mark, Piece, Table} from "./types.js" */

const EVENT_KINDS = ["note", "grow", "spore", "harvest", "collision", "attack", "death", "message"];

const SIX_BITS = new Uint8Array(128);
[..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"].forEach((digit, value) => {
    SIX_BITS[digit.charCodeAt(0)] = value;
});

/**
 * Calls `readItem` until the numbers in `packed` run out.
 * @template T
 * @param {string} packed
 * @param {(next: () => number) => T} readItem
 */
function unpackAll(packed, readItem) {
    let position = 0;
    const next = () => {
        let bits = 0;
        for (let shift = 0, digit = 32; digit >= 32; shift += 5) {
            digit = SIX_BITS[packed.charCodeAt(position++)];
            bits |= (digit & 31) << shift;
        }
        return (bits >>> 1) ^ -(bits & 1);
    };
    const items = [];
    while (position < packed.length) items.push(readItem(next));
    return items;
}

/** @param {string} packed @param {number} count @param {number} bitsPerTile */
export function unpackTiles(packed, count, bitsPerTile) {
    const tiles = new Uint8Array(count);
    for (let i = 0, position = 0, pending = 0, pendingBits = 0; i < count; i++) {
        for (; pendingBits < bitsPerTile; pendingBits += 6) {
            pending |= SIX_BITS[packed.charCodeAt(position++)] << pendingBits;
        }
        tiles[i] = pending & ((1 << bitsPerTile) - 1);
        pending >>= bitsPerTile;
        pendingBits -= bitsPerTile;
    }
    return tiles;
}

/** @param {string} packed @param {string[]} texts @returns {Piece[]} */
export function unpackPieces(packed, texts) {
    return unpackAll(packed, (next) => ({
        x: next(),
        y: next(),
        kind: texts[next()],
        side: next(),
        facing: next(),
        id: next(),
        parentId: next(),
    }));
}

/** @param {string} packed @param {string[]} texts */
export function unpackMarks(packed, texts) {
    /** @type {Mark[]} */
    const marks = [];
    unpackAll(packed, (next) => {
        const [x, y, side, length] = [next(), next(), next(), next()];
        for (let i = 0; i < Math.abs(length); i++)
            marks.push({x: x + i, y, side, text: length < 0 ? "" : texts[next()]});
    });
    return marks;
}

/** @param {string} packed @param {string[]} texts @returns {FilmEvent[]} */
export function unpackEvents(packed, texts) {
    /** @type {(next: () => number) => Cell | null} */
    const optionalCell = (next) => (next() ? {x: next(), y: next()} : null);
    return unpackAll(packed, (next) => ({
        kind: EVENT_KINDS[next()],
        text: texts[next()],
        side: next(),
        cell: optionalCell(next),
        from: optionalCell(next),
    }));
}

/** @param {string} packed @param {string[]} texts @returns {Table["rows"]} */
export function unpackRows(packed, texts) {
    return unpackAll(packed, (next) => {
        const [side, perMille, target, length] = [next(), next(), next(), next()];
        return {
            side,
            fill: perMille / 1000,
            target: target < 0 ? null : target,
            cells: Array.from({length}, () => texts[next()]),
        };
    });
}

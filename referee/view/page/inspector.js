// The pointer on the board: hover or tap to inspect a cell.

import {byId, html, sideClass} from "./dom.js";
import {kinOf, sameCell, subtreeOf, tileAt} from "./film.js";
import {setUpGestures} from "./gestures.js";

/** @import {Board} from "./board.js" */
/** @import {Cell, Film, Grid, Piece} from "./types.js" */

const FACING_NAMES = ["north", "east", "south", "west"];
const TOOLTIP_GAP = 18;

/** @param {Piece} piece @param {Grid} grid @param {Film} film */
function describePiece(piece, grid, film) {
    const alive = grid.pieces.includes(piece);
    const others = subtreeOf(piece, grid.pieces).size - 1;
    const parent = piece.parentId === 0 ? "no parent" : `parent ${piece.parentId}`;
    return [
        html("div", {class: `owner ${sideClass(piece.side)}`}, film.sides[piece.side] ?? ""),
        piece.id !== 0 && html("div", {}, `id ${piece.id}, ${parent}, faces ${FACING_NAMES[piece.facing]}`),
        !alive && html("div", {class: "problem"}, `died on this ${film.stepName}`),
        alive && others > 0 && html("div", {}, `${others} more would die with it`),
    ];
}

/** @param {Cell} cell @param {Grid} grid @param {Film} film */
function describeCell(cell, grid, film) {
    const piece = [...grid.pieces, ...grid.fallen].find((candidate) => sameCell(candidate, cell));
    const marks = grid.overlays.flatMap((overlay) =>
        overlay
            .marks()
            .filter((mark) => sameCell(mark, cell))
            .map(({side, text}) =>
                html("div", {class: `mark ${sideClass(side)}`}, text ? `${overlay.name}: ${text}` : overlay.name),
            ),
    );
    return html(
        "div",
        {},
        html("b", {}, `(${cell.x}, ${cell.y}) ${piece?.kind ?? film.legend[tileAt(grid, cell)].name}`),
        ...(piece ? describePiece(piece, grid, film) : []),
        ...marks,
    );
}

/**
 * Of the four corners round the pointer, the one where a tooltip hides the fewest of `lit`. All is in the window.
 * @param {Cell} pointer @param {number} width @param {number} height @param {Cell[]} lit
 */
function clearestCorner(pointer, width, height, lit) {
    const sides = (/** @type {number} */ at, /** @type {number} */ length, /** @type {number} */ room) => {
        const fitting = [at + TOOLTIP_GAP, at - TOOLTIP_GAP - length].filter(
            (from) => from >= 0 && from + length <= room,
        );
        return fitting.length > 0 ? fitting : [0];
    };
    const hidden = (/** @type {Cell} */ corner) =>
        lit.filter(
            ({x, y}) =>
                Math.abs(x - corner.x - width / 2) < (width + TOOLTIP_GAP) / 2 &&
                Math.abs(y - corner.y - height / 2) < (height + TOOLTIP_GAP) / 2,
        ).length;
    return sides(pointer.y, height, innerHeight)
        .flatMap((y) => sides(pointer.x, width, innerWidth).map((x) => ({x, y})))
        .reduce((best, corner) => (hidden(corner) < hidden(best) ? corner : best));
}

export class Inspector {
    /** Where the pointer is in the window, while it is over the board. @type {Cell | null} */
    #pointer = null;
    #byTouch = false;
    #tooltip = byId("tooltip");

    /** @param {Board} board @param {Film} film */
    constructor(board, film) {
        this.board = board;
        this.film = film;
        const {canvas} = board;
        // A finger inspects by a tap alone, since it also scrolls and pinches.
        setUpGestures(board, () => (this.#byTouch ? this.#forget() : this.refresh()));
        for (const type of /** @type {const} */ (["pointerdown", "pointermove"])) {
            canvas.addEventListener(type, (event) => {
                this.#byTouch = event.pointerType === "touch";
                if (!this.#byTouch) this.#moveTo(event);
            });
        }
        canvas.addEventListener("click", (event) => {
            if (!this.#byTouch) return;
            if (sameCell(board.camera.cellAt(board.onCanvas(event)), board.focus)) this.#forget();
            else this.#moveTo(event);
        });
        canvas.addEventListener("pointerleave", (event) => {
            if (event.pointerType !== "touch") this.#forget();
        });
        canvas.addEventListener("pointercancel", () => this.#forget());
        document.addEventListener("pointerdown", ({target}) => {
            if (target !== canvas) this.#forget();
        });
        // After these the pointer is elsewhere, though it has not been heard to leave.
        for (const type of ["blur", "scroll", "resize"]) addEventListener(type, () => this.#forget());
    }

    /** Describes whatever is under the pointer now. */
    refresh() {
        const grid = this.board.moment?.grid;
        if (!grid || !this.#pointer) return;
        const cell = this.board.camera.cellAt(this.board.onCanvas(this.#pointer));
        const onGrid = tileAt(grid, cell) !== 0;
        this.board.focusOn(onGrid ? cell : null);
        this.#tooltip.hidden = !onGrid;
        if (!onGrid) return;
        this.#tooltip.replaceChildren(describeCell(cell, grid, this.film));
        this.#tooltip.classList.toggle("docked", this.#byTouch);
        const {x, y} = this.#byTouch ? this.#besideBoard() : this.#besidePointer(this.#pointer, cell, grid);
        Object.assign(this.#tooltip.style, {left: `${x}px`, top: `${y}px`});
    }

    /** A phone's board is too small to share: under it, or else over it. */
    #besideBoard() {
        const {left, top, bottom} = this.board.canvas.getBoundingClientRect();
        const height = this.#tooltip.offsetHeight;
        const fitsOnlyAbove = bottom + height > innerHeight && top >= height;
        return {x: left, y: fitsOnlyAbove ? top - height : Math.min(bottom, innerHeight - height)};
    }

    /** @param {Cell} pointer @param {Cell} cell @param {Grid} grid */
    #besidePointer(pointer, cell, grid) {
        const {left, top} = this.board.canvas.getBoundingClientRect();
        const piece = grid.pieces.find((candidate) => sameCell(candidate, cell));
        const lit = [...(piece ? kinOf(piece, grid.pieces) : [])]
            .map((member) => this.board.camera.middleOf(member))
            .map(({x, y}) => ({x: left + x / devicePixelRatio, y: top + y / devicePixelRatio}));
        return clearestCorner(pointer, this.#tooltip.offsetWidth, this.#tooltip.offsetHeight, lit);
    }

    /** @param {Cell} point in the window */
    #moveTo({x, y}) {
        this.#pointer = {x, y};
        this.refresh();
    }

    #forget() {
        this.#pointer = null;
        this.#tooltip.hidden = true;
        this.board.focusOn(null);
    }
}

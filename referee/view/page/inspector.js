// The pointer on the board: hover or tap to inspect a cell, wheel to zoom, drag to pan.

import {byId, clamp, html, sideClass} from "./dom.js";
import {sameCell, subtreeOf, tileAt} from "./film.js";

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

export class Inspector {
    /** Where the pointer is in the window, while it is over the board. @type {Cell | null} */
    #pointer = null;
    #tooltip = byId("tooltip");

    /** @param {Board} board @param {Film} film */
    constructor(board, film) {
        this.board = board;
        this.film = film;
        const {canvas} = board;
        canvas.addEventListener("pointerdown", (event) => this.#moveTo(event));
        canvas.addEventListener("pointermove", (event) => this.#moveTo(event));
        canvas.addEventListener("pointerleave", (event) => {
            if (event.pointerType !== "touch") this.#forget();
        });
        canvas.addEventListener("pointercancel", () => this.#forget());
        document.addEventListener("pointerdown", ({target}) => {
            if (target !== canvas) this.#forget();
        });
        canvas.addEventListener(
            "wheel",
            (event) => {
                event.preventDefault();
                this.#zoom(Math.exp(-clamp(event.deltaY, -100, 100) / 400), event);
            },
            {passive: false},
        );
        canvas.addEventListener("dblclick", (event) => this.#zoom(board.camera.zoom > 1 ? 0 : 2.5, event));
    }

    /** Describes whatever is under the pointer now. */
    refresh() {
        const grid = this.board.moment?.grid;
        if (!grid || !this.#pointer) return;
        const cell = this.board.camera.cellAt(this.#onCanvas(this.#pointer));
        const onGrid = tileAt(grid, cell) !== 0;
        this.board.focusOn(onGrid ? cell : null);
        this.#tooltip.hidden = !onGrid;
        if (!onGrid) return;
        this.#tooltip.replaceChildren(describeCell(cell, grid, this.film));
        const beside = (/** @type {number} */ at, /** @type {number} */ length, /** @type {number} */ room) =>
            `${Math.max(0, at + TOOLTIP_GAP + length > room ? at - TOOLTIP_GAP - length : at + TOOLTIP_GAP)}px`;
        this.#tooltip.style.left = beside(this.#pointer.x, this.#tooltip.offsetWidth, innerWidth);
        this.#tooltip.style.top = beside(this.#pointer.y, this.#tooltip.offsetHeight, innerHeight);
    }

    /** @param {Cell} point in the window */
    #onCanvas({x, y}) {
        const {left, top} = this.board.canvas.getBoundingClientRect();
        return {x: (x - left) * devicePixelRatio, y: (y - top) * devicePixelRatio};
    }

    /** @param {PointerEvent} event */
    #moveTo({x, y, buttons, type}) {
        const {camera} = this.board;
        if (type === "pointermove" && buttons === 1 && this.#pointer && camera.zoom > 1) {
            camera.drag((x - this.#pointer.x) * devicePixelRatio, (y - this.#pointer.y) * devicePixelRatio);
            this.board.draw();
        }
        this.#pointer = {x, y};
        this.refresh();
    }

    #forget() {
        this.#pointer = null;
        this.#tooltip.hidden = true;
        this.board.focusOn(null);
    }

    /** @param {number} factor @param {Cell} point in the window */
    #zoom(factor, point) {
        this.board.camera.zoomAt(factor, this.#onCanvas(point));
        this.board.canvas.classList.toggle("zoomed", this.board.camera.zoom > 1);
        this.board.draw();
        this.refresh();
    }
}

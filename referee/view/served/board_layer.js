import {html} from "../page/dom.js";
import {button, moveFocusByArrows, pieceIcon} from "./widgets.js";

/** @import {Board} from "../page/board.js" */
/** @import {Cell} from "../page/types.js" */
/** @import {Order, Plan, PlannedPiece} from "./types.js" */

const ANALYST = -1; // as a side

/** Each cell once. @param {Plan} plan @returns {Cell[]} */
export function openCellsOf({sites}) {
    const open = sites.filter(({options}) => options.some(({problem}) => !problem));
    return [...new Map(open.map(({x, y}) => [`${x} ${y}`, {x, y}])).values()];
}

/** @param {Cell} cell */
function placeOf({x, y}) {
    return `--x: ${x}; --y: ${y}`;
}

/** @param {PlannedPiece} piece @param {number} side @param {string} kind */
function ghostOf(piece, side, kind) {
    return html("div", {class: `ghost ${kind}`, style: placeOf(piece)}, pieceIcon(piece, side));
}

/** Over the board: where the user can grow, what is ordered, and what is advised. The pointer goes through it. */
export class BoardLayer {
    #targets = html("div", {role: "group", "aria-label": "Cells to grow on"});
    #ghosts = html("div");
    #preview = html("div");
    #element = html("div", {id: "hand-layer"}, this.#ghosts, this.#preview, this.#targets);
    /** @type {Plan | null} */
    #plan = null;
    /** @type {Cell[]} */
    #cells = [];

    /** @param {Board} board @param {(cell: Cell) => void} pick */
    constructor(board, pick) {
        this.board = board;
        this.pick = pick;
        board.canvas.after(this.#element);
        board.afterDraw = () => this.#plan && this.#followCamera();
        moveFocusByArrows(this.#targets);
    }

    /** @param {Plan | null} plan @param {number} seat @param {Order[]} advised */
    show(plan, seat, advised) {
        const ordered = plan?.orders ?? [];
        const untaken = advised.filter(
            ({piece}) => !ordered.some((order) => order.piece?.x === piece?.x && order.piece?.y === piece?.y),
        );
        this.#element.className = `side-${seat}`;
        this.#ghosts.replaceChildren(
            ...untaken.flatMap(({piece}) => (piece ? [ghostOf(piece, ANALYST, "advised")] : [])),
            ...ordered.flatMap(({piece}) => (piece ? [ghostOf(piece, seat, "ordered")] : [])),
        );
        if (plan === this.#plan) return;
        this.#plan = plan;
        this.#cells = plan ? openCellsOf(plan) : [];
        this.#targets.replaceChildren(
            ...this.#cells.map((cell, index) =>
                button(
                    {
                        class: "target",
                        style: placeOf(cell),
                        tabindex: index === 0 ? 0 : -1,
                        "aria-label": `Grow on (${cell.x}, ${cell.y})`,
                    },
                    () => this.pick(cell),
                ),
            ),
        );
        this.#followCamera();
    }

    /** What the picker is about. @param {Cell[]} cells @param {PlannedPiece | null} piece @param {number} seat */
    preview(cells, piece, seat) {
        this.#preview.replaceChildren(
            ...cells.map((cell) => html("div", {class: "picked", style: placeOf(cell)})),
            ...(piece ? [ghostOf(piece, seat, "ordered")] : []),
        );
    }

    /** The open cell nearest to `point`, in cell widths, and how far it is. @param {Cell} point */
    nearest(point) {
        const distances = this.#cells.map(({x, y}) => Math.hypot(x - point.x, y - point.y));
        const distance = Math.min(...distances);
        const index = distances.indexOf(distance);
        return index < 0
            ? null
            : {
                  cell: this.#cells[index],
                  distance,
                  focus: () => this.#targets.querySelectorAll("button")[index].focus(),
              };
    }

    #followCamera() {
        const {left, top, size, ratio} = this.board.camera;
        for (const [name, pixels] of Object.entries({left, top, size}))
            this.#element.style.setProperty(`--${name}`, `${pixels / ratio}px`);
    }
}

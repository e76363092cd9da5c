// Playing by hand: joins the draft of a move to its card, the board, the pointer and the keys.

import {html} from "../page/dom.js";
import {sameCell} from "../page/film.js";
import {BoardLayer, openCellsOf} from "./board_layer.js";
import {MoveCard} from "./move_card.js";
import {Picker} from "./picker.js";

/** @import {Cell} from "../page/types.js" */
/** @import {Draft} from "./draft.js" */

const LONGEST_CLICK = 6; // in CSS pixels, as the next; more is a drag
const FINGER_RADIUS = 20;
const KEYS_IN_WORDS = [
    ["m", "make a move: the arrows and enter then pick a cell and an organ"],
    ["enter", "play the move"],
    ["a", "take the analyst's advice"],
    ["u", "undo an order, or take back a turn"],
];

export class Hand {
    /** The last cell that was picked. @type {Cell} */
    #cell = {x: 0, y: 0};

    /** @param {Draft} draft */
    constructor(draft) {
        this.draft = draft;
        this.board = draft.view.board;
        this.card = new MoveCard(draft);
        this.layer = new BoardLayer(this.board, (cell) => this.#pick(cell));
        this.picker = new Picker(this.layer, (commands) => {
            this.picker.close();
            this.card.playButton.focus({preventScroll: true});
            draft.order(commands);
        });
        draft.addEventListener("change", () => {
            if (!draft.plan) this.picker.close();
            this.card.show();
            this.layer.show(draft.plan, draft.seat, draft.advice.weighing?.best.orders ?? []);
        });
        this.#listenToPointer();
        addEventListener("keydown", (event) => this.#press(event));
        document
            .querySelector("#help dl")
            ?.append(
                ...KEYS_IN_WORDS.flatMap(([key, words]) => [
                    html("dt", {}, html("kbd", {}, key)),
                    html("dd", {}, words),
                ]),
            );
    }

    #listenToPointer() {
        const {canvas} = this.board;
        /** @type {PointerEvent | null} */
        let down = null;
        canvas.addEventListener("pointerdown", (event) => (down = event));
        canvas.addEventListener("click", ({x, y}) => {
            if (!down || Math.hypot(x - down.x, y - down.y) > LONGEST_CLICK) return;
            const {camera} = this.board;
            const pixel = this.board.onCanvas({x, y});
            const point = {x: (pixel.x - camera.left) / camera.size, y: (pixel.y - camera.top) / camera.size};
            const cell = {x: Math.round(point.x), y: Math.round(point.y)};
            if (down.pointerType !== "touch") return this.#click(cell);
            // A phone's cells are smaller than a finger.
            const nearest = this.layer.nearest(point);
            const isNear = nearest && (nearest.distance * camera.size) / camera.ratio <= FINGER_RADIUS;
            this.#pick(isNear ? nearest.cell : cell);
        });
        for (const type of ["wheel", "dblclick"])
            canvas.addEventListener(type, () => this.picker.close(), {passive: true});
    }

    /** In a replay, a click where either side could grow begins a move for that side. @param {Cell} cell */
    async #click(cell) {
        const {draft} = this;
        if (draft.view.playhead.playing) return;
        const isNear = draft.plan?.sites.some((site) => sameCell(site, cell));
        const seats = draft.about.hand ? [draft.seat] : [draft.seat, 1 - draft.seat];
        for (const seat of isNear || draft.commands ? [] : seats) {
            const plan = await draft.askPlan(seat).catch(() => null);
            if (!plan || !openCellsOf(plan).some((open) => sameCell(open, cell))) continue;
            await draft.open(true, seat);
            break;
        }
        this.#pick(cell);
    }

    /** @param {Cell} cell */
    #pick(cell) {
        const sites = this.draft.plan?.sites.filter((site) => sameCell(site, cell)) ?? [];
        if (sites.length === 0) return;
        this.#cell = cell;
        const {camera, canvas} = this.board;
        const whole = canvas.getBoundingClientRect();
        const {x, y} = camera.middleOf({x: cell.x - 0.5, y: cell.y - 0.5});
        const [left, top, size] = [x, y, camera.size].map((pixels) => pixels / camera.ratio);
        this.picker.open(sites, this.draft.seat, new DOMRect(whole.left + left, whole.top + top, size, size), whole);
    }

    async #goToBoard() {
        if (!this.draft.plan) await this.draft.open(true);
        this.layer.nearest(this.#cell)?.focus();
    }

    #escape() {
        if (this.picker.isOpen) {
            this.picker.close();
            this.#goToBoard();
        } else if (document.activeElement instanceof HTMLElement) {
            document.activeElement.blur();
        }
    }

    /** @param {KeyboardEvent} event */
    #press({key, target, repeat, ctrlKey, metaKey, altKey}) {
        const {draft} = this;
        if (repeat || ctrlKey || metaKey || altKey) return;
        if (key === "m") this.#goToBoard();
        if (!draft.isOpen) return;
        if (key === "Escape") this.#escape();
        if (key === "a") this.card.takeAdvice();
        if (key === "u") draft.undo();
        if (key === "Enter" && target === document.body) draft.play();
    }
}

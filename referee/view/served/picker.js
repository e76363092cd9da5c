import {clamp, html} from "../page/dom.js";
import {button, keepKeys, moveFocusByArrows, pieceIcon} from "./widgets.js";

/** @import {BoardLayer} from "./board_layer.js" */
/** @import {Option, Site} from "./types.js" */

const FACINGS = ["north", "east", "south", "west"];
const MARGIN = 6; // in CSS pixels, as the next
const WIDEST_GAP = 48;

/** @param {Site} site */
function countAllowed({options}) {
    return options.filter(({problem}) => !problem).length;
}

/** What can go on one cell: a row for each kind of organ, with a button for each way that it can face. */
export class Picker {
    #element = html("div", {id: "picker", class: "card", role: "dialog", "aria-label": "Choose an organ", hidden: ""});
    #note = html("p", {class: "note"});
    #seat = 0;

    /** @param {BoardLayer} layer @param {(commands: string) => void} order */
    constructor(layer, order) {
        this.layer = layer;
        this.order = order;
        document.body.append(this.#element);
        moveFocusByArrows(this.#element);
        keepKeys(this.#element, ({key}) => /^[a-z]$/.test(key));
        this.#element.addEventListener("keydown", ({key}) => this.#focusOn(`[data-key="${CSS.escape(key)}"]`));
        document.addEventListener("pointerdown", ({target}) => {
            if (!(target instanceof Node && this.#element.contains(target))) this.close();
        });
    }

    get isOpen() {
        return !this.#element.hidden;
    }

    /** @param {Site[]} sites of one cell @param {number} seat @param {DOMRect} cell @param {DOMRect} board */
    open(sites, seat, cell, board) {
        this.#seat = seat;
        this.#element.hidden = false;
        document.body.classList.add("picking");
        // An organism that has no order yet goes first, so that no order is replaced without need.
        const worth = (/** @type {Site} */ site) => [
            Math.sign(countAllowed(site)),
            site.kept.length,
            countAllowed(site),
        ];
        const [likeliest] = sites.toSorted(
            (a, b) =>
                worth(b)
                    .map((part, i) => part - worth(a)[i])
                    .find(Boolean) ?? 0,
        );
        this.#fill(sites, likeliest);
        this.#place(cell, board);
    }

    close() {
        if (!this.isOpen) return;
        this.#element.hidden = true;
        document.body.classList.remove("picking");
        this.layer.preview([], null, this.#seat);
    }

    /** @param {Site[]} sites @param {Site} site */
    #fill(sites, site) {
        const parents = sites.map((other) =>
            button(
                {class: "pill", "aria-pressed": String(other === site), "aria-label": `From organ ${other.parent.id}`},
                () => this.#fill(sites, other),
                String(other.parent.id),
            ),
        );
        const kinds = [...new Set(site.options.map(({piece}) => piece.kind))];
        this.#element.replaceChildren(
            html("header", {}, html("b", {}, `(${site.x}, ${site.y})`), "from organ", ...parents),
            ...kinds.map((kind) => this.#rowOf(site, kind)),
            this.#note,
        );
        this.#tell(site, null);
        this.#focusOn(".option");
        if (!this.#element.contains(document.activeElement)) parents[sites.indexOf(site)].focus({preventScroll: true});
    }

    /** @param {Site} site @param {string} kind */
    #rowOf(site, kind) {
        const options = site.options.filter(({piece}) => piece.kind === kind);
        const buttons = options.map((option) => {
            const {piece, problem, effect, command} = option;
            const element = button(
                {
                    class: effect ? "option telling" : "option",
                    "data-key": kind[0].toLowerCase(),
                    "aria-label": options.length > 1 ? `${kind} ${FACINGS[piece.facing]}` : kind,
                    "aria-disabled": String(problem !== ""),
                },
                () => (problem ? this.#tell(site, option) : this.order([...site.kept, command].join("; "))),
                pieceIcon(piece, this.#seat),
            );
            for (const type of ["pointerenter", "focus"])
                element.addEventListener(type, () => this.#tell(site, option));
            return element;
        });
        const [{problem: shortage, cost}] = options;
        const name = kind === "ROOT" ? "ROOT (spore)" : kind;
        const label = html("span", {}, name, html("small", {class: shortage ? "problem" : "note"}, shortage || cost));
        return html("div", {class: "kind"}, label, ...buttons);
    }

    /** @param {Site} site @param {Option | null} option */
    #tell(site, option) {
        const problem = option?.problem || site.obstacle;
        const words = [option?.command, option?.effect].filter(Boolean).join(": ");
        this.#note.textContent = problem ? `It would be skipped: ${problem}.` : words;
        this.#note.classList.toggle("problem", problem !== "");
        this.layer.preview([site, site.parent], option && !problem ? option.piece : null, this.#seat);
    }

    /** On one that can be played, and for choice on one that does something. @param {string} selector */
    #focusOn(selector) {
        const allowed = [...this.#element.querySelectorAll("button")].filter((element) =>
            element.matches(`${selector}[aria-disabled="false"]`),
        );
        (allowed.find((element) => element.matches(".telling")) ?? allowed[0])?.focus({preventScroll: true});
    }

    /**
     * Beside the cell and clear of its neighbours; or if it would hide a small board, under that.
     * @param {DOMRect} cell @param {DOMRect} board
     */
    #place(cell, board) {
        const {offsetWidth: width, offsetHeight: height} = this.#element;
        const rightmost = document.documentElement.clientWidth - width - MARGIN;
        const gap = Math.min(cell.width, WIDEST_GAP) + MARGIN;
        const beside = [cell.right + gap, cell.left - gap - width].find((x) => x >= 0 && x <= rightmost);
        const goesUnder = beside === undefined || board.width < 2 * width;
        const left = goesUnder ? clamp(cell.left - width / 2, MARGIN, rightmost) : beside;
        const top = goesUnder ? board.bottom : clamp(cell.top - height / 3, MARGIN, innerHeight - height - MARGIN);
        Object.assign(this.#element.style, {left: `${left + scrollX}px`, top: `${top + scrollY}px`});
        this.#element.scrollIntoView({block: "nearest"});
    }
}

import {byId, html} from "../page/dom.js";
import {button, keepKeys} from "./widgets.js";

/** @import {Draft} from "./draft.js" */
/** @import {Order, Plan, ValuedMove} from "./types.js" */

const ONE_COLUMN = "(max-width: 800px), (max-height: 440px)"; // as in page.css

/** @param {number} value */
function signed(value) {
    return `${value >= 0 ? "+" : ""}${value.toFixed(2)}`;
}

/** @param {string} label @param {string[]} names @param {number} chosen @param {(index: number) => void} choose */
function menu(label, names, chosen, choose) {
    const element = html("select", {"aria-label": label}, ...names.map((name) => html("option", {}, name)));
    element.selectedIndex = chosen;
    element.addEventListener("change", () => choose(element.selectedIndex));
    return element;
}

/** @param {Order[]} orders */
function skipsOf(orders) {
    return orders.map(
        ({command, problem}) => problem && html("div", {class: "problem"}, `${command} is skipped: ${problem}`),
    );
}

/** @param {ValuedMove} move @param {number} turn */
function expectedLine({line}, turn) {
    return line.map((moves, index) =>
        html(
            "li",
            {},
            html("span", {class: "note"}, `turn ${turn + index}`),
            html("div", {}, ...moves.map((text, side) => html("code", {class: `side-${side}`}, text))),
        ),
    );
}

/** The card on which a move is put together, valued and played. */
export class MoveCard {
    #heading = html("h2");
    #bar = html(
        "div",
        {class: "value-bar", role: "meter", "aria-label": "Value", "aria-valuemin": -1, "aria-valuemax": 1},
        html("i"),
    );
    #value = html("b", {id: "value"});
    #gauge = html("div", {class: "gauge"}, this.#bar, this.#value);
    #problem = html("p", {class: "problem", role: "alert"});
    #moves = html("div", {id: "moves"});
    #line = html("ul");
    #lineTitle = html("summary");
    #expected = html("details", {}, this.#lineTitle, this.#line);
    #typed = html("input", {
        id: "typed",
        "aria-label": "Commands",
        placeholder: "or type: GROW 1 2 3 BASIC; SPORE 5 9 3",
        autocomplete: "off",
        autocapitalize: "characters",
        spellcheck: "false",
    });
    #shownCommands = "";

    /** @param {Draft} draft */
    constructor(draft) {
        this.draft = draft;
        // The second half of a double click would play the next turn too.
        this.playButton = button(
            {id: "play-move", class: "pill strong", title: "Enter"},
            ({detail}) => detail !== 2 && draft.play(),
        );
        this.undoButton = button({id: "undo", class: "pill", title: "u"}, () => draft.undo());
        this.adviceButton = button(
            {id: "take-advice", class: "pill", title: "a"},
            () => this.takeAdvice(),
            "Take advice",
        );
        this.seatMenu = menu("Your seat", draft.view.film.sides, draft.seat, (seat) => draft.open(true, seat));
        const levels = Array.from({length: draft.about.levels}, (_, index) => `level ${index + 1}`);
        const levelMenu = menu("Opponent", levels, draft.level - 1, (index) => draft.chooseLevel(index + 1));
        const analyst = html("input", {type: "checkbox", id: "analyst"});
        analyst.checked = draft.wantsAdvice;
        analyst.addEventListener("change", () => draft.wantAdvice(analyst.checked));
        this.#typed.addEventListener("change", () => draft.order(this.#typed.value));

        this.element = html(
            "section",
            {id: "move-card", hidden: ""},
            html("header", {}, this.#heading, html("label", {}, analyst, "Analyst")),
            html("div", {class: "seating"}, "as", this.seatMenu, "against", levelMenu),
            html("div", {class: "actions"}, this.playButton, this.undoButton, this.adviceButton),
            this.#gauge,
            this.#problem,
            html("div", {class: "scroller"}, this.#moves, this.#expected),
            this.#typed,
        );
        keepKeys(
            this.element,
            ({target, key}) => target === this.#typed || target instanceof HTMLSelectElement || key === " ",
        );
        const narrow = matchMedia(ONE_COLUMN);
        const place = () =>
            narrow.matches ? byId("stage").after(this.element) : document.querySelector("aside")?.prepend(this.element);
        narrow.addEventListener("change", place);
        place();
    }

    /** Enter then plays it. */
    takeAdvice() {
        this.draft.takeAdvice();
        this.playButton.focus({preventScroll: true});
    }

    show() {
        const {draft} = this;
        const {weighing, refusal, isAwaited} = draft.advice;
        const {commands, canMove, undoable} = draft;
        this.element.hidden = !draft.isOpen;
        this.element.className = `card side-${draft.seat}`;
        this.element.ariaBusy = String(draft.isPlaying || isAwaited || (canMove && !draft.plan));
        const isOver = draft.isAtTheEnd && draft.about.isOver;
        this.#heading.textContent = isOver ? "The game is over" : `Your move on turn ${draft.turn + 1}`;
        this.seatMenu.selectedIndex = draft.seat;
        this.playButton.textContent = commands ? "Play" : "Wait";
        this.undoButton.textContent = undoable === "turn" ? "Take back" : "Undo";
        this.playButton.disabled = this.#typed.disabled = !canMove;
        this.undoButton.disabled = !undoable;
        this.adviceButton.disabled = !weighing;
        this.adviceButton.hidden = this.#gauge.hidden = !draft.wantsAdvice;
        this.#problem.textContent = draft.problem || (refusal ?? "");
        if (commands !== this.#shownCommands) this.#typed.value = this.#shownCommands = commands;

        const foremost = weighing?.tried ?? weighing?.best;
        if (!(commands && isAwaited)) this.#showValue(foremost?.value);
        this.#moves.replaceChildren(
            ...(draft.plan ? [this.#ownRow(draft.plan, weighing?.tried)] : []),
            ...(weighing ? [this.#rowOf("best", weighing.best)] : []),
            ...(weighing?.played ? [this.#rowOf("played", weighing.played)] : []),
            ...(isOver ? [html("p", {}, draft.view.film.ending)] : []),
        );
        this.#expected.hidden = !foremost?.line.length;
        this.#lineTitle.textContent = `What may follow ${weighing?.tried ? "yours" : "the best"}`;
        this.#line.replaceChildren(...(foremost ? expectedLine(foremost, draft.turn + 1) : []));
    }

    /** Until there is a new value the bar keeps the last, and so is seen to move. @param {number | undefined} value */
    #showValue(value) {
        this.#value.textContent = value === undefined ? "" : signed(value);
        if (value === undefined) return;
        this.#bar.ariaValueNow = value.toFixed(2);
        this.#bar.style.setProperty("--share", `${50 + 50 * value}%`);
    }

    /** @param {string} label @param {ValuedMove | undefined} move @param {(Node | string)[]} body */
    #row(label, move, body) {
        return html(
            "div",
            {class: "move", "data-move": label},
            html("span", {class: "note"}, label),
            html("b", {}, move ? signed(move.value) : ""),
            html(
                "div",
                {},
                ...body,
                move?.verdict ? html("div", {class: move.isMistake ? "problem" : "note"}, move.verdict) : null,
            ),
        );
    }

    /** @param {string} label @param {ValuedMove} move */
    #rowOf(label, move) {
        return this.#row(label, move, [
            ...move.text.split("; ").map((text) => html("code", {}, text)),
            ...skipsOf(move.orders),
        ]);
    }

    /** @param {Plan} plan @param {ValuedMove | undefined} tried */
    #ownRow({orders, organisms, stockLeft}, tried) {
        const lines = orders.map((order) => {
            const rest = orders.filter((other) => other !== order).map(({command}) => command);
            const remove = button(
                {"aria-label": `Remove ${order.command}`},
                () => this.draft.order(rest.join("; ")),
                "×",
            );
            return html("div", {class: "order"}, html("code", {}, order.command), remove);
        });
        const idle = organisms - orders.length;
        const waiting = idle === 0 ? "" : idle === 1 ? "1 waits; " : `${idle} wait; `;
        const note = orders.length === 0 ? "Pick a dotted cell on the board." : `${waiting}leaves ${stockLeft}`;
        return this.#row("yours", tried, [...lines, ...skipsOf(orders), html("div", {class: "note"}, note)]);
    }
}

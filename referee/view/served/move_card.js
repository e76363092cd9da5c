import {byId, html} from "../page/dom.js";
import {Gauge, signed} from "./gauge.js";
import {button, keepKeys} from "./widgets.js";

/** @import {Draft, Play} from "./draft.js" */
/** @import {Order, Plan, ValuedMove} from "./types.js" */

const ONE_COLUMN = "(max-width: 800px), (max-height: 440px)"; // as in page.css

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
    #gauge = new Gauge();
    #branching = html("p", {id: "branching", class: "note"});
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
    #shownOrders = "";

    /** @param {Draft} draft */
    constructor(draft) {
        this.draft = draft;
        // The second half of a double click would play the next turn too.
        this.playButton = button(
            {id: "play-move", class: "pill strong", title: "Enter"},
            ({detail}) => detail !== 2 && this.#play("play"),
        );
        this.undoButton = button({id: "undo", class: "pill", title: "u"}, () => draft.undo());
        this.adviceButton = button(
            {id: "take-advice", class: "pill", title: "a"},
            () => this.takeAdvice(),
            "Take advice",
        );
        this.endButtons = [
            button(
                {
                    id: "play-out",
                    class: "pill",
                    title: `Level ${draft.about.levels} plays the rest of the game for you`,
                },
                () => this.#play("play-out"),
                "Play to the end",
            ),
            button({id: "resign", class: "pill"}, () => this.#play("resign"), "Resign"),
        ];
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
            this.#gauge.element,
            this.#problem,
            html("div", {class: "scroller"}, this.#moves, this.#expected),
            this.#typed,
            html("div", {class: "actions ends"}, this.#branching, ...this.endButtons),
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

    /** A tap on a button need not end the typing first. @param {Play} action */
    #play(action) {
        if (document.activeElement === this.#typed) this.#typed.blur();
        this.draft.play(action);
    }

    show() {
        const {draft} = this;
        const {weighing, refusal, isAwaited} = draft.advice;
        const {commands, canMove, undoable, result, mistyping, isPlanned} = draft;
        this.element.hidden = !draft.isOpen;
        this.element.className = `card side-${draft.seat}`;
        this.element.ariaBusy = String(
            draft.playing !== null || isAwaited || (canMove && !isPlanned && !draft.problem),
        );
        const isOver = result !== undefined;
        const task = draft.playing === "play-out" ? "Playing to the end…" : `Your move on turn ${draft.turn + 1}`;
        this.#heading.textContent = isOver ? "The game is over" : task;
        this.seatMenu.selectedIndex = draft.seat;
        this.playButton.textContent = mistyping || draft.plan?.orders.length ? "Play" : "Wait";
        this.undoButton.textContent = undoable === "turn" ? "Take back" : "Undo";
        for (const control of [this.playButton, this.#typed, ...this.endButtons]) control.disabled = !canMove;
        this.#typed.ariaInvalid = String(mistyping !== "");
        this.undoButton.disabled = !undoable;
        this.adviceButton.disabled = !weighing;
        this.adviceButton.hidden = this.#gauge.element.hidden = !draft.wantsAdvice;
        this.#problem.textContent = draft.problem || mistyping || (refusal ?? "");
        this.#branching.textContent =
            canMove && draft.branches ? "A move here starts a new game, and this one is kept." : "";
        // What is being typed stays, unless the orders have changed under it.
        const orders = `${draft.turn} ${draft.seat} ${commands}`;
        if (orders !== this.#shownOrders) this.#typed.value = commands;
        this.#shownOrders = orders;

        const foremost = weighing?.tried ?? weighing?.best;
        this.#gauge.show(result ?? (commands ? weighing?.tried : weighing?.best)?.value);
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
        const {commands, mistyping} = this.draft;
        const waits = orders.length === 0 && commands !== "" && !mistyping;
        const offer = button({id: "try-waiting"}, () => this.draft.order("WAIT"), "try waiting");
        const note =
            orders.length > 0 || waits
                ? [`${waiting}leaves ${stockLeft}`]
                : ["Pick a dotted cell on the board, or ", offer, "."];
        if (waits) lines.push(html("div", {class: "order"}, html("code", {}, "WAIT")));
        return this.#row("yours", tried, [...lines, ...skipsOf(orders), html("div", {class: "note"}, ...note)]);
    }
}

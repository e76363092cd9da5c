import {Orders} from "./orders.js";
import {messageOf} from "./server.js";

/** @import {ShownGame} from "./shown_game.js" */
/** @import {Plan, Weighing} from "./types.js" */
/** @typedef {"play" | "play-out" | "resign"} Play */

const SETTLING_MS = 120; // a turn that is only passed on the way is not asked about
const FIRST_LEVEL = 5;

/** The move that the user is making on the turn on show. It sends "change". All that it knows, the server told it. */
export class Draft extends EventTarget {
    isOpen = false;
    /** What the server is playing now. @type {Play | null} */
    playing = null;
    wantsAdvice = localStorage.getItem("analyst") !== "off";
    problem = "";
    /** Why the orders are no move, if they are not. The plan is then that of no orders. */
    mistyping = "";
    /** @type {Plan | null} */
    plan = null;
    /** The plan's orders, with the turn and the seat. */
    #planned = "";
    /** The analyst's answers, or why it gave none, by question. @type {Map<string, Weighing | string>} */
    #answers = new Map();
    #isConsulting = false;
    #actions = Promise.resolve();
    #timer = 0;

    /** @param {ShownGame} game */
    constructor(game) {
        super();
        this.game = game;
        this.view = game.view;
        this.seat = game.about.hand?.seat ?? 0;
        this.level = game.about.hand?.level ?? Number(localStorage.getItem("level") ?? FIRST_LEVEL);
        for (const type of ["frame", "state"])
            this.view.playhead.addEventListener(type, () => this.isOpen && this.#beginAgain());
    }

    get about() {
        return this.game.about;
    }

    /** The move is an answer to the board after this turn. */
    get turn() {
        return this.view.film.summaries[this.view.playhead.index].step;
    }

    get isAtTheEnd() {
        return this.view.playhead.index === this.view.playhead.last;
    }

    /** On the last board of a game that is over, the value of its result for the user's seat. */
    get result() {
        return this.isAtTheEnd ? this.about.results?.[this.seat] : undefined;
    }

    get canMove() {
        return this.isOpen && !this.view.playhead.playing && this.result === undefined;
    }

    get commands() {
        return this.#orders.text;
    }

    /** Whether the plan is that of the orders as they now stand. */
    get isPlanned() {
        return this.plan !== null && this.#planned === this.#keyOf(this.commands);
    }

    /** Whether a move made here starts a new game. */
    get branches() {
        const {hand} = this.about;
        return !this.isAtTheEnd || this.game.file !== "same" || hand?.seat !== this.seat || hand.level !== this.level;
    }

    /** @returns {"order" | "turn" | null} */
    get undoable() {
        if (this.#orders.canUndo) return "order";
        return !this.branches && this.turn > (this.about.hand?.takenOverAfter ?? Infinity) ? "turn" : null;
    }

    /** The analyst's opinion of the board, and then of the user's move too: the fullest so far. */
    get advice() {
        const answers = this.#questions().map((commands) => this.#answers.get(this.#keyOf(commands)));
        return {
            weighing: answers.findLast((answer) => typeof answer === "object"),
            refusal: answers.findLast((answer) => typeof answer === "string"),
            isAwaited: answers.length > 0 && answers.at(-1) === undefined,
        };
    }

    /** @param {boolean} isOpen @param {number} seat */
    open(isOpen, seat = this.seat) {
        Object.assign(this, {isOpen, seat});
        if (isOpen && this.view.playhead.playing) this.view.playhead.seek(this.view.playhead.index);
        this.#beginAgain();
        return this.#act();
    }

    /** @param {number} level */
    chooseLevel(level) {
        this.level = level;
        localStorage.setItem("level", String(level));
        this.#changed();
    }

    /** @param {boolean} wanted */
    wantAdvice(wanted) {
        this.wantsAdvice = wanted;
        localStorage.setItem("analyst", wanted ? "on" : "off");
        this.#changed();
    }

    /** @param {number} seat @returns {Promise<Plan>} */
    askPlan(seat, commands = "") {
        return this.game.ask("plan", {turn: this.turn, seat, commands});
    }

    /** @param {string} commands */
    order(commands) {
        const orders = this.#orders;
        this.#act(() => orders.change(commands.trim()));
    }

    takeAdvice() {
        if (!this.canMove || !this.wantsAdvice) return;
        const {turn, seat} = this;
        const orders = this.#orders;
        const known = this.advice.weighing;
        this.#act(async () => {
            /** @type {Weighing} */
            const {best} = known ?? (await this.game.ask("weigh", {turn, seat}));
            orders.change(best.text);
        });
    }

    undo() {
        this.#act(async () => {
            if (this.undoable === "order") this.#orders.undo();
            else if (this.undoable) this.game.show(await this.game.ask("take-back", {turn: this.turn - 1}), false);
        });
    }

    /**
     * The orders go to the server as they were written, so what is no move is refused and nothing is played.
     * @param {Play} action
     */
    play(action = "play") {
        if (this.playing || !this.canMove) return;
        const {turn, seat, level} = this;
        const orders = this.#orders;
        this.playing = action;
        this.#changed();
        this.#act(async () => {
            try {
                const commands = action === "resign" ? "" : orders.text;
                const game = await this.game.ask(action, {turn, seat, level, commands});
                orders.forget();
                this.game.show(game, action === "play");
            } finally {
                this.playing = null;
            }
        });
    }

    get #orders() {
        return new Orders(this.game.addressOf(""), this.turn, this.seat);
    }

    /** Names a question about the board on show. @param {string} commands */
    #keyOf(commands) {
        return JSON.stringify([this.about.edition, this.turn, this.seat, commands]);
    }

    /**
     * Actions take turns, so that a quick hand never plays the orders of a moment ago. The plan follows each.
     * @param {() => unknown} [action]
     */
    #act(action) {
        this.#actions = this.#actions.then(async () => {
            try {
                if (action) this.problem = "";
                await action?.();
                this.#changed();
                await this.#replan();
            } catch (error) {
                this.problem = messageOf(error);
            }
            this.#changed();
        });
        return this.#actions;
    }

    #beginAgain() {
        this.plan = null;
        this.problem = this.mistyping = "";
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => this.#act(), SETTLING_MS);
        this.#changed();
    }

    async #replan() {
        if (!this.canMove || this.isPlanned) return;
        const {seat, commands} = this;
        const key = this.#keyOf(commands);
        let mistyping = "";
        const plan = await this.askPlan(seat, commands).catch((error) => {
            mistyping = messageOf(error);
            return this.askPlan(seat);
        });
        if (!this.canMove || key !== this.#keyOf(this.commands)) return; // the user has moved on meanwhile
        Object.assign(this, {plan, mistyping});
        this.#planned = key;
    }

    /** The moves to ask the analyst about. With no commands it values its own and the one played. */
    #questions() {
        if (!this.plan || !this.wantsAdvice) return [];
        return this.commands && this.isPlanned && !this.mistyping ? ["", this.commands] : [""];
    }

    #changed() {
        this.dispatchEvent(new Event("change"));
        this.#consult();
    }

    /** One question at a time, so that none piles up. */
    async #consult() {
        const commands = this.#questions().at(-1);
        if (commands === undefined || this.#isConsulting || this.#answers.has(this.#keyOf(commands))) return;
        const key = this.#keyOf(commands);
        const {turn, seat} = this;
        this.#isConsulting = true;
        this.#answers.set(key, await this.game.ask("weigh", {turn, seat, commands}).catch(messageOf));
        this.#isConsulting = false;
        this.#changed();
    }
}

import {openFilm} from "../page/film.js";
import {ask, messageOf} from "./server.js";

/** @import {viewer} from "../page/main.js" */
/** @import {About, HandGame, Plan, Weighing} from "./types.js" */

/** The game's address, under which its actions are. */
export const GAME = location.pathname.split("/", 3).join("/");

const SETTLING_MS = 120; // a turn that is only passed on the way is not asked about
const FIRST_LEVEL = 5;

/** The move that the user is making on the turn on show. It sends "change". All that it knows, the server told it. */
export class Draft extends EventTarget {
    isOpen = false;
    isPlaying = false;
    wantsAdvice = localStorage.getItem("analyst") !== "off";
    problem = "";
    /** @type {Plan | null} */
    plan = null;
    /** The orders before each change on this turn. @type {string[]} */
    #earlier = [];
    /** The analyst's answers, or why it gave none, by question. @type {Map<string, Weighing | string>} */
    #answers = new Map();
    #isConsulting = false;
    #actions = Promise.resolve();
    #visit = 0; // counts the changes of turn and of seat
    #timer = 0;

    /** @param {typeof viewer} view @param {About} about */
    constructor(view, about) {
        super();
        this.view = view;
        this.about = about;
        this.seat = about.hand?.seat ?? 0;
        this.level = about.hand?.level ?? Number(localStorage.getItem("level") ?? FIRST_LEVEL);
        for (const type of ["frame", "state"])
            view.playhead.addEventListener(type, () => this.isOpen && this.#beginAgain());
    }

    /** The move is an answer to the board after this turn. */
    get turn() {
        return this.view.film.summaries[this.view.playhead.index].step;
    }

    get isAtTheEnd() {
        return this.view.playhead.index === this.view.playhead.last;
    }

    get canMove() {
        return this.isOpen && !this.view.playhead.playing && !(this.isAtTheEnd && this.about.isOver);
    }

    get commands() {
        return this.plan?.orders.map(({command}) => command).join("; ") ?? "";
    }

    /** @returns {"order" | "turn" | null} */
    get undoable() {
        if (this.#earlier.length > 0) return "order";
        return this.about.hand && this.isAtTheEnd && this.turn > this.about.hand.takenOverAfter ? "turn" : null;
    }

    /** The analyst's opinion of the board, then of the move played, then of the user's: the fullest so far. */
    get advice() {
        const answers = this.#questions().map((question) => this.#answers.get(JSON.stringify(question)));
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
        return this.#act(() => this.#planFor(""));
    }

    /** @param {number} level */
    chooseLevel(level) {
        this.level = level;
        localStorage.setItem("level", String(level));
    }

    /** @param {boolean} wanted */
    wantAdvice(wanted) {
        this.wantsAdvice = wanted;
        localStorage.setItem("analyst", wanted ? "on" : "off");
        this.#changed();
    }

    /** @param {number} seat @returns {Promise<Plan>} */
    askPlan(seat, commands = "") {
        return ask(`${GAME}/plan`, {turn: this.turn, seat, commands});
    }

    /** @param {string} commands */
    order(commands) {
        this.#act(() => this.#changeOrders(commands));
    }

    takeAdvice() {
        this.#act(async () => {
            if (!this.canMove || !this.wantsAdvice) return;
            const {turn, seat} = this;
            const visit = this.#visit;
            const weighing = this.advice.weighing ?? (await ask(`${GAME}/opinion`, {turn, seat}));
            const {best} = /** @type {Weighing} */ (weighing);
            if (visit === this.#visit) await this.#changeOrders(best.text);
        });
    }

    undo() {
        this.#act(async () => {
            if (this.undoable === "order") await this.#planFor(this.#earlier.pop() ?? "");
            else if (this.undoable) this.#show(await ask(`${GAME}/take-back`, {turn: this.turn - 1}), false);
        });
    }

    play() {
        if (this.isPlaying) return;
        this.isPlaying = true;
        this.#changed();
        this.#act(async () => {
            const {turn, seat, level, commands} = this;
            try {
                if (this.canMove) this.#show(await ask(`${GAME}/play`, {turn, seat, level, commands}), true);
            } finally {
                this.isPlaying = false;
            }
        });
    }

    /**
     * Actions take turns, so that a quick hand never plays the orders of a moment ago.
     * @param {() => Promise<unknown>} action
     */
    #act(action) {
        this.#actions = this.#actions.then(async () => {
            this.problem = "";
            await action().catch((error) => (this.problem = messageOf(error)));
            this.#changed();
        });
        return this.#actions;
    }

    #beginAgain() {
        this.#visit++;
        this.plan = null;
        this.#earlier = [];
        this.problem = "";
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => this.plan ?? this.#act(() => this.#planFor(this.commands)), SETTLING_MS);
        this.#changed();
    }

    /** @param {string} commands */
    async #changeOrders(commands) {
        const before = this.commands;
        if ((await this.#planFor(commands)) && this.commands !== before) this.#earlier.push(before);
    }

    /** Returns false if the user has moved on meanwhile. @param {string} commands */
    async #planFor(commands) {
        if (!this.canMove) return false;
        const visit = this.#visit;
        const plan = await this.askPlan(this.seat, commands);
        if (visit === this.#visit) this.plan = plan;
        return visit === this.#visit;
    }

    /** @param {HandGame} game @param {boolean} showsTheStep */
    #show({id, about, film: packed}, showsTheStep) {
        const {film, playhead, board} = this.view;
        if (GAME !== `/game/${id}`) return location.assign(`/game/${id}#turn=${packed.frames.at(-1)?.step}`);
        this.about = about;
        this.#answers = new Map();
        Object.assign(film, openFilm(packed));
        playhead.last = film.summaries.length - 1;
        playhead.dispatchEvent(new Event("film"));
        playhead.seek(playhead.last - Number(showsTheStep));
        board.changeTheme(); // which forgets the terrain of the line that was left
        if (showsTheStep) playhead.stepForward();
    }

    /** @returns {[action: string, body: object][]} */
    #questions() {
        if (!this.plan || !this.wantsAdvice) return [];
        const {turn, seat, commands} = this;
        /** @type {[string, object][]} */
        const questions = [["opinion", {turn, seat}]];
        if (!this.isAtTheEnd) questions.push(["weigh", {turn, seat}]);
        if (commands) questions.push(["weigh", {turn, seat, commands}]);
        return questions;
    }

    #changed() {
        this.dispatchEvent(new Event("change"));
        this.#consult();
    }

    /** One question at a time, so that none piles up: first the quick one, and then the one that tells most. */
    async #consult() {
        const answers = this.#answers;
        const questions = this.#questions();
        const question = [questions[0], questions.at(-1)].find((asked) => asked && !answers.has(JSON.stringify(asked)));
        if (!question || this.#isConsulting) return;
        this.#isConsulting = true;
        const [action, body] = question;
        answers.set(JSON.stringify(question), await ask(`${GAME}/${action}`, body).catch(messageOf));
        this.#isConsulting = false;
        this.#changed();
    }
}

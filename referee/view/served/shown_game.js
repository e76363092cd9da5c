import {openFilm} from "../page/film.js";
import {Refusal, ask} from "./server.js";

/** @import {viewer} from "../page/main.js" */
/** @import {About, HandGame} from "./types.js" */

const ADDRESS = location.pathname.split("/", 3).join("/");
const CONFLICT = 409;

/** @param {unknown} error */
function isConflict(error) {
    return error instanceof Refusal && error.status === CONFLICT;
}

/**
 * The game as this page has it. Its file may change meanwhile, so every question names the edition that is on show.
 * It sends "change".
 */
export class ShownGame extends EventTarget {
    /** What has become of its file. @type {"same" | "grown" | "rewritten"} */
    file = "same";

    /** @param {typeof viewer} view @param {About} about */
    constructor(view, about) {
        super();
        this.view = view;
        this.about = about;
    }

    /** @param {string} action */
    addressOf(action) {
        return `${ADDRESS}/${action}?edition=${this.about.edition}`;
    }

    /** @template T @param {string} action @param {object} body @returns {Promise<T>} */
    async ask(action, body) {
        try {
            return await ask(this.addressOf(action), body);
        } catch (error) {
            if (isConflict(error)) await this.check();
            throw error;
        }
    }

    /** Finds out what has become of its file, if the server can tell. */
    async check() {
        const {about} = this;
        try {
            /** @type {{hasGrown: boolean}} */
            const {hasGrown} = await ask(this.addressOf("check"), {});
            this.#learn(about, hasGrown ? "grown" : "same");
        } catch (error) {
            if (isConflict(error)) this.#learn(about, "rewritten");
        }
    }

    /** Goes on to a game that was changed by hand. @param {HandGame} game @param {boolean} showsTheStep */
    show({id, about, film: packed}, showsTheStep) {
        const {film, playhead, board} = this.view;
        if (ADDRESS !== `/game/${id}`) return location.assign(`/game/${id}#turn=${packed.frames.at(-1)?.step}`);
        this.about = about;
        this.#learn(about, "same");
        Object.assign(film, openFilm(packed));
        playhead.last = film.summaries.length - 1;
        playhead.dispatchEvent(new Event("film"));
        playhead.seek(playhead.last - Number(showsTheStep));
        board.changeTheme(); // which forgets the terrain of the line that was left
        if (showsTheStep) playhead.stepForward();
    }

    /** An answer about an edition that the page has left says nothing. @param {About} about @param {this["file"]} file */
    #learn(about, file) {
        if (about !== this.about) return;
        this.file = file;
        this.dispatchEvent(new Event("change"));
    }
}

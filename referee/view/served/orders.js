/**
 * What the user has ordered on one turn for one seat, as it was written, and what stood there before each change.
 * The tab keeps it, so it is still there after a step to another turn, or a reload.
 */
export class Orders {
    #key;

    /** @param {string} game with its edition @param {number} turn @param {number} seat */
    constructor(game, turn, seat) {
        this.#key = `orders ${game} ${turn} ${seat}`;
    }

    /** It need not be a valid move: only the server can tell. */
    get text() {
        return this.#history.at(-1) ?? "";
    }

    get canUndo() {
        return this.#history.length > 0;
    }

    /** @param {string} text */
    change(text) {
        if (text !== this.text) this.#history = [...this.#history, text];
    }

    undo() {
        this.#history = this.#history.slice(0, -1);
    }

    forget() {
        sessionStorage.removeItem(this.#key);
    }

    /** @returns {string[]} */
    get #history() {
        return JSON.parse(sessionStorage.getItem(this.#key) ?? "[]");
    }

    set #history(texts) {
        sessionStorage.setItem(this.#key, JSON.stringify(texts));
    }
}

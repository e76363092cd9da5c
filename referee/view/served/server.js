/** The server's answer to what it will not do. */
export class Refusal extends Error {
    /** @param {string} message @param {number} status */
    constructor(message, status) {
        super(message);
        this.status = status;
    }
}

/**
 * A GET, or with `body` a POST. Throws an Error whose message is fit to show.
 * @template T @param {string} path @param {object} [body] @returns {Promise<T>}
 */
export async function ask(path, body) {
    const post = {method: "POST", headers: {"Content-Type": "application/json"}, body: JSON.stringify(body)};
    const response = await fetch(path, body ? post : {}).catch(() => {
        throw new Error("petri serve does not answer. Is it still running?");
    });
    if (!response.ok) throw new Refusal(await response.text(), response.status);
    return response.json();
}

/** @param {unknown} error */
export function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}

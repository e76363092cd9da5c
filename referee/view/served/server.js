/**
 * A GET, or with `body` a POST. Throws an Error whose message is fit to show.
 * @template T @param {string} path @param {object} [body] @returns {Promise<T>}
 */
export async function ask(path, body) {
    const post = {method: "POST", headers: {"Content-Type": "application/json"}, body: JSON.stringify(body)};
    const response = await fetch(path, body ? post : {}).catch(() => {
        throw new Error("petri serve does not answer. Is it still running?");
    });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
}

/** @param {unknown} error */
export function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}

// Keeps the step in the address, as #turn=N.

/** @import {Playhead} from "./playhead.js" */
/** @import {Film} from "./types.js" */

// Browsers refuse a flood of address changes: past a burst, they are spaced out.
const ADDRESS_BURST = 30;
const ADDRESS_INTERVAL_MS = 500;

/**
 * Goes to the step that the address names, now and whenever it changes.
 * @param {Film} film @param {Playhead} playhead
 */
export function followAddress(film, playhead) {
    const read = () => {
        const step = Number(/^#turn=(\d+)/.exec(location.hash)?.[1] ?? 0);
        playhead.seek(film.summaries.findLastIndex((summary) => summary.step <= step));
    };
    read();
    addEventListener("hashchange", read);

    let allowance = ADDRESS_BURST;
    let stale = false;
    const write = () => {
        const fragment = `#turn=${film.summaries[playhead.index].step}`;
        stale = fragment !== location.hash && allowance === 0;
        if (fragment === location.hash || stale) return;
        allowance--;
        history.replaceState(null, "", fragment);
    };
    setInterval(() => {
        allowance = Math.min(ADDRESS_BURST, allowance + 1);
        if (stale) write();
    }, ADDRESS_INTERVAL_MS);
    playhead.addEventListener("frame", write);
}

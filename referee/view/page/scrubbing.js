const SHORTEST_SWIPE = 16; // in CSS pixels

/**
 * Tells `seek` how far across `area` a press or a drag is, from 0 to 1 between its margins.
 * A finger may have come to scroll the page, so it must first tap or go sideways.
 * @param {HTMLElement} area @param {number} margin @param {(share: number) => void} seek
 */
export function followScrubbing(area, margin, seek) {
    let start = {x: 0, y: 0};
    let seeking = false;
    const isOwn = (/** @type {Event} */ {target}) => !(/** @type {Element} */ (target).closest("button, input"));
    const seekTo = (/** @type {MouseEvent} */ {x}) => {
        const {left, width} = area.getBoundingClientRect();
        seek((x - left - margin) / (width - 2 * margin));
    };
    area.addEventListener("pointerdown", (event) => {
        if (!isOwn(event)) return;
        area.setPointerCapture(event.pointerId);
        start = {x: event.x, y: event.y};
        seeking = event.pointerType !== "touch";
        if (seeking) seekTo(event);
    });
    area.addEventListener("pointermove", (event) => {
        if (!area.hasPointerCapture(event.pointerId)) return;
        seeking ||= Math.abs(event.x - start.x) > Math.max(SHORTEST_SWIPE, Math.abs(event.y - start.y));
        if (seeking) seekTo(event);
    });
    area.addEventListener("click", (event) => {
        if (isOwn(event)) seekTo(event);
    });
}

// Moves the board's camera: the wheel, a double click or a pinch zooms, and a drag pans.

import {clamp} from "./dom.js";

/** @import {Board} from "./board.js" */
/** @import {Cell} from "./types.js" */

/** The middle of one finger or two, and how far apart they are. @param {Map<number, Cell>} pressed */
function gripOf(pressed) {
    const [first, second = first] = pressed.values();
    return {
        x: (first.x + second.x) / 2,
        y: (first.y + second.y) / 2,
        spread: Math.hypot(first.x - second.x, first.y - second.y),
    };
}

/** @param {Board} board @param {() => void} onMoved */
export function setUpGestures(board, onMoved) {
    const {canvas, camera} = board;
    /** The pointers that are down. @type {Map<number, Cell>} */
    const pressed = new Map();

    const zoom = (/** @type {number} */ factor, /** @type {Cell} */ point) => {
        camera.zoomAt(factor, board.onCanvas(point));
        canvas.classList.toggle("zoomed", camera.zoom > 1);
        board.draw();
        onMoved();
    };

    canvas.addEventListener("pointerdown", ({pointerId, x, y, button}) => {
        if (button === 0) pressed.set(pointerId, {x, y});
    });
    canvas.addEventListener("pointermove", ({pointerId, x, y}) => {
        if (!pressed.has(pointerId)) return;
        const before = gripOf(pressed);
        const now = gripOf(pressed.set(pointerId, {x, y}));
        if (camera.zoom === 1 && pressed.size === 1) return;
        camera.drag((now.x - before.x) * devicePixelRatio, (now.y - before.y) * devicePixelRatio);
        zoom(before.spread > 0 ? now.spread / before.spread : 1, now);
    });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel", "pointerleave"]))
        canvas.addEventListener(type, ({pointerId}) => pressed.delete(pointerId));

    // One finger may scroll the page, but two are the board's.
    const keepPinch = (/** @type {TouchEvent} */ event) => {
        if (event.touches.length > 1 && event.cancelable) event.preventDefault();
    };
    canvas.addEventListener("touchmove", keepPinch, {passive: false});

    const turnWheel = (/** @type {WheelEvent} */ event) => {
        if (camera.zoom === 1 && event.deltaY > 0 && !event.ctrlKey) return; // the page may scroll instead
        event.preventDefault();
        zoom(Math.exp(-clamp(event.deltaY, -100, 100) / 400), event);
    };
    canvas.addEventListener("wheel", turnWheel, {passive: false});
    canvas.addEventListener("dblclick", (event) => zoom(camera.zoom > 1 ? 0 : 2.5, event));
}

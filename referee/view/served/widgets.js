import {html} from "../page/dom.js";
import {PIECE_SPAN, paintPiece} from "../page/piece_art.js";
import {readTheme} from "../page/theme.js";

/** @import {Attributes, Child} from "../page/dom.js" */
/** @import {Cell} from "../page/types.js" */
/** @import {PlannedPiece} from "./types.js" */

const ICON_PIXELS = 128;
const SIDEWAYS_COST = 2;
/** @type {Record<string, Cell>} */
const ARROWS = {ArrowUp: {x: 0, y: -1}, ArrowRight: {x: 1, y: 0}, ArrowDown: {x: 0, y: 1}, ArrowLeft: {x: -1, y: 0}};

/** @param {Attributes} attributes @param {(event: MouseEvent) => void} press @param {Child[]} children */
export function button(attributes, press, ...children) {
    const element = html("button", {type: "button", ...attributes}, ...children);
    element.addEventListener("click", press);
    return element;
}

/** @param {Pick<PlannedPiece, "kind" | "facing">} piece @param {number} side */
export function pieceIcon({kind, facing}, side) {
    const canvas = html("canvas", {width: ICON_PIXELS, height: ICON_PIXELS});
    const brush = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const size = ICON_PIXELS / PIECE_SPAN;
    brush.setTransform(size, 0, 0, size, ICON_PIXELS / 2, ICON_PIXELS / 2);
    paintPiece(brush, {kind, side, facing}, readTheme());
    return canvas;
}

/**
 * Keeps the keys that `isOwn` picks from the replay's shortcuts.
 * @param {HTMLElement} element @param {(event: KeyboardEvent) => boolean} isOwn
 */
export function keepKeys(element, isOwn) {
    for (const type of /** @type {const} */ (["keydown", "keyup"]))
        element.addEventListener(type, (event) => isOwn(event) && event.stopPropagation());
}

/** @param {Element} element @returns {Cell} */
function middleOf(element) {
    const {x, y, width, height} = element.getBoundingClientRect();
    return {x: x + width / 2, y: y + height / 2};
}

/** The arrow keys go to the nearest button that way, and space presses one. @param {HTMLElement} group */
export function moveFocusByArrows(group) {
    keepKeys(group, ({key}) => key in ARROWS || key === " ");
    group.addEventListener("keydown", (event) => {
        const way = ARROWS[event.key];
        if (!way || !(event.target instanceof Element)) return;
        event.preventDefault();
        const from = middleOf(event.target);
        const ahead = [...group.querySelectorAll("button")].flatMap((element) => {
            const to = middleOf(element);
            const [across, down] = [to.x - from.x, to.y - from.y];
            const along = across * way.x + down * way.y;
            return along > 1 ? [{element, cost: along + SIDEWAYS_COST * Math.abs(across * way.y - down * way.x)}] : [];
        });
        ahead.sort((a, b) => a.cost - b.cost)[0]?.element.focus();
    });
}

/** @import {Theme} from "./types.js" */

/** The style sheet's colours, for drawing on the canvas. @returns {Theme} */
export function readTheme() {
    const style = getComputedStyle(document.documentElement);
    const colour = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`).trim();
    const [first, second, neither] = ["0", "1", "none"].map((side) => ({
        main: colour(`side-${side}`),
        light: colour(`side-${side}-light`),
        dark: colour(`side-${side}-dark`),
        text: colour(`side-${side}-text`),
    }));
    return {
        floor: colour("floor"),
        line: colour("floor-line"),
        wall: colour("wall"),
        wallEdge: colour("wall-edge"),
        ink: colour("ink"),
        faint: colour("faint"),
        paper: colour("card"),
        alarm: colour("alarm"),
        side: (side) => [first, second][side] ?? neither,
    };
}

/** Black or white, whichever can be read on `background`. @param {string} background #rrggbb */
export function inkOn(background) {
    const [red, green, blue] = [1, 3, 5].map((at) => parseInt(background.slice(at, at + 2), 16));
    return 0.3 * red + 0.6 * green + 0.1 * blue > 128 ? "#14181f" : "#ffffff";
}

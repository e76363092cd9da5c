// The buttons, the slider and the keys.

import {MESSAGES} from "./board.js";
import {byId, clamp, html, sideClass} from "./dom.js";
import {stepInWords} from "./film.js";
import {landmarksOf, spanInWords} from "./landmarks.js";
import {followScrubbing} from "./scrubbing.js";
import {render, sketch} from "./sketch.js";

/** @import {Board} from "./board.js" */
/** @import {Playhead} from "./playhead.js" */
/** @import {Film} from "./types.js" */
/** @typedef {Record<string, () => void>} KeyActions */

const LEAP = 10;
const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32];
const LONGEST_SLOW_FILM = 150; // in frames
const THUMB_RADIUS = 8; // of the slider, in CSS pixels

/** @param {Film} film @param {Playhead} playhead @returns {KeyActions} */
function setUpSpeed(film, playhead) {
    const choice = /** @type {HTMLSelectElement} */ (byId("speed"));
    choice.append(...SPEEDS.map((speed) => html("option", {value: speed}, `${speed}×`)));
    const choose = (/** @type {number} */ index) => {
        choice.selectedIndex = clamp(index, 0, SPEEDS.length - 1);
        playhead.speed = SPEEDS[choice.selectedIndex];
    };
    choose(SPEEDS.indexOf(film.summaries.length > LONGEST_SLOW_FILM ? 4 : 1));
    choice.addEventListener("change", () => choose(choice.selectedIndex));
    const faster = () => choose(choice.selectedIndex + 1);
    return {"+": faster, "=": faster, "-": () => choose(choice.selectedIndex - 1)};
}

/** Returns the indices of the marked frames. @param {Film} film @param {Playhead} playhead */
function showBookmarks(film, playhead) {
    const landmarks = landmarksOf(film);
    const percent = (/** @type {number} */ frames) => `${(100 * frames) / Math.max(1, playhead.last)}%`;
    byId("bookmarks").replaceChildren(
        ...landmarks.map((landmark) => {
            const {first, last, side, text} = landmark;
            const label = `${spanInWords(landmark, film)}: ${text}`;
            const tick = html("button", {
                class: side < 0 ? "flag" : `skips ${sideClass(side)}`,
                title: label,
                "aria-label": label,
                style: `left: ${percent(first)}; --span: ${percent(last - first)}`,
            });
            tick.addEventListener("click", () => playhead.seek(first));
            return tick;
        }),
    );
    return landmarks.map(({first}) => first);
}

/** @param {Film} film @param {Playhead} playhead @returns {KeyActions} */
function setUpBookmarks(film, playhead) {
    /** @type {number[]} */
    let marked = [];
    playhead.onFilm(() => (marked = showBookmarks(film, playhead)));
    return {
        n: () => playhead.seek(marked.find((index) => index > playhead.index) ?? playhead.index),
        p: () => playhead.seek(marked.findLast((index) => index < playhead.index) ?? playhead.index),
    };
}

/** @param {Film} film @param {Playhead} playhead @returns {KeyActions} */
function setUpTransport(film, playhead) {
    const slider = /** @type {HTMLInputElement} */ (byId("scrub"));
    let lastOfStage = new Map();
    playhead.onFilm(() => {
        slider.max = String(playhead.last);
        lastOfStage = new Map(film.summaries.map(({shownStep: {name, number}}) => [name, number]));
        // The slider would shift under a drag if the words beside it changed their width.
        const longest = Math.max(...[...lastOfStage].map(([name, last]) => `${name} ${last} / ${last}`.length));
        byId("position").style.setProperty("--letters", String(longest));
    });
    slider.addEventListener("input", () => playhead.seek(slider.valueAsNumber));
    followScrubbing(byId("timeline"), THUMB_RADIUS, (share) => playhead.seek(Math.round(share * playhead.last)));
    playhead.addEventListener("frame", () => {
        const summary = film.summaries[playhead.index];
        const {name, number} = summary.shownStep;
        slider.valueAsNumber = playhead.index;
        slider.setAttribute("aria-valuetext", stepInWords(summary));
        render(byId("position"), [`${name} `, sketch("b", {}, String(number)), ` / ${lastOfStage.get(name)}`]);
    });
    playhead.addEventListener("state", () =>
        byId("play").setAttribute("aria-label", playhead.playing ? "Pause" : "Play"),
    );

    const buttons = {
        first: () => playhead.seek(0),
        previous: () => playhead.seek(playhead.index - 1),
        play: () => playhead.playOrPause(),
        next: () => playhead.stepForward(),
        last: () => playhead.seek(playhead.last),
    };
    for (const [id, action] of Object.entries(buttons)) byId(id).addEventListener("click", action);
    const leapBack = () => playhead.seek(playhead.index - LEAP);
    const leapForward = () => playhead.seek(playhead.index + LEAP);
    return {
        " ": buttons.play,
        ArrowLeft: buttons.previous,
        h: buttons.previous,
        ArrowRight: buttons.next,
        l: buttons.next,
        ShiftArrowLeft: leapBack,
        PageUp: leapBack,
        ShiftArrowRight: leapForward,
        PageDown: leapForward,
        Home: buttons.first,
        g: buttons.first,
        End: buttons.last,
        G: buttons.last,
    };
}

/**
 * The keys 1 to 9 press the overlays' buttons.
 * @param {Film} film @param {Board} board @returns {KeyActions}
 */
function setUpOverlays(film, board) {
    const names = [...film.overlays.keys(), ...(film.hasMessages ? [MESSAGES] : [])];
    return Object.fromEntries(
        names.map((name, index) => {
            const button = html(
                "button",
                {"aria-pressed": String(board.shown.has(name)), title: `${name} (${index + 1})`},
                name,
            );
            button.addEventListener("click", () => {
                if (!board.shown.delete(name)) board.shown.add(name);
                button.setAttribute("aria-pressed", String(board.shown.has(name)));
                board.draw();
            });
            byId("overlays").append(button);
            return [String(index + 1), () => button.click()];
        }),
    );
}

/** @returns {KeyActions} */
function setUpHelp() {
    const dialog = /** @type {HTMLDialogElement} */ (byId("help"));
    const toggle = () => (dialog.open ? dialog.close() : dialog.showModal());
    byId("open-help").addEventListener("click", toggle);
    dialog.addEventListener("click", toggle);
    return {"?": toggle};
}

/** @param {Film} film @param {Playhead} playhead @param {Board} board */
export function setUpControls(film, playhead, board) {
    const actions = new Map(
        Object.entries({
            ...setUpTransport(film, playhead),
            ...setUpSpeed(film, playhead),
            ...setUpBookmarks(film, playhead),
            ...setUpOverlays(film, board),
            ...setUpHelp(),
        }),
    );
    addEventListener("keydown", (event) => {
        const action = (event.shiftKey && actions.get(`Shift${event.key}`)) || actions.get(event.key);
        if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
        event.preventDefault();
        action();
    });
    // Space would otherwise also press the button that was clicked last. Enter still does.
    addEventListener("keyup", (event) => {
        if (event.key === " ") event.preventDefault();
    });
}

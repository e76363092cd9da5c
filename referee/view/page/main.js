import {followAddress} from "./address.js";
import {Board} from "./board.js";
import {showBriefing} from "./briefing.js";
import {Chart} from "./chart.js";
import {setUpControls} from "./controls.js";
import {byId} from "./dom.js";
import {openFilm} from "./film.js";
import {Inspector} from "./inspector.js";
import {showKey} from "./key.js";
import {Panels, contentsOf} from "./panels.js";
import {Playhead} from "./playhead.js";
import {render} from "./sketch.js";
import {showTable} from "./table.js";

/** @import {Film} from "./types.js" */

const PANORAMA = 3.2; // times as wide as tall

/** @param {Film} film */
function introduce(film) {
    document.title = `${film.title} · Petri`;
    byId("title").textContent = byId("title").title = film.title;
    const {grid} = film.frame(0);
    byId("stage").dataset.shows = grid ? "grid" : "table";
    // On a narrow screen the picture is as tall as its shape needs.
    if (grid && !grid.hex) byId("stage").style.setProperty("--shape", String(grid.width / grid.height));
    if (film.summaries.every(({reports}) => reports.length === 0)) {
        byId("story").before(byId("charts"));
        document.body.classList.add("no-answers");
        document.body.classList.toggle("panorama", grid !== null && !grid.hex && grid.width > PANORAMA * grid.height);
    }
    showBriefing(film);
    showKey(film);
}

/** @param {Film} film */
function watch(film) {
    const playhead = new Playhead(film.summaries.length - 1);
    const board = new Board(/** @type {HTMLCanvasElement} */ (byId("board")), film);
    const inspector = new Inspector(board, film);
    const panels = new Panels(film, (cell) => board.focusOn(cell));
    /** @type {Chart[]} */
    let charts = [];
    playhead.onFilm(() => {
        charts = film.charts.map((plots) => new Chart(plots, playhead));
        byId("charts").replaceChildren(...charts.map(({element}) => element));
        byId("ending").textContent = byId("ending").title = film.ending;
        panels.contents = contentsOf(film);
    });

    playhead.addEventListener("draw", () => {
        const {index, playing, shownProgress: progress} = playhead;
        const {grid, events} = film.frame(index);
        const before = index > 0 && progress < 1 ? film.frame(index - 1).grid : null;
        if (grid) board.show({grid, before, events, progress, playing});
    });
    playhead.addEventListener("frame", () => {
        const {index} = playhead;
        const frame = film.frame(index);
        if (frame.table) showTable(byId("table"), frame.table, index > 0 ? film.frame(index - 1).table : null);
        render(byId("caption"), [frame.caption]);
        byId("ending").classList.toggle("reached", index === playhead.last);
        panels.show(frame);
        for (const chart of charts) chart.moveCursor();
        inspector.refresh();
    });
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
        board.changeTheme();
        showKey(film);
    });
    setUpControls(film, playhead, board);
    followAddress(film, playhead);
    return {film, playhead, board};
}

const embeddedFilm = openFilm(JSON.parse(byId("film").textContent ?? ""));
introduce(embeddedFilm);
// The served page builds on these.
export const viewer = watch(embeddedFilm);

// A short game with a collision (turn 1), a harvest and marks (2), a spore and a skipped command (3), the death of
// a subtree (4), and markup from a bot and a forfeit (5); and ways to look at its page in either browser.

import {readFileSync, writeFileSync} from "node:fs";
import path from "node:path";

import {FIXTURES, folder, petri} from "./harness.js";

export const LOG = path.join(FIXTURES, "skirmish-log.json");
const [COLUMNS, ROWS] = [12, 5];

/** Writes NAME.html, of the game as `edit` leaves its log. */
export function writeEditedPage(name, edit, ...flags) {
    const log = JSON.parse(readFileSync(LOG, "utf8"));
    edit(log);
    writeFileSync(path.join(folder, `${name}.json`), JSON.stringify(log));
    petri("replay", `${name}.json`, "--html", `${name}.html`, ...flags);
}

/** Returns the command of an analyst that counts organs, and marks (1, 0). */
export function countingAnalyst() {
    writeFileSync(
        path.join(folder, "analyst.sh"),
        `
        read size
        while read cells; do
            mine=0
            for _ in $(seq $cells); do read x y type owner rest; [ $owner = -1 ] || mine=$((mine + 2 * owner - 1)); done
            read stock; read stock; read roots
            echo "@value $mine""e-1\n@best grow towards B\n@mark 1 0 100%" >&2
            for _ in $(seq $roots); do echo WAIT; done
        done`,
    );
    return "sh analyst.sh";
}

export const turnOf = (page) => page.evaluate(() => Number(document.querySelector("#position b").textContent));
export const pictureOf = (page) => page.evaluate(() => document.getElementById("board").toDataURL());

/** Where a cell's middle is in the window, found from the painted floor. */
export function pointOf(page, x, y) {
    return page.evaluate(
        ([column, row, columns, rows]) => {
            const canvas = document.getElementById("board");
            const {width, height} = canvas;
            const copy = new OffscreenCanvas(width, height).getContext("2d");
            copy.drawImage(canvas, 0, 0);
            const {data} = copy.getImageData(0, 0, width, height);
            const opaque = (across, down) => data[4 * (down * width + across) + 3] === 255;
            const right = [...Array(width).keys()].findLast((across) => opaque(across, height >> 1)) + 1;
            const bottom = [...Array(height).keys()].findLast((down) => opaque(width >> 1, down)) + 1;
            const size = (bottom - [...Array(bottom).keys()].findLast((down) => !opaque(width >> 1, down)) - 1) / rows;
            const box = canvas.getBoundingClientRect();
            return {
                x: box.left + (right - (columns - column - 0.5) * size) / devicePixelRatio,
                y: box.top + (bottom - (rows - row - 0.5) * size) / devicePixelRatio,
            };
        },
        [x, y, COLUMNS, ROWS],
    );
}

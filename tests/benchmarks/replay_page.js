// Measures the replay page: its size, the time to write it, and the time to draw a turn in Chromium.
// Usage: node tests/benchmarks/replay_page.js [LOG...]
// Without a LOG it plays two games of 100 turns, on the largest official board and on the largest drawn one.

import {statSync, writeFileSync} from "node:fs";
import path from "node:path";

import {folder, launch, petri, withPage} from "../browser/harness.js";

const WRITES = 11;
const PASSES = 5;

/** Two walled-off halves, which the players fill. */
function playLongGame(width, height, roots) {
    const rows = Array.from({length: height}, (_, y) => {
        const half = [...".".repeat(width / 2 - 1), "#"];
        if (y % 4 === 1) half[4] = half[8] = "ABCD"[(y >> 2) % 4];
        // A free cell that nobody can reach keeps the board from ending the game early.
        if (y === height - 1) half.splice(-2, 2, "#", ".");
        const start = y % 8 === 0 && y / 8 < roots;
        return (start ? "X" : ".") + half.slice(1).join("") + half.slice(1).reverse().join("") + (start ? "Y" : ".");
    });
    const name = `${width}x${height}`;
    writeFileSync(
        path.join(folder, `${name}.txt`),
        `${rows.join("\n")}\nstock 0: 200 200 200 200\nstock 1: 200 200 200 200\n`,
    );
    const bot = "dijkstra --debug";
    petri("match", bot, bot, "--map", `${name}.txt`, "--turn-ms=0", "--first-turn-ms=0", "--log", `${name}.json`);
    return `${name}.json`;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function writeTime(log) {
    return median(
        Array.from({length: WRITES}, () => {
            const start = performance.now();
            petri("replay", log, "--html", "page.html");
            return performance.now() - start;
        }),
    );
}

/** Runs in the page. Jumps to every frame in turn, and waits for the layout and for the canvas's pixels. */
async function timeEveryFrame(passes) {
    const slider = document.getElementById("scrub");
    const probe = new OffscreenCanvas(1, 1).getContext("2d", {willReadFrequently: true});
    const times = Array.from({length: Number(slider.max) + 1}, () => []);
    for (let pass = 0; pass < passes; pass++) {
        for (const index of times.keys()) {
            await new Promise(requestAnimationFrame);
            const start = performance.now();
            slider.value = index;
            slider.dispatchEvent(new Event("input"));
            document.body.getBoundingClientRect();
            probe.drawImage(document.getElementById("board"), 0, 0);
            probe.getImageData(0, 0, 1, 1);
            times[index].push(performance.now() - start);
        }
    }
    return times;
}

async function drawTimes(page) {
    // A turn's best pass leaves out what other programs took of the processor.
    const times = (await page.evaluate(timeEveryFrame, PASSES)).map((passes) => Math.min(...passes));
    return `${median(times).toFixed(1)} / ${Math.max(...times).toFixed(1)}`;
}

const browser = await launch();
const given = process.argv.slice(2).map((log) => path.resolve(log));
const results = {};
for (const log of given.length > 0 ? given : [playLongGame(24, 12, 1), playLongGame(30, 14, 2)]) {
    const result = (results[path.basename(log)] = {"write ms": Math.round(writeTime(log))});
    result.kB = Math.round(statSync(path.join(folder, "page.html")).size / 1000);
    await withPage(browser, "page.html", async (page) => {
        result.frames = Number(await page.getAttribute("#scrub", "max")) + 1;
        result["draw ms, median / slowest turn"] = await drawTimes(page);
        await page
            .locator("#overlays [aria-pressed=false]")
            .evaluateAll((buttons) => buttons.forEach((button) => button.click()));
        result["with all overlays"] = await drawTimes(page);
    });
}
await browser.close();
console.table(results);

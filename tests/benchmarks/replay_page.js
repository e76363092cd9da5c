// Measures the replay page: its size, the time to write it, and the time to draw a turn in Chromium.
// Usage: node tests/benchmarks/replay_page.js [LOG...]
// Without a LOG it plays two games of 100 turns, on the largest official board and on the largest drawn one.

import {readFileSync, statSync, writeFileSync} from "node:fs";
import path from "node:path";

import {folder, launch, petri, withPage} from "../browser/harness.js";

const WRITES = 20;
const PASSES = 3;
const FAR_JUMP = 37; // in frames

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

/** The processor time of this process's finished children, in ms. */
function childrenTime() {
    const fields = readFileSync("/proc/self/stat", "utf8").split(") ").at(-1).split(" ");
    return 10 * (Number(fields[13]) + Number(fields[14]));
}

function measureWriting(log) {
    const [wall, processor] = [performance.now(), childrenTime()];
    for (let i = 0; i < WRITES; i++) petri("replay", log, "--html", "page.html");
    return {
        "page, kB": Math.round(statSync(path.join(folder, "page.html")).size / 1000),
        "writing, CPU ms": Math.round((childrenTime() - processor) / WRITES),
        "writing, wall ms": Math.round((performance.now() - wall) / WRITES),
    };
}

/** Runs in the page. Goes to a frame, and waits until the browser has painted it. */
function showFrame(index) {
    Object.assign(document.getElementById("scrub"), {value: index}).dispatchEvent(new Event("input"));
    return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** The main thread's processor time for each frame, which other programs disturb less than the wall clock. */
async function measureDrawing(page, stride) {
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable", {timeDomain: "threadTicks"});
    const clock = async () =>
        1000 * (await session.send("Performance.getMetrics")).metrics.find(({name}) => name === "ThreadTime").value;
    const count = Number(await page.getAttribute("#scrub", "max")) + 1;
    const times = new Map();
    for (let i = 0, before = await clock(); i < PASSES * count; i++) {
        const index = (i * stride) % count;
        await page.evaluate(showFrame, index);
        const now = await clock();
        times.set(index, [...(times.get(index) ?? []), now - before]);
        before = now;
    }
    await session.detach();
    const typical = [...times.values()].map(median);
    return `median ${median(typical).toFixed(1)}, slowest ${Math.max(...typical).toFixed(1)}`;
}

const browser = await launch();
const given = process.argv.slice(2).map((log) => path.resolve(log));
for (const log of given.length > 0 ? given : [playLongGame(24, 12, 1), playLongGame(30, 14, 2)]) {
    const result = measureWriting(log);
    await withPage(browser, "page.html", async (page) => {
        result["a step, CPU ms"] = await measureDrawing(page, 1);
        result["a far jump, CPU ms"] = await measureDrawing(page, FAR_JUMP);
        await page
            .locator("#overlays [aria-pressed=false]")
            .evaluateAll((buttons) => buttons.forEach((button) => button.click()));
        result["a step with all overlays, CPU ms"] = await measureDrawing(page, 1);
    });
    console.log(path.basename(log), result);
}
await browser.close();

// A browser and a `petri serve` for the file that imports this, and ways to use the served pages.

import assert from "node:assert/strict";
import {readFileSync} from "node:fs";
import path from "node:path";
import {after} from "node:test";

import {LAPTOP, folder, launch, serve} from "./harness.js";

export const NO_CLOCK = ["--turn-ms=0", "--first-turn-ms=0"];
const PATIENCE_MS = 300_000;

export const browser = await launch();
let server = await serve();
export const {home} = server;
after(() => Promise.all([server.stop(), browser.close()]));

export async function restartServer() {
    await server.stop();
    server = await serve(new URL(home).port);
}

/** Fails if a page throws, opens a dialog, or asks another server for anything. */
export async function fromHome(use, options = {}) {
    const context = await browser.newContext({viewport: LAPTOP, ...options});
    context.setDefaultTimeout(PATIENCE_MS);
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
    context.on("request", (request) => request.url().startsWith(home) || faults.push(request.url()));
    try {
        const page = await context.newPage();
        await page.goto(home);
        await use(page);
        assert.deepEqual(faults, []);
    } finally {
        await context.close();
    }
}

/** Until the server has answered all that the card asked about this turn. */
export async function awaitTurn(page, turn) {
    await page.waitForSelector(`#move-card[aria-busy="false"] h2:text-is("Your move on turn ${turn}")`);
}

export async function beginGame(page, {seat = "0", league = "5", level = "2"} = {}) {
    for (const [name, value] of Object.entries({seat, league, level})) await page.selectOption(`[name=${name}]`, value);
    await page.fill("#new-game [name=seed]", "3");
    await page.click("#new-game button");
    await awaitTurn(page, 1);
}

export async function middleOf(page, x, y) {
    const box = await page.getByLabel(`Grow on (${x}, ${y})`).boundingBox();
    return [box.x + box.width / 2, box.y + box.height / 2];
}

export async function awaitOrders(page, commands) {
    await page.waitForFunction((text) => document.getElementById("typed").value === text, commands);
    await page.waitForSelector('#move-card[aria-busy="false"]');
}

export async function savedLog(page) {
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
    const file = path.join(folder, ".saved", download.suggestedFilename());
    await download.saveAs(file);
    return {file, ...JSON.parse(readFileSync(file, "utf8"))};
}

// Finding a game on the home page of `petri serve`.

import assert from "node:assert/strict";
import {copyFileSync, mkdirSync, readFileSync, writeFileSync} from "node:fs";
import path from "node:path";
import {test} from "node:test";

import {PHONE, folder, overflowOf, petri} from "./harness.js";
import {NO_CLOCK, fromHome, home} from "./served.js";

/** Writes the log of a game between two built-in bots under other names, and returns its result. */
function logGame(file, bots, names, seed) {
    const result = JSON.parse(petri("match", ...bots, `--seed=${seed}`, `--log=${file}`, "--json", ...NO_CLOCK));
    const log = JSON.parse(readFileSync(path.join(folder, file), "utf8"));
    writeFileSync(path.join(folder, file), JSON.stringify({...log, names}));
    return result;
}

const first = logGame("a.json", ["dijkstra", "wait"], ["v1", "v3"], 7);
logGame("b.json", ["wait", "dijkstra"], ["v1", "v3"], 77);
logGame("c.json", ["dijkstra", "wait"], ["v10", "v3"], -7);
logGame("d.json", ["dijkstra", "wait"], ["v10", "v1"], 7);

async function submit(page) {
    await Promise.all([page.waitForEvent("load"), page.click("#games button")]);
    await page.waitForSelector("[data-hurry]", {state: "detached"});
    return (await page.locator("#game-list [data-heading=file]").allTextContents()).sort().join(" ");
}

async function find(page, words) {
    await page.goto(home);
    await page.getByLabel("Find games").fill(words);
    return submit(page);
}

test("a result in a search is that of the bot named before it", () =>
    fromHome(async (page) => {
        for (const [words, files] of [
            ["v3 lost", "a.json c.json"],
            ["v1 won", "a.json"],
            ["V1 LOST", "b.json d.json"],
            ["v1 lost to v10", "d.json"],
            ["v10 beat v3", "c.json"],
            ["against v10", "c.json d.json"],
            ["seed 7", "a.json d.json"],
            ["b.json", "b.json"],
            ["v10 lost", ""],
        ])
            assert.equal(await find(page, words), files, words);
        assert.match(await page.innerText("#game-list"), /No log fits/);
    }));

test("the menus show how a search was read, and narrow it by opponent and seed", () =>
    fromHome(async (page) => {
        await find(page, "v3 lost");
        assert.deepEqual([await page.inputValue("[name=bot]"), await page.inputValue("[name=result]")], ["v3", "lost"]);
        await page.selectOption("[name=opponent]", "v10");
        assert.equal(await submit(page), "c.json");
        await page.selectOption("[name=opponent]", "");
        await page.fill("#games [name=seed]", "7");
        assert.equal(await submit(page), "a.json");
        await page.fill("#games [name=seed]", "seven");
        assert.equal(await submit(page), "");
        assert.match(await page.innerText("#game-list"), /'seven' is not/);
    }));

test("a game is listed with its score, its ending and its seed, and fits a phone", () =>
    fromHome(async (page) => {
        await find(page, "a.json");
        const cells = await page.locator("#game-list td").allTextContents();
        assert.deepEqual(
            cells.slice(0, 6).map((text) => text.replaceAll("\u00a0", " ")),
            ["v1 against v3", "v1 won", first.scores.join(" to "), "wipe-out", String(first.turns), "7"],
        );
        assert.equal((await overflowOf(page))[0], 0);
    }, PHONE));

test("a list says when it is only a part, and its next page keeps the search", () =>
    fromHome(async (page) => {
        mkdirSync(path.join(folder, "copies"));
        for (let copy = 0; copy < 55; copy++)
            copyFileSync(path.join(folder, "a.json"), path.join(folder, `copies/${copy}.json`));
        await page.waitForSelector("text=1 to 50 of 59 games");
        await find(page, "v1 won");
        await page.getByRole("link", {name: "older"}).first().click();
        await page.waitForSelector("text=51 to 56 of 56 games");
    }));

test("a list says how many games of a run have no log", () =>
    fromHome(async (page) => {
        petri("tournament", "dijkstra", "wait", "--pairs=40", "--league=1", "--out=run", "-q", ...NO_CLOCK);
        await page.waitForSelector("#bots tr:has-text('dijkstra'):has-text('80')");
        await find(page, "wait lost");
        const [, listed, lacking] = /(\d+) games.*lacks (\d+) more games/s.exec(await page.innerText("#game-list"));
        assert.equal(Number(listed) + Number(lacking), 80);
    }));

// The tournament's page in Chromium.

import assert from "node:assert/strict";
import {writeFileSync} from "node:fs";
import path from "node:path";
import {after, test} from "node:test";
import {fileURLToPath} from "node:url";

import {folder, launch, overflowOf, petri, withPage} from "./harness.js";

const HOSTILE_NAME = "<img src=x>";
const LOOSE_CLOCK = ["--turn-ms=0", "--first-turn-ms=0"];

const browser = await launch();
after(() => browser.close());

test("a duel's page has its charts and breakdowns, and links to a game that plays", async () => {
    const result = JSON.parse(
        petri(
            "tournament",
            "random",
            "random --seed 2",
            "--pairs=30",
            "--sprt=0,5",
            "--json",
            "--out",
            "my #1 run",
            "--html",
            "the duel.html",
            ...LOOSE_CLOCK,
        ),
    );
    const {wins, draws, losses} = result.pairings[0];
    let target = "";
    await withPage(
        browser,
        "the duel.html",
        async (page) => {
            assert.ok((await page.innerText("body")).includes(`+${wins} =${draws} -${losses}`));
            assert.equal(await page.locator("svg .line").count(), 2);
            assert.match(await page.locator(".tiles table").first().innerText(), /player 0/);
            assert.equal((await overflowOf(page))[0], 0);
            target = await page
                .locator("a")
                .first()
                .evaluate((link) => link.href);
        },
        {viewport: {width: 390, height: 800}},
    );
    await withPage(browser, fileURLToPath(target), async (page) => assert.match(await page.title(), /random/));
});

test("three bots get a ranking, and a bot's name stays text", async () => {
    writeFileSync(path.join(folder, HOSTILE_NAME), "#!/bin/sh\necho WAIT\n", {mode: 0o755});
    petri(
        "tournament",
        "dijkstra",
        "wait",
        HOSTILE_NAME,
        "--pairs=2",
        "--league=1",
        "--html=three.html",
        ...LOOSE_CLOCK,
    );
    await withPage(browser, "three.html", async (page) => {
        const names = await page.locator("section", {hasText: "Ranking"}).locator("td:nth-child(2)").allInnerTexts();
        assert.deepEqual(names, ["dijkstra", "wait", HOSTILE_NAME]);
        assert.equal(await page.locator("img").count(), 0);
    });
});

// Each kind of page works in Firefox too. The other tests hold the details, in Chromium.

import assert from "node:assert/strict";
import path from "node:path";
import {after, test} from "node:test";
import {pathToFileURL} from "node:url";

import {LAPTOP, ROOT, folder, launchFirefox, overflowOf, petri, serve} from "./harness.js";
import {LOG, countingAnalyst, pictureOf, pointOf, turnOf} from "./skirmish.js";

const browser = await launchFirefox();
after(() => browser.close());

const textOf = (page, selector) => page.$eval(selector, (node) => node.innerText);

async function inFirefox(file, use) {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await page.setViewport(LAPTOP);
    await page.goto(pathToFileURL(path.join(folder, file)).href);
    await use(page);
    assert.deepEqual(faults, []);
    await page.close();
}

test("a game is drawn, stepped, inspected and played to its end, and fits each window", () => {
    petri("replay", LOG, "--analyst", countingAnalyst(), "--html", "game.html", "-q");
    return inFirefox("game.html", async (page) => {
        const start = await pictureOf(page);
        await page.click("#bookmarks .skips");
        assert.equal(await turnOf(page), 3);
        assert.ok((await pictureOf(page)) !== start);
        assert.match(await textOf(page, "#side-0"), /skipped: \(4, 4\) is a wall.*grow towards B/s);
        const {x, y} = await pointOf(page, 8, 2);
        await page.mouse.move(x, y);
        assert.match(await textOf(page, "#tooltip"), /\(8, 2\) BASIC/);
        await page.keyboard.press(" ");
        await page.waitForSelector("#ending.reached");
        assert.deepEqual(await overflowOf(page), [0, 0]);
        for (const width of [900, 390]) {
            await page.setViewport({width, height: 700});
            assert.equal((await overflowOf(page))[0], 0);
        }
    });
});

for (const name of ["immune/skirmish", "lobby/snowflake", "octopus/chain-reaction", "blizzard/foothills"]) {
    test(`${name} shows its answers, and its picture changes`, () => {
        petri("scenario", path.join(ROOT, "maps", `${name}.json`), "--html", "puzzle.html");
        return inFirefox("puzzle.html", async (page) => {
            const shown = async () => (await pictureOf(page)) + (await textOf(page, "#table"));
            const start = await shown();
            await page.keyboard.press("End");
            assert.ok((await shown()) !== start);
            assert.match(await textOf(page, "#parts"), /Part 1\s+\d+.*Part 2\s+\w+/s);
            assert.deepEqual(await overflowOf(page), [0, 0]);
        });
    });
}

test("a lost game opens from a tournament's page", () => {
    petri("tournament", "wait", "dijkstra", "--pairs=1", "--turn-ms=0", "--first-turn-ms=0", "--html=duel.html");
    return inFirefox("duel.html", async (page) => {
        await Promise.all([page.waitForNavigation(), page.click("details a")]);
        await page.waitForSelector("#position b");
        assert.match(await page.title(), /wait against dijkstra/);
    });
});

test("a move can be picked and played in a served game", async (context) => {
    const {home, stop} = await serve();
    context.after(stop);
    const page = await browser.newPage();
    page.setDefaultTimeout(300_000);
    await page.setViewport(LAPTOP);
    await page.goto(home);
    await page.type("[name=seed]", "3");
    await Promise.all([page.waitForNavigation(), page.click("#new-game button")]);
    await page.waitForSelector('[data-move="best"]');
    await page.click('[aria-label="Grow on (2, 3)"]');
    await (await page.waitForSelector('[aria-label="SPORER east"]')).click();
    await page.click("#play-move");
    await page.waitForSelector('#scrub[max="1"]');
    assert.match(await page.$eval("#events", (list) => list.textContent), /P0 grows SPORER/);
    await page.close();
});

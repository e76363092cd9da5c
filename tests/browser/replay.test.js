// The page of a short game with a collision (turn 1), a harvest and marks (2), a spore and a skipped command (3),
// the death of a subtree (4), and markup from a bot and a forfeit (5).

import assert from "node:assert/strict";
import {readFileSync, writeFileSync} from "node:fs";
import path from "node:path";
import {after, test} from "node:test";

import {FIXTURES, folder, launch, overflowOf, petri, withPage} from "./harness.js";

const browser = await launch();
after(() => browser.close());

const LOG = path.join(FIXTURES, "skirmish-log.json");
const [COLUMNS, ROWS] = [12, 5];
petri("replay", LOG, "--html", "game.html");

const turnOf = async (page) => Number(await page.textContent("#position b"));
const pictureOf = (page) => page.evaluate(() => document.getElementById("board").toDataURL());

/** Where a cell's middle is in the window, found from the painted floor. */
function pointOf(page, x, y) {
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

async function cellPicture(page, point) {
    const clip = {x: point.x - 12, y: point.y - 12, width: 24, height: 24};
    return page.evaluate(({x, y, width, height}) => {
        const canvas = document.getElementById("board");
        const box = canvas.getBoundingClientRect();
        const copy = new OffscreenCanvas(width, height).getContext("2d");
        copy.drawImage(canvas, Math.round(box.left - x), Math.round(box.top - y));
        return copy.getImageData(0, 0, width, height).data.join();
    }, clip);
}

test("keys, buttons, the slider and the charts all move the turn, and the address follows", () =>
    withPage(browser, "game.html#turn=2", async (page) => {
        assert.equal(await turnOf(page), 2);
        for (const [key, turn] of [
            ["ArrowRight", 3],
            ["ArrowLeft", 2],
            ["End", 5],
            ["ArrowRight", 5],
            ["Home", 0],
            ["ArrowLeft", 0],
            ["n", 3],
            ["n", 4],
            ["Shift+ArrowLeft", 0],
        ]) {
            await page.keyboard.press(key);
            assert.equal(await turnOf(page), turn, key);
        }
        await page.click("#next");
        assert.equal(await turnOf(page), 1);
        for (const [selector, share, turn] of [
            ["#scrub", 0.6, 3],
            ["[data-chart=organs] .plot", 0.8, 4],
        ]) {
            const {x, y, width, height} = await page.locator(selector).boundingBox();
            await page.mouse.click(x + width * share, y + height / 2);
            assert.equal(await turnOf(page), turn);
            assert.match(page.url(), new RegExp(`#turn=${turn}$`));
        }
        await page.evaluate(() => (location.hash = "#turn=999"));
        await page.waitForURL(/#turn=5$/);
    }));

test("play runs to the end at the chosen speed, and stops there", () =>
    withPage(browser, "game.html", async (page) => {
        await page.keyboard.press("+");
        assert.equal(await page.inputValue("#speed"), "2");
        await page.selectOption("#speed", "8");
        await page.keyboard.press(" ");
        await page.waitForURL(/#turn=5$/);
        await page.waitForSelector("#play[aria-label=Play]");
        assert.match(await page.textContent("#ending"), /blue \(player 0\) wins 11 to -1/);
    }));

test("a step is animated, and comes to rest on the picture that a jump shows", () =>
    withPage(browser, "game.html#turn=4", async (page) => {
        const atRest = await pictureOf(page);
        await page.clock.install();
        await page.clock.pauseAt(Date.now() + 60_000);
        await page.keyboard.press("ArrowLeft");
        await page.keyboard.press("ArrowRight");
        const pictures = new Set([atRest]);
        for (let i = 0; i < 3; i++) {
            await page.clock.runFor(130);
            pictures.add(await pictureOf(page));
        }
        assert.equal(pictures.size, 4);
        await page.clock.runFor(1000);
        assert.ok((await pictureOf(page)) === atRest);
    }));

test("repainting only what changed leaves the picture that a fresh page draws", async () => {
    petri("match", "dijkstra", "dijkstra", "--seed=2", "--turn-ms=0", "--first-turn-ms=0", "--html=long.html");
    await withPage(browser, "long.html#turn=10", async (page) => {
        await page.evaluate(() => {
            for (let turn = 11; turn <= 25; turn++) {
                Object.assign(document.getElementById("scrub"), {value: turn}).dispatchEvent(new Event("input"));
            }
        });
        const stepped = await pictureOf(page);
        await page.reload();
        assert.equal(await turnOf(page), 25);
        assert.ok((await pictureOf(page)) === stepped);
    });
});

test("zooming keeps the cell under the pointer, and dragging pans", () =>
    withPage(
        browser,
        "game.html",
        async (page) => {
            const [{x, y}, whole] = [await pointOf(page, 8, 2), await pictureOf(page)];
            await page.mouse.dblclick(x, y);
            assert.match(await page.innerText("#tooltip"), /^\(8, 2\)/);
            const zoomed = await pictureOf(page);
            await page.mouse.down();
            await page.mouse.move(x + 150, y);
            await page.mouse.up();
            assert.match(await page.innerText("#tooltip"), /^\(8, 2\)/);
            assert.ok((await pictureOf(page)) !== zoomed);
            await page.mouse.dblclick(x, y);
            await page.mouse.move(0, 0);
            assert.ok((await pictureOf(page)) === whole);
        },
        {viewport: {width: 900, height: 500}},
    ));

test("a turn shows stocks, income, commands, reasons, stderr, time and events", () =>
    withPage(browser, "game.html#turn=2", async (page) => {
        assert.equal(await page.textContent("#side-0 [data-counter=A]"), "A9+1");
        assert.equal(await page.textContent("#side-0 .time"), "2.3 ms");
        assert.equal(await page.textContent("#side-0 pre"), "heading for A\n");
        assert.equal(await page.textContent("#side-1 .commands"), "GROW 2 10 1 SPORER W");
        await page.keyboard.press("ArrowRight");
        assert.equal(await page.textContent("#side-0 .skipped .problem"), "skipped: (4, 4) is a wall");
        assert.match(await page.textContent("#events"), /P1 spores ROOT 19 at \(3,\s1\)/);
        assert.deepEqual(
            await page.locator(".chart").evaluateAll((charts) => charts.map(({dataset}) => dataset.chart)),
            ["organs", "stock", "ms a turn"],
        );
        await page.selectOption("[data-chart=stock] select", "stock B");
        assert.deepEqual(await page.locator("[data-chart=stock] .reading b").allTextContents(), ["9", "7"]);
    }));

test("hovering names an organ, and veils all but what would die with it", () =>
    withPage(browser, "game.html#turn=3", async (page) => {
        const [organ, descendant, ancestor] = [
            await pointOf(page, 8, 2),
            await pointOf(page, 5, 2),
            await pointOf(page, 10, 2),
        ];
        const middleOf = async (point) => (await cellPicture(page, point)).split(",").slice(1200, 1204).join();
        const before = [await middleOf(descendant), await middleOf(ancestor)];
        await page.mouse.move(organ.x, organ.y);
        assert.match(
            await page.innerText("#tooltip"),
            /\(8, 2\) BASIC\s+P1 orange\s+id 6, parent 4.*\s+4 more would die with it/,
        );
        assert.equal(await middleOf(descendant), before[0]);
        assert.notEqual(await middleOf(ancestor), before[1]);
        await page.keyboard.press("ArrowRight");
        assert.match(await page.innerText("#tooltip"), /died on this turn/);
        await page.mouse.move(0, 0);
        assert.ok(await page.isHidden("#tooltip"));
    }));

test("an overlay is drawn while it is on, and a bot's marks start on", () =>
    withPage(browser, "game.html#turn=2", async (page) => {
        const plain = await pictureOf(page);
        for (const [name, on] of [
            ["Distances", "false"],
            ["Reaches first", "false"],
            ["P0's marks", "true"],
        ]) {
            const button = page.locator("#overlays button", {hasText: name});
            assert.equal(await button.getAttribute("aria-pressed"), on);
            await button.dispatchEvent("click");
            assert.ok((await pictureOf(page)) !== plain, name);
            await button.dispatchEvent("click");
            assert.ok((await pictureOf(page)) === plain, name);
        }
        const {x, y} = await pointOf(page, 1, 0);
        await page.mouse.move(x, y);
        assert.match(
            await page.innerText("#tooltip"),
            /protein A\s+Distances: 1\s+Distances: 5\s+Reaches first\s+P0's marks: food/,
        );
    }));

test("markup in a name, a message or stderr stays text", async () => {
    const name = "</script><b id=planted>/*FILM*/ $& <!--<script>";
    const log = JSON.parse(readFileSync(LOG, "utf8"));
    writeFileSync(path.join(folder, "named.json"), JSON.stringify({...log, names: [name, "x".repeat(500)]}));
    petri("replay", "named.json", "--html", "named.html");
    await withPage(browser, "named.html#turn=5", async (page) => {
        assert.equal(await page.textContent("#side-0 h2"), `P0 ${name}`);
        assert.match(await page.textContent("#side-0 code"), /^WAIT <\/script><img src=x/);
        assert.match(await page.textContent("#side-0 pre"), /^<\/script><img src=x/);
        assert.equal(await page.locator("#planted, img").count(), 0);
        assert.deepEqual(await overflowOf(page), [0, 0]);
    });
});

test("it fits a laptop without scrolling, and follows the dark setting", () =>
    withPage(browser, "game.html#turn=4", async (page) => {
        assert.deepEqual(await overflowOf(page), [0, 0]);
        const point = await pointOf(page, 6, 0);
        const redness = async () => Number((await cellPicture(page, point)).split(",")[0]);
        assert.ok((await redness()) > 200);
        await page.emulateMedia({colorScheme: "dark"});
        await page.evaluate(
            () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
        );
        assert.ok((await redness()) < 60);
    }));

test("on a phone nothing sticks out, and taps step and inspect", () =>
    withPage(
        browser,
        "game.html#turn=2",
        async (page) => {
            assert.equal((await overflowOf(page))[0], 0);
            await page.tap("#previous");
            const {x, y} = await pointOf(page, 3, 2);
            await page.touchscreen.tap(x, y);
            assert.match(await page.innerText("#tooltip"), /\(3, 2\) wall/);
        },
        {viewport: {width: 360, height: 740}, hasTouch: true, isMobile: true, deviceScaleFactor: 2},
    ));

test("an analysis adds a curve, its swings and its advice", async () => {
    writeFileSync(
        path.join(folder, "analyst.sh"),
        `
        read size
        while read cells; do
            mine=0
            for _ in $(seq $cells); do read x y type owner rest; [ $owner = -1 ] || mine=$((mine + 2 * owner - 1)); done
            read stock; read stock; read roots
            echo "@value $mine""e-1\n@best grow towards B" >&2
            for _ in $(seq $roots); do echo WAIT; done
        done`,
    );
    petri("replay", LOG, "--analyst", "sh analyst.sh", "--html", "analysed.html", "-q");
    await withPage(browser, "analysed.html#turn=4", async (page) => {
        assert.equal(await page.textContent(".chart.balance .reading"), "+0.70");
        assert.match(await page.textContent("#events .bookmark"), /swings to P0, from \+0.10 to \+0.70/);
        assert.equal(await page.textContent("#side-1 .advice code"), "grow towards B");
    });
});

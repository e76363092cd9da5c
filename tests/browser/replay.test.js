// The page of the game in skirmish.js.

import assert from "node:assert/strict";
import {writeFileSync} from "node:fs";
import path from "node:path";
import {after, test} from "node:test";

import {folder, launch, overflowOf, petri, withPage} from "./harness.js";
import {LOG, countingAnalyst, pictureOf, pointOf, turnOf, writeEditedPage} from "./skirmish.js";

const browser = await launch();
after(() => browser.close());

petri("replay", LOG, "--html", "game.html");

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

test("a counter of one is named in the singular", async () => {
    petri("match", "dijkstra", "wait", "--seed=1", "--turn-ms=0", "--first-turn-ms=0", "--html=fresh.html");
    for (const [turn, text] of [
        [0, "1organ"],
        [1, "2organs"],
    ]) {
        await withPage(browser, `fresh.html#turn=${turn}`, async (page) =>
            assert.equal(await page.textContent("#side-0 [data-counter=organs]"), text),
        );
    }
});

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

test("hovering names an organ, and veils all but its parent and what would die with it", () =>
    withPage(browser, "game.html#turn=3", async (page) => {
        const [organ, descendant, parent, ancestor] = [
            await pointOf(page, 8, 2),
            await pointOf(page, 5, 2),
            await pointOf(page, 9, 2),
            await pointOf(page, 10, 2),
        ];
        const middleOf = async (point) => (await cellPicture(page, point)).split(",").slice(1200, 1204).join();
        const before = [await middleOf(descendant), await middleOf(ancestor), await middleOf(parent)];
        await page.mouse.move(organ.x, organ.y);
        assert.match(
            await page.innerText("#tooltip"),
            /\(8, 2\) BASIC\s+P1 orange\s+id 6, parent 4.*\s+4 more would die with it/,
        );
        assert.equal(await middleOf(descendant), before[0]);
        assert.notEqual(await middleOf(ancestor), before[1]);
        assert.equal(await middleOf(parent), before[2]);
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

test("marks from the middle of a long stderr are drawn, and a long one never reads as another", async () => {
    writeFileSync(
        path.join(folder, "talkative.sh"),
        `seq 60000 >&2
        printf '@mark %s\\n' '1 1 -12345678' '2 1 0.123456789' '3 1 harvest-this' '4 1 1234567' >&2
        seq 60000 >&2
        echo WAIT`,
    );
    petri("match", "sh talkative.sh", "wait", "--seed=1", "--first-turn-ms=0", "--html=talkative.html");
    await withPage(browser, "talkative.html", async (page) => {
        const lettered = await page.evaluate(() => {
            const texts = [];
            for (const {prototype} of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D])
                prototype.fillText = (text) => texts.push(text);
            document.getElementById("last").click();
            document.getElementById("previous").click();
            return texts;
        });
        for (const label of ["-1.23e7", "0.12346", "harves…", "1234567"]) assert.ok(lettered.includes(label), label);
        assert.match(await page.textContent("#side-0 pre"), /bytes left out/);
    });
});

test("markup in a name, a message or stderr stays text", async () => {
    const name = "</script><b id=planted>/*FILM*/ $& <!--<script>";
    writeEditedPage("named", (log) => (log.names = [name, "x".repeat(500)]));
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

test("an analysis adds a curve, its swings and its advice", async () => {
    petri("replay", LOG, "--analyst", countingAnalyst(), "--html", "analysed.html", "-q");
    await withPage(browser, "analysed.html#turn=4", async (page) => {
        assert.equal(await page.textContent(".chart.balance .reading"), "+0.70");
        assert.match(await page.textContent("#events .bookmark"), /swings to P0, from \+0.10 to \+0.70/);
        assert.equal(await page.textContent("#side-1 .advice code"), "grow towards B");
    });
});

test("skipped commands are marked under the slider, listed at the start, and told on their turn", async () => {
    writeEditedPage("skips", ({turns}) => {
        for (const turn of [3, 4]) turns[turn].players[0].lines = ["GROW 999 0 0 BASIC"];
    });
    await withPage(browser, "skips.html", async (page) => {
        const words = "turns 3 to 5: P0 blue has 3 commands skipped";
        assert.ok((await page.innerText("#events")).includes(words));
        assert.equal(await page.locator("#bookmarks .skips").count(), 1);
        const [mark, slider] = [await page.getByTitle(words).boundingBox(), await page.locator("#scrub").boundingBox()];
        assert.ok(Math.abs(mark.width / slider.width - 0.4) < 0.02);
        await page.getByTitle(words).click();
        assert.equal(await turnOf(page), 3);
        assert.match(await page.innerText("#events"), /^P0 has 1 command skipped/);
    });
});

test("cards that were revised step by step hold what a fresh page's do", () =>
    withPage(browser, "game.html", async (page) => {
        const stepped = [];
        for (const key of [...Array(5).fill("ArrowRight"), ...Array(5).fill("ArrowLeft")]) {
            await page.keyboard.press(key);
            stepped.push([await turnOf(page), await page.$eval("aside", (aside) => aside.getHTML())]);
        }
        for (const [turn, markup] of stepped) {
            await withPage(browser, `game.html#turn=${turn}`, async (fresh) => {
                const isEqual = (other) => {
                    const parse = (text) => new DOMParser().parseFromString(text, "text/html").body;
                    return parse(document.querySelector("aside").getHTML()).isEqualNode(parse(other));
                };
                assert.ok(await fresh.evaluate(isEqual, markup), `turn ${turn}`);
            });
        }
    }));

test("the board is not left veiled by an event that has gone, nor by a window that was left", () =>
    withPage(browser, "game.html#turn=3", async (page) => {
        const plain = await pictureOf(page);
        await page.hover("#events .spore");
        assert.ok((await pictureOf(page)) !== plain);
        await page.keyboard.press("Home");
        await page.mouse.move(0, 0);
        await page.evaluate(() => (location.hash = "#turn=3"));
        await page.waitForSelector("#events .spore");
        assert.ok((await pictureOf(page)) === plain);

        const {x, y} = await pointOf(page, 8, 2);
        await page.mouse.move(x, y);
        assert.ok((await pictureOf(page)) !== plain);
        await page.evaluate(() => dispatchEvent(new Event("blur")));
        assert.ok((await pictureOf(page)) === plain);
    }));

test("the help draws and explains each trace, overlay and mark on the slider", () =>
    withPage(browser, "game.html", async (page) => {
        await page.keyboard.press("?");
        const help = await page.innerText("#help");
        for (const words of ["frame", "dotted line", "crumb", "Sparks", "red cross", "@mark", "skipped", "must grow"])
            assert.ok(help.includes(words), words);
        await page.waitForFunction(
            () => new Set([...document.querySelectorAll("#traces canvas")].map((art) => art.toDataURL())).size === 5,
        );
    }));

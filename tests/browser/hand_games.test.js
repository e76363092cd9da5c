// Playing by hand in `petri serve`: no work is lost, and what is played or valued is what the page shows.

import assert from "node:assert/strict";
import {readFileSync, readdirSync, rmSync} from "node:fs";
import path from "node:path";
import {beforeEach, test} from "node:test";

import {folder, overflowOf, petri} from "./harness.js";
import {NO_CLOCK, awaitOrders, awaitTurn, beginGame, fromHome, home, restartServer, savedLog} from "./served.js";

const KEPT = path.join(folder, "petri-games");
const HARVEST = "GROW 1 2 3 HARVESTER E";
const BASIC = "GROW 1 2 3 BASIC";

beforeEach(() => rmSync(KEPT, {recursive: true, force: true}));

const keptFiles = () => readdirSync(KEPT).map((name) => path.join(KEPT, name));

/** The person's answers in each game on disk. */
function keptMoves() {
    const movesIn = (file) => JSON.parse(readFileSync(file, "utf8")).turns.map(({players}) => players[0].lines.join());
    return keptFiles().map(movesIn).sort();
}

async function order(page, commands) {
    await page.fill("#typed", commands);
    await page.locator("#typed").blur();
    await awaitOrders(page, commands);
}

/** Plays a move on each turn, from `turn` on. */
async function play(page, turn, ...moves) {
    for (const move of moves) {
        await order(page, move);
        await page.keyboard.press("Enter");
        await awaitTurn(page, ++turn);
    }
}

/** The gauge's number, and the share of its bar that is the user's. */
function gaugeOf(page) {
    return page.$eval(".value-bar", (bar) => [bar.ariaValueNow, bar.style.getPropertyValue("--share")]);
}

test("a move on an earlier turn branches, and the game keeps its later turns", () =>
    fromHome(async (page) => {
        await beginGame(page);
        await play(page, 1, "WAIT a", "WAIT b", "WAIT c");
        assert.equal(await page.textContent("#branching"), "");
        for (const key of ["ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
        await awaitTurn(page, 2);
        assert.match(await page.innerText("#branching"), /starts a new game/);
        await play(page, 2, BASIC);
        assert.match(await page.innerText("#about"), /branches off petri-games.* after turn 1/);
        await play(page, 3, "WAIT d");
        assert.deepEqual(keptMoves(), [
            ["WAIT a", BASIC, "WAIT d"],
            ["WAIT a", "WAIT b", "WAIT c"],
        ]);
        for (const file of keptFiles()) petri("replay", file, "--verify");
    }));

test("a stale tab neither erases turns nor takes them back, and is told that the game has gone on", () =>
    fromHome(async (page) => {
        await beginGame(page);
        await play(page, 1, "WAIT a");
        const stale = await page.context().newPage();
        await stale.goto(page.url());
        await awaitTurn(stale, 2);
        await play(page, 2, "WAIT b", "WAIT c");

        await stale.keyboard.press("u");
        await stale.waitForSelector("#changed:has-text('has gone on')");
        await play(stale, 2, BASIC);
        assert.deepEqual(keptMoves(), [
            ["WAIT a", BASIC],
            ["WAIT a", "WAIT b", "WAIT c"],
        ]);
    }));

test("a game outlives its server, in its open tab and from the home page", () =>
    fromHome(async (page) => {
        await beginGame(page);
        await play(page, 1, HARVEST);
        await restartServer();
        await play(page, 2, "WAIT a");
        await restartServer();
        await page.goto(home);
        assert.match(await page.innerText("#hand-games"), /Your move on turn 3/);
        await page.click("#hand-games a");
        await awaitTurn(page, 3);
        await play(page, 3, "WAIT b");
        assert.deepEqual(keptMoves(), [[HARVEST, "WAIT a", "WAIT b"]]);
    }));

test("Play after a mistyped command plays nothing, and leaves the text to be mended", () =>
    fromHome(async (page) => {
        await beginGame(page);
        for (const earlier of ["", HARVEST]) {
            await order(page, earlier);
            await page.fill("#typed", "GROW 1 2 3 BASIK");
            const [answer] = await Promise.all([page.waitForResponse(/\/play\?/), page.click("#play-move")]);
            assert.equal(answer.status(), 400);
            await awaitOrders(page, "GROW 1 2 3 BASIK");
            assert.match(await page.innerText("#move-card [role=alert]"), /BASIK' is not a command/);
            assert.equal(await page.locator(".order").count(), 0);
            assert.deepEqual(keptMoves(), [[]]);
        }
        await page.fill("#typed", BASIC);
        await page.click("#play-move");
        await awaitTurn(page, 2);
        assert.deepEqual(keptMoves(), [[BASIC]]);
    }));

test("orders are still there after a step back, and after a reload", () =>
    fromHome(async (page) => {
        await beginGame(page);
        await play(page, 1, "WAIT");
        await order(page, HARVEST);
        await page.keyboard.press("ArrowLeft");
        await awaitTurn(page, 1);
        assert.equal(await page.inputValue("#typed"), "");
        for (const comeBack of [() => page.keyboard.press("ArrowRight"), () => page.reload()]) {
            await comeBack();
            await awaitTurn(page, 2);
            assert.equal(await page.innerText(".order code"), HARVEST);
        }
    }));

test("WAIT has the value and the verdict that replay --try gives it", () =>
    fromHome(async (page) => {
        await beginGame(page);
        await page.click("#try-waiting");
        await awaitOrders(page, "WAIT");
        const question = ["replay", keptFiles()[0], "--turn=0", "--seat=0", "--try=WAIT"];
        const [, verdict] = /The move tried is (.*)\./.exec(petri(...question));
        assert.ok((await page.innerText('[data-move="yours"]')).includes(verdict));
        const {tried, best} = JSON.parse(petri(...question, "--json"));
        assert.notEqual(tried.value.toFixed(2), best.value.toFixed(2));
        assert.equal((await gaugeOf(page))[0], tried.value.toFixed(2));
    }));

test("a page whose log was rewritten says so, and values nothing of the new game", () =>
    fromHome(async (page) => {
        petri("match", "wait", "dijkstra", "--seed=3", "--log=game.json", ...NO_CLOCK);
        await page.click("text=wait against dijkstra");
        await page.waitForSelector("#try");
        petri("match", "random", "dijkstra", "--seed=4", "--log=game.json", ...NO_CLOCK);
        await page.click("#try");
        await page.waitForSelector("#move-card [role=alert]:has-text('no longer holds the game')");
        assert.match(await page.innerText("#changed"), /has been rewritten/);
        assert.equal(await page.locator(".move, .target").count(), 0);
        assert.deepEqual(await overflowOf(page), [0, 0]);
        await page.click("#changed button");
        await page.waitForSelector("h1:has-text('random')");
    }));

test("a resigned game is lost, on the bar too, however well it stood", () =>
    fromHome(async (page) => {
        petri("match", "dijkstra", "wait", "--seed=3", "--log=won.json", ...NO_CLOCK);
        await page.click("text=dijkstra against wait");
        await page.click("#try");
        await page.keyboard.press("Shift+ArrowRight");
        await awaitTurn(page, 11);
        await page.click("#play-move");
        await awaitTurn(page, 12);
        assert.ok((await gaugeOf(page))[0] > 0.5);
        await page.click("#resign");
        await page.waitForSelector("text=The game is over");
        assert.deepEqual(await gaugeOf(page), ["-1.00", "0%"]);
        assert.match(petri("replay", (await savedLog(page)).file, "--verify"), /\(player 1\) wins.*player 0 resigned/);
        await page.selectOption('[aria-label="Your seat"]', {index: 1});
        assert.deepEqual(await gaugeOf(page), ["1.00", "100%"]);
    }));

test("a game can be run to its end, from the move that was ordered", () =>
    fromHome(async (page) => {
        await beginGame(page, {level: "1"});
        await order(page, HARVEST);
        await page.route(/play-out/, (route) =>
            page.waitForSelector("text=Playing to the end").then(() => route.continue()),
        );
        await page.click("#play-out");
        await page.waitForSelector("text=The game is over");
        assert.deepEqual(await gaugeOf(page), ["1.00", "100%"]);
        assert.equal(keptMoves()[0][0], HARVEST);
        assert.match(petri("replay", keptFiles()[0], "--verify"), /human \(player 0\) wins/);
    }));

test("a newcomer is told the aim and what a level, a league and a value are, at home and in a game", () =>
    fromHome(async (page) => {
        const PRIMER = /The aim is.*A level is.*A league is.*A value is/s;
        await page.getByText("The aim is").waitFor();
        assert.match(await page.innerText("#primer"), PRIMER);
        await beginGame(page);
        await page.getByRole("button", {name: "How to play"}).click();
        await page.getByText("The aim is").waitFor();
        assert.match(await page.innerText("#help"), PRIMER);
    }));

// The tournament's page in Chromium.

import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import {cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync} from "node:fs";
import path from "node:path";
import {after, test} from "node:test";
import {fileURLToPath} from "node:url";

import {FIXTURES, PHONE, folder, launch, overflowOf, petri, shadowsOf, withPage} from "./harness.js";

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

/** The files that the page's lists of games link to. Fails if a listed game has no link. */
async function listedGames(file) {
    let links = [];
    await withPage(browser, file, async (page) => {
        links = await page
            .locator("details td:first-child")
            .evaluateAll((cells) => cells.map((cell) => cell.querySelector("a")?.href));
    });
    assert.ok(links.length > 0 && links.every((link) => /\.html(#turn=\d+)?$/.test(link)));
    return [...new Set(links.map((link) => fileURLToPath(link)))];
}

test("every game listed from shards is a replay, and there are no more replays than that", async () => {
    for (const shard of [1, 2]) {
        const flags = ["--pairs=40", "--league=1", `--shard=${shard}/2`, `--out=shard${shard}`, ...LOOSE_CLOCK];
        petri("tournament", "wait", "dijkstra", ...flags);
    }
    petri("report", "shard1", "shard2", "--html=pages/merged.html");
    for (const shard of ["shard1", "shard2"]) rmSync(path.join(folder, shard), {recursive: true});
    const games = await listedGames("pages/merged.html");
    assert.ok(games.length > 50 && games.length < 80);
    assert.equal(readdirSync(path.join(folder, "pages/merged-games")).length, games.length);
    await withPage(browser, games.at(-1), async (page) => assert.match(await page.title(), /wait/));
});

test("a run that stores nothing still has replays, and a forfeit's opens at its last turn", async () => {
    writeFileSync(path.join(folder, "brief.sh"), "#!/bin/sh\necho WAIT\necho WAIT\necho oops\ncat >/dev/null\n", {
        mode: 0o755,
    });
    petri("tournament", "wait", "./brief.sh", "--pairs=1", "--html=unstored.html", ...LOOSE_CLOCK);
    const [game] = await listedGames("unstored.html");
    let fragment = "";
    await withPage(browser, "unstored.html", async (page) => {
        fragment = await page
            .locator("details a")
            .first()
            .evaluate((link) => link.hash);
    });
    await withPage(browser, game + fragment, async (page) =>
        assert.match(await page.innerText("#events"), /P1 is out/),
    );
});

test("the games of a folder from 0.1.0 open as replays", async () => {
    cpSync(path.join(FIXTURES, "tournament-with-logs-v1"), path.join(folder, "old"), {recursive: true});
    petri("report", "old", "--html=old.html");
    for (const game of await listedGames("old.html"))
        await withPage(browser, game, async (page) => assert.match(await page.innerText("#ending"), /dijkstra.* wins/));
});

test("a tuning page names its bot, and fits a phone", async () => {
    const [bot, parameters] = ["known_optimum.sh", "parameters-v1.json"].map((name) => path.join(FIXTURES, name));
    petri("tune", bot, parameters, "--pairs=4", "--check-pairs=1", "--html=tuning.html", ...LOOSE_CLOCK);
    const check = async (page) => {
        assert.match(await page.innerText("h1"), /known_optimum/);
        assert.equal((await overflowOf(page))[0], 0);
    };
    await withPage(browser, "tuning.html", check, PHONE);
});

test("on a phone every result is in view beside its heading, and the pairs are explained", async () => {
    petri("tournament", "random", "random --seed 2", "--pairs=8", "--league=1", "--html=phone.html", ...LOOSE_CLOCK);
    const check = async (page) => {
        const results = page.locator("section", {hasText: "Results"});
        assert.match(await results.innerText(), /played twice.*pentanomial/s);
        const headings = await results
            .locator("td")
            .evaluateAll((cells) => cells.map((cell) => getComputedStyle(cell, "::before").content));
        assert.ok(headings.includes('"Elo, with its 95% error"'));
        const cut = await page
            .locator(".table")
            .evaluateAll((tables) => tables.filter((table) => table.scrollWidth > table.clientWidth).length);
        assert.equal(cut, 0);
    };
    await withPage(browser, "phone.html", check, PHONE);
});

test("on a phone a league still tells the user's versions from the yardsticks", async () => {
    petri("league", "add", "random");
    petri("league", "run", "--games=2", ...LOOSE_CLOCK);
    petri("league", "show", "--html=league.html");
    const check = async (page) => assert.match(await page.innerText(".ratings"), /your versions.*built-in yardsticks/s);
    await withPage(browser, "league.html", check, PHONE);
});

test("a league's chart keeps its labels apart and whole, and on a phone a table that scrolls is shaded", async () => {
    const restore = "import sqlite3, sys; sqlite3.connect('league.db').executescript(sys.stdin.read())";
    const input = readFileSync(path.join(FIXTURES, "league-with-levels.sql"));
    execFileSync("python3", ["-c", restore], {cwd: mkdirSync(path.join(folder, "crowded"), {recursive: true}), input});
    petri("league", "show", "--dir=crowded", "--html=crowded.html");
    const checkLabels = async (page) => {
        const chart = await page.locator("figure svg").boundingBox();
        const labels = await page
            .locator("figure text")
            .evaluateAll((texts) => texts.map((text) => [text.textContent, text.getBoundingClientRect().toJSON()]));
        assert.ok(labels.filter(([text]) => text.startsWith("level")).length === 4);
        labels.forEach(([text, a], index) => {
            assert.ok(a.left >= chart.x && a.right <= chart.x + chart.width, text);
            for (const [other, b] of labels.slice(index + 1))
                assert.ok(
                    a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top,
                    `${text}, ${other}`,
                );
        });
    };
    const tableOf = (page) => page.locator("section", {hasText: "Head to head"}).locator(".table");
    await withPage(browser, "crowded.html", async (page) => {
        await checkLabels(page);
        assert.deepEqual(await shadowsOf(tableOf(page)), [false, false]);
    });
    const checkPhone = async (page) => {
        await checkLabels(page);
        assert.deepEqual(await shadowsOf(tableOf(page)), [false, true]);
    };
    await withPage(browser, "crowded.html", checkPhone, PHONE);
});

test("a league's list of losses says when it is only a part", async () => {
    petri("league", "add", "wait", "--dir=idle", "--league=1", ...LOOSE_CLOCK);
    petri("league", "run", "--dir=idle", "--games=80", "-q");
    petri("league", "show", "--dir=idle", "--of=dijkstra", "--html=idle.html");
    await withPage(browser, "idle.html", async (page) => {
        const list = page.locator("details", {hasText: "Games that wait lost"});
        const [, shown, lost] = /(\d+) of its (\d+) losses/.exec(await list.locator("summary").innerText());
        assert.equal(await list.locator("a").count(), Number(shown));
        assert.ok(Number(shown) < Number(lost));
    });
});

// The same page shows the four puzzles.

import assert from "node:assert/strict";
import {readFileSync, writeFileSync} from "node:fs";
import path from "node:path";
import {after, test} from "node:test";

import {PHONE, ROOT, folder, launch, overflowOf, petri, shadowsOf, withPage} from "./harness.js";

const browser = await launch();
after(() => browser.close());

function withScenario(name, fragment, use) {
    petri("scenario", path.join(ROOT, "maps", `${name}.json`), "--html", "scenario.html");
    return withPage(browser, `scenario.html#${fragment}`, use);
}

for (const [name, tooltip] of [
    ["lobby/snowflake", /^\(0, 0\) (white|black)/],
    ["octopus/chain-reaction", /^\(\d, \d\) \w+/],
    ["blizzard/foothills", /^\(\d+, \d+\) \w+/],
]) {
    test(`${name} can be stepped and inspected, and fits the window`, () =>
        withScenario(name, "turn=2", async (page) => {
            const picture = () => page.evaluate(() => document.getElementById("board").toDataURL());
            const before = await picture();
            await page.keyboard.press("ArrowLeft");
            assert.ok((await picture()) !== before);
            await page.hover("#board");
            assert.match(await page.innerText("#tooltip"), tooltip);
            assert.deepEqual(await overflowOf(page), [0, 0]);
        }));
}

test("an arrow in a table starts beside its own row, at any size of window", () =>
    withScenario("immune/full-armies", "turn=1", async (page) => {
        for (const height of [650, 900]) {
            await page.setViewportSize({width: 1366, height});
            const misplaced = await page.evaluate(() => {
                const rows = [...document.querySelectorAll("tbody tr")].filter((row) => row.textContent.includes("→"));
                const starts = [...document.querySelectorAll(".sheet circle")].map(
                    (dot) => dot.getBoundingClientRect().y,
                );
                const isBeside = ({top, bottom}, index) => top < starts[index] && starts[index] < bottom;
                return (
                    rows.length > 0 && rows.filter((row, index) => !isBeside(row.getBoundingClientRect(), index)).length
                );
            });
            assert.equal(misplaced, 0);
        }
    }));

for (const [name, rule] of [
    ["immune/full-armies", /initiative/],
    ["lobby/flawed-snowflake", /neighbours are black/],
    ["octopus/a-nudge", /passes 9 flashes/],
    ["blizzard/basin", /one cell a minute/],
]) {
    test(`${name} shows its note, its rules and its two answers, from a log too, and on a phone`, async () => {
        const file = path.join(ROOT, "maps", `${name}.json`);
        petri("scenario", file, "--log", "run.json");
        const {part1, part2} = JSON.parse(petri("replay", "run.json", "--json", "--html", "run.html"));
        for (const options of [{}, PHONE]) {
            const check = async (page) => {
                assert.equal(await page.innerText("#about"), JSON.parse(readFileSync(file, "utf8")).about);
                assert.match(await page.innerText("#rules"), rule);
                assert.match(
                    await page.innerText("#parts"),
                    new RegExp(`^Part 1\\s+${part1}\\s.+Part 2\\s+${part2}\\s.`, "s"),
                );
                assert.equal((await overflowOf(page))[0], 0);
            };
            await withPage(browser, "run.html", check, options);
        }
    });
}

test("a scenario of Cellularena shows its note", () => {
    const name = "cellularena/tactics/block-the-tentacle";
    const {about} = JSON.parse(readFileSync(path.join(ROOT, "maps", `${name}.json`), "utf8"));
    return withScenario(name, "", async (page) => assert.equal(await page.innerText("#about"), about));
});

test("each battle counts its own rounds, and a round has one number wherever it is named", () =>
    withScenario("immune/full-armies", "turn=220", async (page) => {
        assert.equal(await page.innerText("#position"), "round 220 / 220");
        await page.keyboard.press("End");
        assert.equal(await page.innerText("#position"), "rematch round 960 / 960");
        assert.match(
            await page.locator("#bookmarks button").last().getAttribute("title"),
            /^rematch round 960: Part 2/,
        );
        assert.doesNotMatch(await page.innerText("body"), /1181/);
    }));

test("the lobby counts routes, and then days", () =>
    withScenario("lobby/flawed-snowflake", "turn=6", async (page) => {
        assert.equal(await page.innerText("#position"), "route 6 / 6");
        await page.keyboard.press("ArrowRight");
        assert.equal(await page.innerText("#position"), "day 1 / 40");
    }));

test("an entrant that fails in the blizzard leaves the puzzle's answers on the page", async () => {
    const scenario = path.join(ROOT, "maps/blizzard/foothills.json");
    assert.throws(() => petri("scenario", scenario, "--bot", "echo N", "--html=failed.html"), {status: 1});
    await withPage(browser, "failed.html", async (page) =>
        assert.match(await page.innerText("#parts"), /^Part 1\s+24\s.*did not arrive\s+Part 2\s+78\s/s),
    );
});

test("a long run, which leaves out steps, still has the step that settles part 1", async () => {
    writeFileSync(
        path.join(folder, "long.txt"),
        `#.${"#".repeat(2001)}\n#${".".repeat(2001)}#\n${"#".repeat(2001)}.#\n`,
    );
    const [part1, part2] = petri("solve", "blizzard", "long.txt", "--html=long.html").split("\n");
    await withPage(browser, "long.html", async (page) => {
        assert.ok(Number(await page.getAttribute("#scrub", "max")) < part2 / 3);
        await page.getByTitle("Part 1").click();
        assert.match(await page.innerText("#position"), new RegExp(`^minute ${part1} `));
    });
});

test("on a phone a battle's table is shaded on the side that hides more", async () => {
    petri("scenario", path.join(ROOT, "maps/immune/full-armies.json"), "--html=wide.html");
    const check = async (page) => {
        const table = page.locator("#table");
        assert.deepEqual(await shadowsOf(table), [false, true]);
        await table.evaluate((element) => element.scrollBy(9999, 0));
        assert.deepEqual(await shadowsOf(table), [true, false]);
    };
    await withPage(browser, "wide.html", check, PHONE);
});

// The same page shows the four puzzles.

import assert from "node:assert/strict";
import path from "node:path";
import {after, test} from "node:test";

import {ROOT, launch, overflowOf, petri, withPage} from "./harness.js";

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

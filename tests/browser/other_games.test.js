// The pages of a game whose rules Petri does not know.

import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import {cpSync} from "node:fs";
import path from "node:path";
import {after, test} from "node:test";

import {FIXTURES, PHONE, firstInstalled, folder, launch, overflowOf, petri, serve, skip, withPage} from "./harness.js";

if (!firstInstalled("javac")) skip("there is no JDK");
const browser = await launch();
const sources = path.join(FIXTURES, "darts/src/main");
cpSync(path.join(sources, "resources"), path.join(folder, "darts"), {recursive: true});
execFileSync("javac", [
    "-d",
    path.join(folder, "darts"),
    "-sourcepath",
    path.join(sources, "java"),
    path.join(sources, "java/com/codingame/game/Referee.java"),
]);
petri(
    "match",
    "yes 1",
    "yes 2",
    "echo '</script><img src=x>'",
    "--game=darts",
    "--league=2",
    "--log=game.json",
    "--html=game.html",
);
const {home, stop} = await serve();
after(() => Promise.all([stop(), browser.close()]));

test("the page shows each turn's answers and input as text, and fits a phone", async () => {
    await withPage(
        browser,
        "game.html#turn=1",
        async (page) => {
            const turn = page.locator("section:target");
            assert.deepEqual(await turn.locator(".answer").allTextContents(), ["1", "2", "</script><img src=x>"]);
            await turn.getByText("Input, 1 line").first().click();
            assert.match(await turn.locator(".input:visible").textContent(), /^\d+ 1 2\n$/);
            assert.equal((await overflowOf(page))[0], 0);
        },
        PHONE,
    );
});

test("the game's viewer gets the frames, follows the turns, and cannot reach Petri's pages", async () => {
    const page = await browser.newPage();
    page.setDefaultTimeout(300_000);
    await page.goto(home);
    await page.click('a[href^="/game/"]');
    const viewer = page.frameLocator("iframe");
    await viewer.getByText("8 frames;").waitFor();
    await page.click('p a[href="#turn=3"]');
    await viewer.getByText("turn 3;").waitFor();
    await viewer.getByText("kept out;").waitFor();

    const slowPage = await browser.newPage();
    slowPage.setDefaultTimeout(300_000);
    // This page's script starts only once the viewer has said that it is ready.
    await slowPage.route(page.url().split("#")[0], async (route) => {
        const waiting = `<script>const ready = new Promise((go) => addEventListener("message", go));</script></head>`;
        const html = (await (await route.fetch()).text()).replace("</head>", waiting);
        const body = html.replace('<script type="module">', "$& await ready;");
        await route.fulfill({body, contentType: "text/html; charset=utf-8"});
    });
    await slowPage.goto(page.url());
    await slowPage.frameLocator("iframe").getByText("8 frames;").waitFor();
    await slowPage.close();

    const address = new URL(await page.getAttribute("iframe", "src"), home);
    await page.goto(address.href);
    await page.getByText("kept out;").waitFor();
    assert.equal(await page.evaluate(() => window.origin), "null");
    assert.match(await (await fetch(new URL("board.js", address))).text(), /const rings = 3/);
    for (const outside of ["..%2Fgame.jar", "%2Fetc%2Fpasswd", "..%2F..%2F..%2F..%2Fgame.json"])
        assert.equal((await fetch(new URL(outside, address))).status, 404);
    await page.close();
});

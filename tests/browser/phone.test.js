// A replay's page under a finger.

import assert from "node:assert/strict";
import {after, test} from "node:test";

import {PHONE, launch, overflowOf, petri, withPage} from "./harness.js";
import {LOG, pictureOf, pointOf, turnOf} from "./skirmish.js";

const browser = await launch();
after(() => browser.close());

petri("replay", LOG, "--html", "game.html");

const onPhone = (turn, use) => withPage(browser, `game.html#turn=${turn}`, use, PHONE);

/** Each finger is [start, across, down]. */
async function swipe(page, ...fingers) {
    const STEPS = 10;
    const session = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", {type, touchPoints});
    const at = (share) =>
        fingers.map(([{x, y}, across, down], id) => ({id, x: x + share * across, y: y + share * down}));
    await touch("touchStart", at(0));
    for (let step = 1; step <= STEPS; step++) await touch("touchMove", at(step / STEPS));
    await touch("touchEnd", []);
}

async function placeIn(page, selector, share) {
    const {x, y, width, height} = await page.locator(selector).boundingBox();
    return {x: x + share * width, y: y + height / 2};
}

for (const selector of ["[data-chart=organs] .plot", "#scrub", "#board"]) {
    test(`a finger that lands on ${selector} scrolls the page, and changes nothing`, () =>
        onPhone(1, async (page) => {
            const picture = await pictureOf(page);
            await swipe(page, [await placeIn(page, selector, 0.8), 4, -100]);
            await page.waitForFunction(() => scrollY > 0);
            assert.equal(await turnOf(page), 1);
            assert.ok((await pictureOf(page)) === picture);
        }));
}

for (const selector of ["[data-chart=organs] .plot", "#scrub"]) {
    test(`a tap or a sideways drag on ${selector} goes to that turn`, () =>
        onPhone(1, async (page) => {
            const place = await placeIn(page, selector, 0.8);
            await page.touchscreen.tap(place.x, place.y);
            await page.waitForURL(/#turn=4$/);
            await swipe(page, [place, (await placeIn(page, selector, 0.02)).x - place.x, 2]);
            await page.waitForURL(/#turn=0$/);
        }));
}

test("a tap inspects a cell from outside the board, and a second tap lets go", () =>
    onPhone(4, async (page) => {
        assert.equal((await overflowOf(page))[0], 0);
        await page.tap("#previous");
        await page.waitForURL(/#turn=3$/);
        const plain = await pictureOf(page);
        const {x, y} = await pointOf(page, 8, 2);
        await page.touchscreen.tap(x, y);
        await page.waitForSelector("#tooltip");
        assert.match(await page.innerText("#tooltip"), /\(8, 2\) BASIC/);
        const [tooltip, board] = [
            await page.locator("#tooltip").boundingBox(),
            await page.locator("#board").boundingBox(),
        ];
        assert.ok(tooltip.y >= board.y + board.height - 1 && tooltip.x + tooltip.width <= PHONE.viewport.width);
        await page.waitForTimeout(600); // or the two would be a double tap
        await page.touchscreen.tap(x, y);
        await page.waitForSelector("#tooltip", {state: "hidden"});
        assert.ok((await pictureOf(page)) === plain);
    }));

test("a pinch zooms the board and not the page, about the cell between the fingers", () =>
    onPhone(3, async (page) => {
        const whole = await pictureOf(page);
        const {x, y} = await pointOf(page, 8, 2);
        await swipe(page, [{x: x - 20, y}, -30, 0], [{x: x + 20, y}, 30, 0]);
        await page.waitForSelector("#board.zoomed");
        assert.equal(await page.evaluate(() => visualViewport.scale), 1);
        await page.touchscreen.tap(x + 25, y);
        await page.waitForSelector("#tooltip");
        assert.match(await page.innerText("#tooltip"), /^\(8, 2\)/);
        await swipe(page, [{x: x - 80, y}, 70, 0], [{x: x + 80, y}, -70, 0]);
        await page.waitForSelector("#board:not(.zoomed)");
        assert.ok((await pictureOf(page)) === whole);
    }));

// Nothing on a replay's page hides or crowds out anything else, at any size of window.

import assert from "node:assert/strict";
import {after, test} from "node:test";

import {LABEL_HEIGHT, placeLabels} from "../../referee/view/page/label_layout.js";
import {launch, overflowOf, withPage} from "./harness.js";
import {countingAnalyst, pointOf, writeEditedPage} from "./skirmish.js";

const browser = await launch();
after(() => browser.close());

const WIDE_TABLE = `${"123 ".repeat(22)}\n`.repeat(25);
writeEditedPage(
    "busy",
    ({turns}) => {
        for (const {players} of turns) {
            players[0].stderr += WIDE_TABLE;
            for (const player of players) player.ms = 48.88;
        }
    },
    "--analyst",
    countingAnalyst(),
    "-q",
);

const isUncut = (node) => node.scrollWidth <= node.clientWidth && node.scrollHeight <= node.clientHeight;

test("each chart's title and readings are whole, and the page fits, from a phone to a desktop", () =>
    withPage(browser, "busy.html#turn=2", async (page) => {
        for (const width of [360, 390, 700, 801, 850, 900, 960, 1024, 1091, 1150, 1280, 1920]) {
            await page.setViewportSize({width, height: 700});
            const whole = await page.locator("figcaption").evaluateAll((captions) =>
                captions.map((caption) => {
                    const [reading, title] = caption.children;
                    const [box, room] = [reading, caption].map((node) => node.getBoundingClientRect());
                    const fits = box.right <= room.right + 1 && title.getBoundingClientRect().right <= box.left + 1;
                    return fits && title.scrollWidth <= title.clientWidth && box.width > 0;
                }),
            );
            assert.deepEqual(whole, [true, true, true, true], `at ${width}`);
            const [across, down] = await overflowOf(page);
            assert.ok(across === 0 && (down === 0 || width <= 800), `at ${width}`);
        }
    }));

test("advice stands beside the move, the card that says more is taller, and more room shows all of stderr", () =>
    withPage(browser, "busy.html#turn=2", async (page) => {
        const boxOf = (selector) => page.locator(selector).boundingBox();
        assert.equal((await boxOf("#side-0 .commands")).y, (await boxOf("#side-0 .advice ul")).y);
        assert.ok((await boxOf("#side-0")).height > 1.5 * (await boxOf("#side-1")).height);
        assert.ok(await page.locator("#side-1 .scroller").evaluate(isUncut));
        assert.ok(!(await page.locator("#side-0 .scroller").evaluate(isUncut)));
        await page.click("#side-0 .enlarge");
        assert.ok(await page.locator("#side-0 .scroller").evaluate(isUncut));
        await page.click("#side-0 .enlarge");
        assert.ok(await page.isVisible("#side-1"));
    }));

test("no two labels of a cell overlap, whoever wrote them", () => {
    const kinds = [0, 1].flatMap((side) =>
        [0.4, 0.56, 1].flatMap((width) => [true, false].map((badge) => ({side, width, badge}))),
    );
    const cells = kinds.flatMap((a) => kinds.flatMap((b) => [[a, b], ...kinds.map((c) => [a, b, c, kinds[0]])]));
    for (const cell of cells) {
        const labels = cell.map((label) => ({...label}));
        const boxes = placeLabels(labels).map(({x, y, scale}, index) => ({
            x,
            y,
            across: (labels[index].width * scale) / 2,
            down: (LABEL_HEIGHT * scale) / 2,
        }));
        boxes.forEach((a, index) => {
            assert.ok(Math.abs(a.x) + a.across < 0.501 && Math.abs(a.y) + a.down < 0.501);
            for (const b of boxes.slice(index + 1)) {
                const apart = Math.max(
                    Math.abs(a.x - b.x) - a.across - b.across,
                    Math.abs(a.y - b.y) - a.down - b.down,
                );
                assert.ok(apart > -0.011, JSON.stringify(cell));
            }
        });
    }
});

test("the analyst's mark on a cell leaves the bot's own in sight", () =>
    withPage(browser, "busy.html#turn=2", async (page) => {
        const point = await pointOf(page, 1, 0);
        const bluePixels = () =>
            page.evaluate(({x, y}) => {
                const canvas = document.getElementById("board");
                const {left, top} = canvas.getBoundingClientRect();
                const copy = new OffscreenCanvas(70, 70).getContext("2d");
                copy.drawImage(canvas, Math.round(left - x + 35), Math.round(top - y + 35));
                return new Uint32Array(copy.getImageData(0, 0, 70, 70).data.buffer).filter(
                    (rgba) => rgba === 0xffde7f2a,
                ).length;
            }, point);
        const alone = await bluePixels();
        await page.getByRole("button", {name: "Analyst's marks"}).click();
        assert.ok(alone > 300 && (await bluePixels()) > 0.7 * alone);
    }));

test("a tooltip goes to the side where it hides none of the organs that it lights", () =>
    withPage(browser, "busy.html#turn=3", async (page) => {
        const [root, below] = [await pointOf(page, 2, 2), await pointOf(page, 3, 3)];
        await page.mouse.move(root.x, root.y);
        assert.match(await page.innerText("#tooltip"), /more would die with it/);
        const {y, height} = await page.locator("#tooltip").boundingBox();
        assert.ok(y + height < below.y || (await page.locator("#tooltip").boundingBox()).x < root.x);
    }));

test("a chart's scale stands beside its curves, not on them", () =>
    withPage(browser, "busy.html#turn=2", async (page) => {
        const [scale, plot] = await Promise.all(
            [".scale", ".plot"].map((part) => page.locator(`[data-chart=organs] ${part}`).boundingBox()),
        );
        assert.ok(scale.width > 0 && scale.x + scale.width <= plot.x + 0.5);
    }));

// The pages of `petri serve`. tests/end_to_end/test_serve.py has the server's own rules.

import assert from "node:assert/strict";
import {readFileSync, writeFileSync} from "node:fs";
import path from "node:path";
import {test} from "node:test";

import {folder, overflowOf, petri, withPage} from "./harness.js";
import {NO_CLOCK, awaitOrders, awaitTurn, beginGame, browser, fromHome, middleOf, savedLog} from "./served.js";

const PHONE = {viewport: {width: 390, height: 780}, hasTouch: true, isMobile: true};

petri("match", "wait", "dijkstra", "--seed=3", "--log=game.json", "--html=game.html", ...NO_CLOCK);

test("in a replay a picked move is valued as replay --try does, and can be undone or played on from", () =>
    fromHome(async (page) => {
        const command = "GROW 1 2 3 HARVESTER E";
        const expected = JSON.parse(petri("replay", "game.json", "--turn=2", "--seat=0", "--try", command, "--json"));
        await page.click("text=wait against dijkstra");
        await page.click("#try");
        for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
        await awaitTurn(page, 3);
        const shown = async (selector) => Number(await page.textContent(selector));
        assert.ok(Math.abs((await shown("#value")) - expected.best.value) < 0.006);

        // With the card shut, a click on the board opens it.
        const cell = await middleOf(page, 2, 3);
        await page.click("#try");
        await page.mouse.click(...cell);
        await page.getByLabel("HARVESTER east").hover();
        assert.equal(await page.textContent("#picker > p"), `${command}: harvests B`);
        await page.getByLabel("HARVESTER east").click();
        await awaitOrders(page, command);
        assert.ok(Math.abs((await shown("#value")) - expected.tried.value) < 0.006);
        assert.ok(Math.abs((await shown('[data-move="played"] b')) - expected.played.value) < 0.006);
        assert.deepEqual(await overflowOf(page), [0, 0]);

        await page.click("#take-advice");
        await awaitOrders(page, expected.best.commands.join("; "));
        await page.click("#undo");
        await awaitOrders(page, command);
        await page.selectOption('[aria-label="Opponent"]', "level 7");
        await page.click("#play-move");
        await awaitTurn(page, 4);
        const {names, turns} = await savedLog(page);
        assert.deepEqual(names, ["human", "level 7"]);
        assert.deepEqual(turns[2].players[0].lines, [command]);
    }));

test("a command that would be skipped is told so, with the reason, and so is one that is none", () =>
    fromHome(async (page) => {
        await beginGame(page);
        await page.locator("#typed").pressSequentially("GROW 1 3 2 BASIC a plan\n");
        await page.waitForSelector("text=is skipped: (3, 2) is a wall");
        await page.fill("#typed", "<b>JUMP");
        await page.keyboard.press("Enter");
        await page.getByText("'<b>JUMP' is not a command").waitFor();
        const [x, y] = await middleOf(page, 2, 3);
        const {width} = await page.locator(".target").first().boundingBox();
        await page.mouse.click(x + width, y - width);
        await page.waitForSelector("text=It would be skipped: (3, 2) is a wall.");
    }));

test("a whole game can be played and taken back by the keys alone, and its log is true", () =>
    fromHome(async (page) => {
        await beginGame(page, {seat: "1", level: "1"});
        await page.keyboard.press("m");
        await page.waitForSelector(".target:focus");
        for (const key of ["ArrowDown", "Enter", "t", "ArrowRight", "ArrowRight", "Enter"])
            await page.keyboard.press(key);
        await awaitOrders(page, "GROW 2 19 3 TENTACLE S");
        await page.keyboard.press("Enter");
        await awaitTurn(page, 2);
        assert.match(await page.textContent("#events"), /P1 grows TENTACLE/);
        await page.keyboard.press("u");
        await awaitTurn(page, 1);
        assert.equal(await page.getAttribute("#scrub", "max"), "0");

        let turn = 1;
        while (!(await page.textContent("#ending"))) {
            // Without waiting for the advice to be shown, as a quick hand would.
            for (const key of ["a", "Enter"]) await page.keyboard.press(key);
            await page.waitForSelector(`#scrub[max="${turn++}"]`);
        }
        await page.waitForSelector("text=The game is over");
        assert.match(petri("replay", (await savedLog(page)).file, "--verify"), /human \(player 1\) wins/);
    }));

test("on a phone nothing sticks out, and a tap near a cell picks it", () =>
    fromHome(async (page) => {
        assert.equal((await overflowOf(page))[0], 0);
        await beginGame(page);
        await page.tap("#analyst");
        await page.waitForSelector('[data-move="best"]', {state: "detached"});
        assert.equal(await page.locator('.ghost, [data-move="best"]').count(), 0);
        const [x, y] = await middleOf(page, 2, 3);
        await page.touchscreen.tap(x + 4, y + 12);
        assert.equal((await overflowOf(page))[0], 0);
        await page.getByLabel("SPORER east").tap();
        await awaitOrders(page, "GROW 1 2 3 SPORER E");
        assert.match(await page.textContent('[data-move="yours"]'), /leaves 3 A, 4 B, 5 C, 4 D/);
        await page.tap("#play-move");
        await awaitTurn(page, 2);
        await page.touchscreen.tap(...(await middleOf(page, 7, 3)));
        await page.getByLabel("ROOT").tap();
        await page.waitForSelector('.order code:text-matches("^SPORE . 7 3$")');
    }, PHONE));

test("a review shows its progress, and a mistake opens with the move played beside the best", () =>
    fromHome(async (page) => {
        // Its later questions are held back until the answer to its first has been seen.
        let release;
        const seen = new Promise((resolve) => (release = resolve));
        await page.route(/review\?me=/, async (route) => {
            if (route.request().postDataJSON()?.isFirst === false) await seen;
            await route.continue();
        });
        await page.click('a[href="/review?me=wait"]');
        await page.waitForSelector("text=Listing the games");
        release();
        await page.waitForURL(/report/);
        await page.getByRole("link", {name: "Watch"}).first().click();
        await page.waitForSelector('[data-move="played"] .problem');
        assert.match(await page.textContent('[data-move="played"]'), /WAIT.*a mistake/);
    }));

test("an analysis adds its curve to the replay", () =>
    fromHome(async (page) => {
        await page.click("text=wait against dijkstra");
        await page.waitForSelector("#analyse");
        assert.equal(await page.locator(".chart.balance").count(), 0);
        await page.click("#analyse");
        await page.waitForSelector(".chart.balance");
    }));

test("the home page follows new games and the league, keeps what is typed, and shows markup as text", () =>
    fromHome(async (page) => {
        const markup = "<img src=x onerror=alert(1)>";
        await page.fill("#new-game [name=seed]", "77");
        const log = JSON.parse(readFileSync(path.join(folder, "game.json"), "utf8"));
        writeFileSync(path.join(folder, "new.json"), JSON.stringify({...log, names: [markup, "other"]}));
        petri("league", "add", "random");
        petri("league", "run", "--games=2", "--league=1", ...NO_CLOCK);
        await page.waitForSelector("text=2 games in league 1");
        assert.equal(await page.inputValue("#new-game [name=seed]"), "77");
        await page.getByText(`${markup} against other`).click();
        await page.click("#try");
        await awaitTurn(page, 1);
        assert.equal(await page.locator("img").count(), 0);
    }));

test("a page that was written to a file has none of these controls", () =>
    withPage(browser, "game.html", async (page) => {
        await page.keyboard.press("m");
        assert.equal(await page.locator("#try, #save, #home, #move-card, .target").count(), 0);
    }));

test("at every swing the page gives the terminal's move and verdict, beside the answers and on the card", async () => {
    petri("match", "search --level 7", "search --level 8", "--seed=6", "--log=close.json", ...NO_CLOCK);
    const swings = [
        ...petri("replay", "close.json", "--analyse", "-q").matchAll(
            /On turn (\d+) .*\n {2}P(\d) played.*\n {2}the analyst plays: (.*)\n {2}P\d's move was (.*)\./g,
        ),
    ];
    assert.ok(swings.length > 0);
    const ordersIn = (commands) => commands.filter((command) => command !== "WAIT");
    await fromHome(async (page) => {
        await page.click("#game-list tr:has-text('close.json') a");
        await page.click("#analyse");
        await page.waitForSelector(".chart.balance");
        const [address] = page.url().split("#");
        for (const [, turn, seat, move, verdict] of swings) {
            const shown = async (selector) => ordersIn(await page.locator(selector).allTextContents());
            assert.match(verdict, /^(a mistake|a wrong guess|sound)/);
            await page.goto(`${address}#turn=${turn}`);
            await page.waitForSelector(`#position b:text-is("${turn}")`);
            assert.deepEqual(await shown(`#side-${seat} .advice code`), ordersIn(move.split("; ")));
            assert.ok((await page.innerText("#events .bookmark")).includes(verdict));

            await page.goto(`${address}/seat/${seat}#turn=${turn - 1}`);
            await awaitTurn(page, turn);
            assert.deepEqual(await shown('[data-move="best"] code'), ordersIn(move.split("; ")));
            assert.ok((await page.innerText('[data-move="played"]')).includes(verdict));
        }
    });
});

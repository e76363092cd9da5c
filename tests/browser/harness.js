// What the browser tests share. PETRI_BUILD names the build folder to test, and CHROMIUM and FIREFOX the
// browsers.

import assert from "node:assert/strict";
import {execFileSync, spawn} from "node:child_process";
import {once} from "node:events";
import {existsSync, mkdtempSync, rmSync} from "node:fs";
import {tmpdir} from "node:os";
import path from "node:path";
import {fileURLToPath, pathToFileURL} from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const FIXTURES = path.join(ROOT, "tests/fixtures");
export const LAPTOP = {width: 1366, height: 650};
export const PHONE = {viewport: {width: 390, height: 700}, hasTouch: true, isMobile: true, deviceScaleFactor: 2};

const EXIT_SKIPPED = 77;
const PETRI = path.resolve(process.env.PETRI_BUILD ?? path.join(ROOT, "build"), "bin/petri");

/** A temporary folder, in which petri runs. */
export const folder = mkdtempSync(path.join(tmpdir(), "petri browser "));
process.on("exit", () => rmSync(folder, {recursive: true}));
const env = {...process.env, XDG_CACHE_HOME: path.join(folder, ".cache")};

export function petri(...words) {
    return execFileSync(PETRI, words.map(String), {cwd: folder, env, encoding: "utf8"});
}

/** Starts `petri serve` in the folder. The caller stops it. */
export async function serve(port = 0) {
    const words = ["serve", `--port=${port}`, "-q"];
    const server = spawn(PETRI, words, {cwd: folder, env, stdio: ["ignore", "pipe", "inherit"]});
    const [address] = await once(server.stdout, "data");
    return {home: String(address).trim(), stop: () => server.kill() && once(server, "exit")};
}

export function skip(reason) {
    console.log(`Skipped: ${reason}`);
    process.exit(EXIT_SKIPPED);
}

export function firstInstalled(...names) {
    const folders = (process.env.PATH ?? "").split(path.delimiter);
    return names.flatMap((name) => folders.map((directory) => path.join(directory, name))).find(existsSync);
}

/** Starts Firefox, as `launch` does Chromium. Playwright drives only its own build, so this is Puppeteer's browser. */
export async function launchFirefox() {
    const executablePath = process.env.FIREFOX ?? firstInstalled("firefox-esr", "firefox");
    if (!executablePath) skip("Firefox is not installed");
    const puppeteer = await import("puppeteer-core").catch(() => skip("puppeteer-core is missing; run npm ci"));
    return puppeteer.launch({browser: "firefox", executablePath, timeout: 300_000});
}

/** Starts Chromium, which the caller closes. Without it, or without `npm ci`, the whole file is skipped. */
export async function launch() {
    const executablePath = process.env.CHROMIUM ?? firstInstalled("chromium", "chromium-browser", "google-chrome");
    if (!executablePath) skip("Chromium is not installed");
    const {chromium} = await import("playwright-core").catch(() => skip("playwright-core is missing; run npm ci"));
    return chromium.launch({executablePath});
}

/**
 * Opens "FILE#FRAGMENT" from the folder, and gives it to `use`. `options` are those of Playwright's newPage.
 * Fails if the page logs anything, throws, or asks for anything but itself.
 */
export async function withPage(browser, address, use, options = {}) {
    const [file, fragment] = address.split("#");
    const url = pathToFileURL(path.resolve(folder, file)).href;
    const page = await browser.newPage({viewport: LAPTOP, offline: true, ...options});
    const faults = [];
    page.on("console", (message) => faults.push(`console: ${message.text()}`));
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("request", (request) => request.url().split("#")[0] === url || faults.push(`request: ${request.url()}`));
    try {
        await page.goto(fragment ? `${url}#${fragment}` : url);
        assert.deepEqual(faults, []);
        await use(page);
        assert.deepEqual(faults, []);
    } finally {
        await page.close();
    }
}

/** How far the page can be scrolled, across and down. */
export function overflowOf(page) {
    return page.evaluate(() => {
        const {scrollWidth, scrollHeight, clientWidth, clientHeight} = document.documentElement;
        return [scrollWidth - clientWidth, scrollHeight - clientHeight];
    });
}

/** Whether an element's left and right edges are darker than white, in the light theme. */
export async function shadowsOf(locator) {
    const png = [...(await locator.screenshot({scale: "css"}))];
    return locator.page().evaluate(async (bytes) => {
        const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const brush = new OffscreenCanvas(picture.width, picture.height).getContext("2d", {willReadFrequently: true});
        brush.drawImage(picture, 0, 0);
        const isShaded = (x) =>
            !brush.getImageData(x, 20, 1, picture.height - 40).data.some((byte, i) => i % 4 === 0 && byte > 235);
        return [isShaded(4), isShaded(picture.width - 5)];
    }, png);
}

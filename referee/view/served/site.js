// The script of every served page but the replay. The server writes these pages whole; this only keeps them fresh.

import {followViewer} from "./transcript.js";
import {byId} from "../page/dom.js";
import {ask, messageOf} from "./server.js";

/** @import {HandGame, ReviewProgress} from "./types.js" */

const REFRESH_MS = 2000;
const HURRIED_MS = 300;

/** @param {number} milliseconds */
function rest(milliseconds) {
    return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** What is unfolded stays so, and the focus stays on its link. @param {Element} part @param {Element} fresh */
function renew(part, fresh) {
    const folds = part.querySelectorAll("details");
    fresh.querySelectorAll("details").forEach((fold, index) => (fold.open = folds[index]?.open ?? fold.open));
    if (part.isEqualNode(fresh)) return;
    const focused = part.querySelector("a:focus")?.getAttribute("href");
    part.replaceChildren(...fresh.childNodes);
    [...part.querySelectorAll("a")].find((link) => link.getAttribute("href") === focused)?.focus({preventScroll: true});
}

async function refresh() {
    const response = await fetch(location.href);
    if (!response.ok) return;
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    // A link that is replaced between a press and its release would not be followed.
    if (document.querySelector("a:active")) return;
    for (const part of document.querySelectorAll("[data-live]")) renew(part, page.getElementById(part.id) ?? part);
}

async function keepFresh() {
    for (;;) {
        await rest(document.querySelector("[data-hurry]") ? HURRIED_MS : REFRESH_MS);
        if (document.hidden) continue;
        const hasFailed = await refresh().then(
            () => false,
            () => true,
        );
        document.documentElement.classList.toggle("cut-off", hasFailed);
    }
}

/** @param {HTMLFormElement} form */
async function beginGame(form) {
    const fields = new FormData(form);
    const [level, seat, league] = ["level", "seat", "league"].map((name) => Number(fields.get(name)));
    /** @type {HandGame} */
    const game = await ask("/game", {level, seat, league, seed: String(fields.get("seed")).trim()});
    location.assign(`/game/${game.id}`);
}

/** @param {HTMLProgressElement} bar */
async function awaitReview(bar) {
    for (let isFirst = true; ; isFirst = false) {
        /** @type {ReviewProgress} */
        const {isFinished, hasReport, words, share} = await ask(`/review${location.search}`, {isFirst});
        if (hasReport) return location.replace(`/review/report${location.search}`);
        if (isFinished) throw new Error(words);
        byId("review-words").textContent = words;
        if (share !== null) bar.value = share;
        await rest(HURRIED_MS);
    }
}

const form = document.getElementById("new-game");
if (form instanceof HTMLFormElement) {
    form.addEventListener("submit", (event) => {
        event.preventDefault();
        beginGame(form).catch((error) => (byId("refusal").textContent = messageOf(error)));
    });
}
const bar = document.getElementById("review-progress");
if (bar instanceof HTMLProgressElement) {
    awaitReview(bar).catch((error) => {
        bar.remove();
        Object.assign(byId("review-words"), {className: "problem", textContent: messageOf(error)});
    });
}
if (document.querySelector("[data-live]")) keepFresh();
followViewer();

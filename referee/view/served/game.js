// The served replay: the page of a file, and what only a server can add to it.

import {byId, html} from "../page/dom.js";
import {viewer} from "../page/main.js";
import {Draft} from "./draft.js";
import {Hand} from "./hand.js";
import {messageOf} from "./server.js";
import {ShownGame} from "./shown_game.js";
import {button} from "./widgets.js";

/** @import {About} from "./types.js" */

function linkHome() {
    const logo = byId("logo");
    const link = html("a", {id: "home", href: "/", title: "All games", "aria-label": "All games"});
    logo.replaceWith(link);
    link.append(logo, "Games");
}

/** @param {ShownGame} game */
function analysisButton(game) {
    const element = button({id: "analyse", class: "pill"}, analyse, "Analyse game");
    async function analyse() {
        Object.assign(element, {disabled: true, textContent: "Analysing…"});
        try {
            await game.ask("analyse", {});
            location.reload();
        } catch (error) {
            Object.assign(element, {disabled: false, textContent: "Analyse game"});
            alert(messageOf(error));
        }
    }
    return element;
}

/** Says so when the file has changed, which is most likely while the user was elsewhere. @param {ShownGame} game */
function watchFile(game) {
    const words = html("span");
    const reload = button({class: "pill"}, () => location.reload(), "Reload");
    const notice = html("p", {id: "changed", role: "status", hidden: ""}, words, reload);
    byId("top").append(notice);
    game.addEventListener("change", () => {
        notice.hidden = game.file === "same";
        words.textContent =
            game.file === "grown"
                ? "This game has gone on since this page showed it."
                : "This game's file has been rewritten since this page showed it.";
    });
    for (const type of ["focus", "pageshow"]) addEventListener(type, () => game.check());
}

/** @param {About} about */
function offerPlay(about) {
    const game = new ShownGame(viewer, about);
    const draft = new Draft(game);
    watchFile(game);
    new Hand(draft);
    const toggle = button(
        {id: "try", class: "pill", title: "m", "aria-pressed": "false"},
        () => draft.open(!draft.isOpen),
        "Try a move",
    );
    draft.addEventListener("change", () => (toggle.ariaPressed = String(draft.isOpen)));
    const save = html("a", {id: "save", class: "pill", href: game.addressOf("log"), download: ""}, "Save log");
    game.addEventListener("change", () => (save.href = game.addressOf("log")));
    const hasCurve = viewer.film.summaries.some(({balance}) => balance !== null);
    const primer = button({class: "pill"}, () => byId("open-help").click(), "How to play");
    byId("open-help").before(
        html("nav", {}, about.hand ? primer : toggle, (about.hand !== null || !hasCurve) && analysisButton(game), save),
    );

    const seat = /\/seat\/([01])$/.exec(location.pathname)?.[1];
    if (about.hand && !location.hash) viewer.playhead.seek(viewer.playhead.last);
    if (about.hand || seat) draft.open(true, seat ? Number(seat) : draft.seat);
}

linkHome();
/** None for a puzzle. @type {About | null} */
const embeddedAbout = JSON.parse(byId("game").textContent ?? "");
if (embeddedAbout) offerPlay(embeddedAbout);

// The served replay: the page of a file, and what only a server can add to it.

import {byId, html} from "../page/dom.js";
import {viewer} from "../page/main.js";
import {Draft, GAME} from "./draft.js";
import {Hand} from "./hand.js";
import {ask, messageOf} from "./server.js";
import {button} from "./widgets.js";

/** @import {About} from "./types.js" */

function linkHome() {
    const logo = byId("logo");
    const link = html("a", {id: "home", href: "/", title: "All games", "aria-label": "All games"});
    logo.replaceWith(link);
    link.append(logo, "Games");
}

function analysisButton() {
    const element = button({id: "analyse", class: "pill"}, analyse, "Analyse game");
    async function analyse() {
        Object.assign(element, {disabled: true, textContent: "Analysing…"});
        try {
            await ask(`${GAME}/analyse`, {});
            location.reload();
        } catch (error) {
            Object.assign(element, {disabled: false, textContent: "Analyse game"});
            alert(messageOf(error));
        }
    }
    return element;
}

/** @param {About} about */
function offerPlay(about) {
    const draft = new Draft(viewer, about);
    new Hand(draft);
    const toggle = button(
        {id: "try", class: "pill", title: "m", "aria-pressed": "false"},
        () => draft.open(!draft.isOpen),
        "Try a move",
    );
    draft.addEventListener("change", () => (toggle.ariaPressed = String(draft.isOpen)));
    const save = html("a", {id: "save", class: "pill", href: `${GAME}/log`, download: ""}, "Save log");
    const hasCurve = viewer.film.summaries.some(({balance}) => balance !== null);
    byId("open-help").before(
        html("nav", {}, !about.hand && toggle, (about.hand !== null || !hasCurve) && analysisButton(), save),
    );

    const seat = /\/seat\/([01])$/.exec(location.pathname)?.[1];
    if (about.hand || seat) draft.open(true, about.hand?.seat ?? Number(seat));
}

linkHome();
if (viewer.film.arena === "cellularena") offerPlay(await ask(`${GAME}/about`));

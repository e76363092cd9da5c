// A side's card: its counters, and what its program answered.

import {byId, clamp, html, numberText, sideClass} from "./dom.js";
import {render, sketch} from "./sketch.js";

/** @import {Counter, Film, Frame, Report} from "./types.js" */

const HEADER_LINES = 5; // the room that a card's name and counters take
const MOST_LINES_WEIGHED = 14;
const PLURAL_ENDING = /((?<=sh)e)?s\b/; // in a counter's name, such as "cells to go" or "flashes"

/** @param {Counter} counter @param {Film} film */
function counterChip({name, value, rate}, film) {
    const source = film.legend.find(({art, label}) => art === "source" && label === name);
    const noun = value === 1 ? name.replace(PLURAL_ENDING, "") : name;
    const label = sketch("span", {class: "name", style: source ? `background: ${source.colour}` : ""}, noun);
    const amount = sketch("b", {}, numberText(value));
    return sketch(
        "span",
        {class: source ? "chip" : "figure", "data-counter": name},
        ...(source ? [label, amount] : [amount, label]),
        Boolean(rate) && sketch("small", {title: `gained each ${film.stepName}`}, `+${numberText(rate ?? 0)}`),
    );
}

/** @param {Frame} frame @param {number} side @param {Film} film */
export function chipsOf({counters}, side, film) {
    return counters.filter((counter) => counter.side === side).flatMap((counter) => [counterChip(counter, film), " "]);
}

/** Equal lines in a row, such as the WAIT of many organisms, are shown once. @param {Report["lines"]} lines */
function commandItems(lines) {
    /** @type {{text: string, problem: string, count: number}[]} */
    const runs = [];
    for (const [text, problem] of lines) {
        const last = runs.at(-1);
        if (last?.text === text && last.problem === problem) last.count++;
        else runs.push({text, problem, count: 1});
    }
    return runs.map(({text, problem, count}) =>
        sketch(
            "li",
            {class: problem ? "skipped" : ""},
            sketch("code", {}, text),
            count > 1 && sketch("span", {class: "time"}, ` × ${count}`),
            problem && sketch("div", {class: "problem"}, problem),
        ),
    );
}

/** The analyst's commands stand beside those played. @param {Report} report */
function reportBody({lines, advice, stderr}) {
    const advised = advice.length > 0;
    return [
        sketch(
            "div",
            {class: advised ? "answers compared" : "answers"},
            sketch(
                "div",
                {},
                advised && sketch("h3", {}, "Played"),
                sketch("ul", {class: "commands"}, ...commandItems(lines)),
            ),
            advised &&
                sketch(
                    "div",
                    {class: "advice"},
                    sketch("h3", {}, "The analyst's move"),
                    sketch("ul", {}, ...commandItems(advice.map((text) => [text, ""]))),
                ),
        ),
        stderr && sketch("div", {class: "stderr"}, sketch("h3", {}, "stderr"), sketch("pre", {}, stderr)),
    ];
}

/** The lines that do for three answers in four. The cards share their column by it. @param {Report[]} reports */
function linesWanted(reports) {
    const lengths = reports
        .map(({lines, advice, skipped, stderr}) => {
            const commands = Math.max(lines.length + skipped, advice.length) + Math.sign(advice.length);
            return commands + (stderr ? stderr.split("\n", MOST_LINES_WEIGHED).length : 0);
        })
        .sort((a, b) => a - b);
    return HEADER_LINES + clamp(lengths[Math.floor(0.75 * lengths.length)], 2, MOST_LINES_WEIGHED);
}

/** Gives a card the whole column, and the column half the window. @param {HTMLElement} card */
function enlargeButton(card) {
    const button = html("button", {class: "enlarge", "aria-pressed": "false"}, "more room");
    button.addEventListener("click", () => {
        const enlarged = card.classList.toggle("enlarged");
        document.body.classList.toggle("enlarging", enlarged);
        button.setAttribute("aria-pressed", String(enlarged));
        button.textContent = enlarged ? "less room" : "more room";
    });
    return button;
}

export class SideCard {
    #time = html("span", {class: "time"});
    #counters = html("div", {class: "counters"});
    #report = html("div", {class: "scroller"});

    /** @param {Film} film @param {number} side */
    constructor(film, side) {
        this.film = film;
        this.side = side;
        const name = film.sides[side];
        const header = html("header", {}, html("h2", {class: "owner", title: name}, name), this.#time);
        const card = html("section", {class: `card ${sideClass(side)}`, id: `side-${side}`});
        card.append(header, this.#counters, this.#report);
        const reports = film.summaries.flatMap((summary) => summary.reports.filter((report) => report.side === side));
        if (reports.length > 0) {
            card.classList.add("reporting");
            card.style.setProperty("--lines", String(linesWanted(reports)));
            header.append(enlargeButton(card));
        }
        const counts = film.summaries.some(({counters}) => counters.some((counter) => counter.side === side));
        if (reports.length > 0 || counts) byId("totals").before(card);
    }

    /** @param {Frame} frame */
    show(frame) {
        const report = frame.reports.find(({side}) => side === this.side);
        render(this.#time, [typeof report?.ms === "number" && `${report.ms.toFixed(1)} ms`]);
        render(this.#counters, chipsOf(frame, this.side, this.film));
        render(this.#report, report ? reportBody(report) : []);
    }
}

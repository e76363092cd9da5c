// The cards beside the picture: one for each side, and one for the step's events.

import {byId, html, numberText, sideClass} from "./dom.js";

/** @import {Cell, Counter, Film, FilmEvent, Frame, Report} from "./types.js" */

const MOST_EVENTS_LISTED = 200;

/** @param {Counter} counter @param {Film} film */
function counterChip({name, value, rate}, film) {
    const source = film.legend.find(({art, label}) => art === "source" && label === name);
    return html(
        "span",
        {class: source ? "chip" : "figure", "data-counter": name},
        html("span", {class: "name", style: source ? `background: ${source.colour}` : ""}, name),
        html("b", {}, numberText(value)),
        Boolean(rate) && html("small", {title: `gained each ${film.stepName}`}, `+${numberText(rate ?? 0)}`),
    );
}

/** Equal lines in a row, such as the WAIT of many organisms, are shown once. @param {Report["lines"]} lines */
function runsOf(lines) {
    /** @type {{text: string, problem: string, count: number}[]} */
    const runs = [];
    for (const [text, problem] of lines) {
        const last = runs.at(-1);
        if (last?.text === text && last.problem === problem) last.count++;
        else runs.push({text, problem, count: 1});
    }
    return runs;
}

/** @param {Report} report */
function reportBody({lines, advice, stderr}) {
    const commands = runsOf(lines).map(({text, problem, count}) =>
        html(
            "li",
            {class: problem ? "skipped" : ""},
            html("code", {}, text),
            count > 1 && html("span", {class: "time"}, ` × ${count}`),
            problem && html("div", {class: "problem"}, problem),
        ),
    );
    return [
        html("ul", {class: "commands"}, ...commands),
        advice.length > 0 &&
            html(
                "div",
                {class: "advice"},
                html("h3", {}, "The analyst would play"),
                ...advice.map((text) => html("div", {}, html("code", {}, text))),
            ),
        stderr && html("div", {class: "stderr"}, html("h3", {}, "stderr"), html("pre", {}, stderr)),
    ];
}

/** @param {Frame} frame @param {number} side @param {Film} film */
function chipsOf({counters}, side, film) {
    return counters.filter((counter) => counter.side === side).map((counter) => counterChip(counter, film));
}

/** Links to the marked steps, for a step with no events of its own. @param {Film} film */
function contentsOf({summaries, stepName}) {
    const links = summaries
        .filter(({bookmark}) => bookmark)
        .slice(0, MOST_EVENTS_LISTED)
        .map(({step, bookmark}) =>
            html("li", {class: "quiet"}, html("a", {href: `#turn=${step}`}, `${stepName} ${step}`), `: ${bookmark}`),
        );
    return [html("li", {class: "quiet"}, "Nothing to report."), ...links];
}

/** Its parts last from frame to frame, so that what is scrolled stays scrolled. */
class SideCard {
    #time = html("span", {class: "time"});
    #counters = html("div", {class: "counters"});
    #report = html("div", {class: "scroller"});

    /** @param {Film} film @param {number} side */
    constructor(film, side) {
        this.film = film;
        this.side = side;
        const name = film.sides[side];
        const reporting = film.summaries.some(({reports}) => reports.some((report) => report.side === side));
        const enlarge = html("button", {class: "enlarge", title: "More room", "aria-label": "More room"}, "↕");
        const card = html(
            "section",
            {class: `card ${sideClass(side)}${reporting ? " reporting" : ""}`, id: `side-${side}`},
            html("header", {}, html("h2", {class: "owner", title: name}, name), this.#time, reporting && enlarge),
            this.#counters,
            this.#report,
        );
        enlarge.addEventListener("click", () => card.classList.toggle("enlarged"));
        if (reporting || film.summaries.some(({counters}) => counters.some((counter) => counter.side === side))) {
            byId("totals").before(card);
        }
    }

    /** @param {Frame} frame */
    show(frame) {
        const report = frame.reports.find(({side}) => side === this.side);
        this.#time.textContent = typeof report?.ms === "number" ? `${report.ms.toFixed(1)} ms` : "";
        this.#counters.replaceChildren(...chipsOf(frame, this.side, this.film));
        this.#report.replaceChildren(...(report ? [html("div", {}, ...reportBody(report))] : []));
    }
}

export class Panels {
    /** @param {Film} film @param {(cell: Cell | null) => void} pointAt */
    constructor(film, pointAt) {
        this.film = film;
        this.pointAt = pointAt;
        this.cards = film.sides.map((_, side) => new SideCard(film, side));
        this.contents = contentsOf(film);
    }

    /** @param {Frame} frame */
    show(frame) {
        byId("totals").replaceChildren(...chipsOf(frame, -1, this.film));
        for (const card of this.cards) card.show(frame);
        this.#showEvents(frame);
    }

    /** @param {Frame} frame */
    #showEvents({events, bookmark}) {
        const told = events.filter(({kind, text}) => text && kind !== "message");
        const items = told.slice(0, MOST_EVENTS_LISTED).map((event) => this.#eventItem(event));
        if (told.length > items.length)
            items.push(html("li", {class: "quiet"}, `and ${told.length - items.length} more`));
        if (bookmark) items.unshift(html("li", {class: "bookmark"}, bookmark));
        byId("events").replaceChildren(...(items.length > 0 ? items : this.contents));
    }

    /** @param {FilmEvent} event */
    #eventItem({kind, text, side, cell}) {
        // A line is not broken inside "(3, 4)" or "3 A".
        const item = html(
            "li",
            {class: `${sideClass(side)} ${kind}`},
            text.replace(/(?<=\(\d+,) |(?<=\d) (?=[A-D]\b)/g, "\u00a0"),
        );
        item.addEventListener("pointerenter", () => this.pointAt(cell));
        item.addEventListener("pointerleave", () => this.pointAt(null));
        return item;
    }
}

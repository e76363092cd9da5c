// The cards beside the picture: one for each side, and one for the step's events.

import {byId, html, numberText, sideClass} from "./dom.js";

/** @import {Cell, Counter, Film, FilmEvent, Frame, Report} from "./types.js" */

const MOST_EVENTS_LISTED = 200;

/** @param {Counter} counter @param {Film} film */
function counterChip({name, value, rate}, film) {
    const source = film.legend.find(({art, label}) => art === "source" && label === name);
    return html("span", {class: source ? "chip" : "figure", "data-counter": name},
        html("span", {class: "name", style: source ? `background: ${source.colour}` : ""}, name),
        html("b", {}, numberText(value)),
        Boolean(rate) && html("small", {title: `gained each ${film.stepName}`}, `+${numberText(rate ?? 0)}`));
}

/** @param {Report} report */
function reportBody({lines, advice, stderr}) {
    const commands = lines.map(([text, problem]) => html("li", {class: problem ? "skipped" : ""},
        html("code", {}, text), problem && html("div", {class: "problem"}, problem)));
    return [
        html("ul", {class: "commands"}, ...commands),
        advice.length > 0 && html("div", {class: "advice"},
            html("h3", {}, "The analyst would play"), ...advice.map((text) => html("div", {}, html("code", {}, text)))),
        stderr && html("div", {class: "stderr"}, html("h3", {}, "stderr"), html("pre", {}, stderr)),
    ];
}

export class Panels {
    /** @param {Film} film @param {(cell: Cell | null) => void} pointAt */
    constructor(film, pointAt) {
        this.film = film;
        this.pointAt = pointAt;
        const reporting = new Set(film.summaries.flatMap(({reports}) => reports.map(({side}) => side)));
        this.cards = film.sides.map((_, side) => html("section", {
            class: `card ${sideClass(side)}${reporting.has(side) ? " reporting" : ""}`, id: `side-${side}`}));
        byId("totals").after(...this.cards);
    }

    /** @param {Frame} frame */
    show(frame) {
        const chipsOf = (/** @type {number} */ side) =>
            frame.counters.filter((counter) => counter.side === side).map((counter) => counterChip(counter, this.film));
        byId("totals").replaceChildren(...chipsOf(-1));
        this.cards.forEach((card, side) => {
            const report = frame.reports.find((candidate) => candidate.side === side);
            const name = this.film.sides[side];
            const time = typeof report?.ms === "number" && html("span", {class: "time"}, `${report.ms.toFixed(1)} ms`);
            card.replaceChildren(
                html("header", {}, html("h2", {class: "owner", title: name}, name), time),
                html("div", {class: "counters"}, ...chipsOf(side)),
                html("div", {class: "scroller"}, ...(report ? reportBody(report) : [])));
        });
        this.#showEvents(frame);
    }

    /** @param {Frame} frame */
    #showEvents({events, bookmark}) {
        const told = events.filter(({kind, text}) => text && kind !== "message");
        const items = told.slice(0, MOST_EVENTS_LISTED).map((event) => this.#eventItem(event));
        if (told.length > items.length) items.push(html("li", {class: "quiet"}, `and ${told.length - items.length} more`));
        if (bookmark) items.unshift(html("li", {class: "bookmark"}, bookmark));
        byId("events").replaceChildren(...(items.length > 0 ? items : [html("li", {class: "quiet"}, "Nothing to report")]));
    }

    /** @param {FilmEvent} event */
    #eventItem({kind, text, side, cell}) {
        // A line is not broken inside coordinates.
        const item = html("li", {class: `${sideClass(side)} ${kind}`}, text.replace(/(\(\d+,) /g, "$1\u00a0"));
        item.addEventListener("pointerenter", () => this.pointAt(cell));
        item.addEventListener("pointerleave", () => this.pointAt(null));
        return item;
    }
}

// The cards beside the picture: one for each side, and one for the step's events.

import {byId, countOf, sideClass} from "./dom.js";
import {landmarksOf, spanInWords} from "./landmarks.js";
import {SideCard, chipsOf} from "./side_card.js";
import {render, sketch} from "./sketch.js";

/** @import {Child} from "./sketch.js" */
/** @import {Cell, Film, FilmEvent, Frame} from "./types.js" */

const MOST_EVENTS_LISTED = 200;

/** Links to the marked steps, for a step with no events of its own. @param {Film} film */
export function contentsOf(film) {
    const links = landmarksOf(film)
        .slice(0, MOST_EVENTS_LISTED)
        .map((landmark) =>
            sketch(
                "li",
                {class: "quiet"},
                sketch("a", {href: `#turn=${film.summaries[landmark.first].step}`}, spanInWords(landmark, film)),
                `: ${landmark.text}`,
            ),
        );
    const heading = links.length > 0 ? "Worth a look:" : `No events on this ${film.stepName}.`;
    return [sketch("li", {class: "quiet"}, heading), ...links];
}

/** @param {FilmEvent} event @param {number} index */
function eventItem({kind, text, side}, index) {
    // A line is not broken inside "(3, 4)" or "3 A".
    const unbroken = text.replace(/(?<=\(\d+,) |(?<=\d) (?=[A-D]\b)/g, "\u00a0");
    return sketch("li", {class: `${sideClass(side)} ${kind}`, "data-event": index}, unbroken);
}

export class Panels {
    /** The events that are listed. @type {FilmEvent[]} */
    #told = [];
    #pointing = false;
    /** What is listed on a step that has no events. @type {Child[]} */
    contents = [];

    /** @param {Film} film @param {(cell: Cell | null) => void} pointAt */
    constructor(film, pointAt) {
        this.film = film;
        this.pointAt = pointAt;
        this.cards = film.sides.map((_, side) => new SideCard(film, side));
        // The list listens, not its items: one that goes from under the pointer would never hear it leave.
        byId("events").addEventListener("pointermove", ({target}) => {
            const index = /** @type {HTMLElement} */ (target).dataset.event;
            this.#point(index === undefined ? null : this.#told[Number(index)].cell);
        });
        byId("events").addEventListener("pointerleave", () => this.#point(null));
    }

    /** @param {Frame} frame */
    show(frame) {
        render(byId("totals"), chipsOf(frame, -1, this.film));
        for (const card of this.cards) card.show(frame);
        this.#showEvents(frame);
    }

    /** @param {Cell | null} cell */
    #point(cell) {
        if (cell || this.#pointing) this.pointAt(cell);
        this.#pointing = cell !== null;
    }

    /** @param {Frame} frame */
    #showEvents({events, bookmark, reports}) {
        this.#point(null);
        this.#told = events.filter(({kind, text}) => text && kind !== "message");
        const unlisted = this.#told.length - MOST_EVENTS_LISTED;
        const skips = reports
            .filter(({skipped}) => skipped > 0)
            .map(({side, skipped}) =>
                sketch(
                    "li",
                    {class: `${sideClass(side)} problem`},
                    `P${side} has ${countOf(skipped, "command")} skipped`,
                ),
            );
        const items = [
            ...(bookmark ? [sketch("li", {class: "bookmark"}, bookmark)] : []),
            ...skips,
            ...this.#told.slice(0, MOST_EVENTS_LISTED).map(eventItem),
            ...(unlisted > 0 ? [sketch("li", {class: "quiet"}, `and ${unlisted} more`)] : []),
        ];
        render(byId("events"), items.length > 0 ? items : this.contents);
    }
}

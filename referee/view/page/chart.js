import {html, numberText, sideClass, svg} from "./dom.js";
import {followScrubbing} from "./scrubbing.js";
import {render, sketch} from "./sketch.js";

/** @import {Playhead} from "./playhead.js" */
/** @import {Plot} from "./types.js" */

/** Shows a chart that came drawn with the film, with a cursor at the frame on show. A click or a drag moves that. */
export class Chart {
    #reading = html("span", {class: "reading"});
    #scale = html("span", {class: "scale"});
    #cursor = html("i", {class: "cursor"});
    #drawing = svg("svg", {preserveAspectRatio: "none", "aria-hidden": "true"});

    /** @param {Plot[]} plots @param {Playhead} playhead */
    constructor(plots, playhead) {
        this.playhead = playhead;
        this.plot = plots[0];
        const area = html("div", {class: "plot"}, this.#drawing, this.#cursor);
        this.element = html(
            "figure",
            {class: "card chart", "data-chart": this.plot.name},
            html("figcaption", {}, this.#reading, this.#title(plots)),
            html("div", {class: "scaled"}, this.#scale, area),
        );
        followScrubbing(area, 0, (share) => playhead.seek(Math.round(share * playhead.last)));
        this.#showPlot();
    }

    moveCursor() {
        const {index, last} = this.playhead;
        this.#cursor.style.transform = `translateX(${(100 * index) / Math.max(1, last)}%)`;
        const readings = this.plot.readings.map(({side, values}) => {
            const value = values[index] ?? null;
            if (value === null) return null;
            if (!this.plot.isBalance) return sketch("b", {class: sideClass(side)}, numberText(value));
            const leader = value === 0 ? -1 : Number(value < 0);
            return sketch("b", {class: sideClass(leader)}, `${value > 0 ? "+" : ""}${value.toFixed(2)}`);
        });
        render(this.#reading, readings);
    }

    /** @param {Plot[]} plots */
    #title(plots) {
        if (plots.length === 1) return html("span", {}, plots[0].name);
        const choice = html(
            "select",
            {"aria-label": "What to chart"},
            ...plots.map(({name}) => html("option", {}, name)),
        );
        choice.addEventListener("change", () => {
            this.plot = plots[choice.selectedIndex];
            this.#showPlot();
            this.moveCursor();
        });
        return choice;
    }

    #showPlot() {
        const {curves, axis, width, highest, isBalance} = this.plot;
        const shapes = curves.map(({side, line, floor}) =>
            svg(
                "g",
                {class: sideClass(side)},
                svg("path", {class: "area", d: line + floor}),
                svg("path", {class: "line", d: line}),
            ),
        );
        const rule = svg("path", {class: "axis", d: axis});
        this.#drawing.setAttribute("viewBox", `0 0 ${width} 100`);
        this.#drawing.replaceChildren(...(isBalance ? [...shapes, rule] : [rule, ...shapes]));
        this.element.classList.toggle("balance", isBalance);
        this.#scale.textContent = isBalance ? "" : numberText(highest);
    }
}

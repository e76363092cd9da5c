import {clamp, html, numberText, sideClass, svg} from "./dom.js";
import {followScrubbing} from "./scrubbing.js";
import {render, sketch} from "./sketch.js";

/** @import {Plot} from "./chart_data.js" */
/** @import {Playhead} from "./playhead.js" */

/** A chart over the whole film, with a cursor at the frame on show. A click or a drag goes to that frame. */
export class Chart {
    #reading = html("span", {class: "reading"});
    #scale = html("span", {class: "scale"});
    #cursor = html("i", {class: "cursor"});
    #drawing = svg("svg", {viewBox: "0 0 1000 100", preserveAspectRatio: "none", "aria-hidden": "true"});

    /** @param {Plot[]} plots @param {Playhead} playhead */
    constructor(plots, playhead) {
        this.playhead = playhead;
        this.plot = plots[0];
        const area = html("div", {class: "plot"}, this.#drawing, this.#scale, this.#cursor);
        this.element = html(
            "figure",
            {class: "card chart", "data-chart": this.plot.name},
            html("figcaption", {}, this.#reading, this.#title(plots)),
            area,
        );
        followScrubbing(area, 0, (share) => playhead.seek(Math.round(share * playhead.last)));
        this.#drawPlot();
    }

    moveCursor() {
        const {index, last} = this.playhead;
        this.#cursor.style.transform = `translateX(${(100 * index) / Math.max(1, last)}%)`;
        const readings = this.plot.series.map(({side, values}) => {
            const value = values[index];
            if (value === null) return null;
            if (!this.plot.balance) return sketch("b", {class: sideClass(side)}, numberText(value));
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
            this.#drawPlot();
            this.moveCursor();
        });
        return choice;
    }

    #drawPlot() {
        const {series, lowest, highest, balance} = this.plot;
        const heightOf = (/** @type {number} */ value) => 98 - (96 * (value - lowest)) / (highest - lowest || 1);

        /** @type {(values: (number | null)[], side: number, low: number, high: number) => SVGElement} */
        const curve = (values, side, low, high) => {
            const points = values.flatMap((value, index) =>
                value === null
                    ? []
                    : [[(1000 * index) / Math.max(1, values.length - 1), heightOf(clamp(value, low, high))]],
            );
            const line = `M${points.join("L")}`;
            return svg(
                "g",
                {class: sideClass(side)},
                svg("path", {class: "area", d: `${line}V${heightOf(0)}H${points[0][0]}Z`}),
                svg("path", {class: "line", d: line}),
            );
        };

        const axis = svg("path", {class: "axis", d: `M0 ${heightOf(0)}H1000`});
        const curves = balance
            ? [curve(series[0].values, 0, 0, 1), curve(series[0].values, 1, -1, 0)]
            : series.map(({side, values}) => curve(values, side, lowest, highest));
        this.#drawing.replaceChildren(...(balance ? [...curves, axis] : [axis, ...curves]));
        this.element.classList.toggle("balance", Boolean(balance));
        this.#scale.textContent = balance ? "" : numberText(highest);
    }
}

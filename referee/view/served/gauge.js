import {html} from "../page/dom.js";

/** @param {number} value */
export function signed(value) {
    return `${value >= 0 ? "+" : ""}${value.toFixed(2)}`;
}

/** A value for the user's seat, as a bar and a number. */
export class Gauge {
    #bar = html(
        "div",
        {class: "value-bar", role: "meter", "aria-label": "Value", "aria-valuemin": -1, "aria-valuemax": 1},
        html("i"),
    );
    #number = html("b", {id: "value"});
    element = html(
        "div",
        {class: "gauge", title: "The value for you: -1 is a sure loss, and +1 a sure win"},
        html("span", {class: "note"}, "loss"),
        this.#bar,
        html("span", {class: "note"}, "win"),
        this.#number,
    );

    /** With no value the bar is blank, and it moves to the next from where it was. @param {number | undefined} value */
    show(value) {
        this.#number.textContent = value === undefined ? "" : signed(value);
        this.#bar.ariaValueNow = value?.toFixed(2) ?? null;
        if (value !== undefined) this.#bar.style.setProperty("--share", `${50 + 50 * value}%`);
    }
}

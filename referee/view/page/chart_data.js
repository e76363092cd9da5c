// Decides what is charted, and gathers it from the frames.

/** @import {Counter, Film, Summary} from "./types.js" */
/** @typedef {{side: number, values: (number | null)[]}} Series  a value for each frame */
/** @typedef {{name: string, series: Series[], lowest: number, highest: number, balance?: boolean}} Plot */

const MOST_COUNTER_CHARTS = 4;

/**
 * @param {Film} film @param {string} name @param {(summary: Summary, side: number) => number | null} valueOf
 * @returns {Plot}
 */
function plotOf(film, name, valueOf) {
    const series = [-1, ...film.sides.keys()]
        .map((side) => ({side, values: film.summaries.map((summary) => valueOf(summary, side))}))
        .filter(({values}) => values.some((value) => value !== null));
    const known = series.flatMap(({values}) => values.map((value) => value ?? 0));
    return {
        name,
        series,
        lowest: known.reduce((a, b) => Math.min(a, b), 0),
        highest: known.reduce((a, b) => Math.max(a, b), 0),
    };
}

/** @param {Film} film @param {string} name @param {(counter: Counter) => boolean} belongs */
function counterPlot(film, name, belongs) {
    return plotOf(film, name, ({counters}, side) => {
        const members = counters.filter((counter) => counter.side === side && belongs(counter));
        return members.length > 0 ? members.reduce((sum, {value}) => sum + value, 0) : null;
    });
}

/** @param {Plot} plot */
function varies({series}) {
    return series.some(({values}) => new Set(values.filter((value) => value !== null)).size > 1);
}

/**
 * A chart for each name or group; a group's offers its sum and then each member.
 * @param {Film} film
 */
function counterCharts(film) {
    /** @type {Map<string, Set<string>>} */
    const members = new Map();
    for (const {name, group} of film.summaries.flatMap(({counters}) => counters)) {
        const names = members.get(group || name) ?? new Set();
        members.set(group || name, group ? names.add(name) : names);
    }
    const charts = [...members].map(([title, names]) => [
        counterPlot(film, title, ({name, group}) => (group || name) === title),
        ...[...names].map((member) =>
            counterPlot(film, `${title} ${member}`, ({name, group}) => group === title && name === member),
        ),
    ]);
    const lively = charts.filter((plots) => plots.some(varies));
    return (lively.length > 0 ? lively : charts).slice(0, MOST_COUNTER_CHARTS);
}

/** @param {Film} film */
function timePlot(film) {
    const plot = plotOf(
        film,
        `ms a ${film.stepName}`,
        ({reports}, side) => reports.find((report) => report.side === side)?.ms ?? null,
    );
    // A first answer includes starting the program, and would flatten the rest.
    const later = plot.series.flatMap(({values}) => values.filter((value) => value !== null).slice(1));
    return later.length > 0 ? {...plot, highest: later.reduce((a, b) => Math.max(a, b))} : plot;
}

/**
 * Each chart is a list of plots for the watcher to choose from.
 * @param {Film} film @returns {Plot[][]}
 */
export function chartsOf(film) {
    const balance = plotOf(film, "who is winning", (summary, side) => (side < 0 ? summary.balance : null));
    const charts = [[{...balance, lowest: -1, highest: 1, balance: true}], ...counterCharts(film), [timePlot(film)]];
    return charts.filter(([{series}]) =>
        series.some(({values}) => values.filter((value) => value !== null).length > 1),
    );
}

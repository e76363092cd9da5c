// What the labels of one cell say, and where they go, so that none covers another.
// Lengths are in cell widths, from the cell's middle.

/** @typedef {{side: number, width: number, badge: boolean}} Label */
/** @typedef {{x: number, y: number, scale: number}} Place */

export const LABEL_HEIGHT = 0.36;
const ROW = 0.32; // from the middle row to the top or bottom one, which badges share their rims with
const LONGEST_LABEL = 7; // hovering shows all of it

/** A cut number would read as another, so it is rounded. Any other text shows that it was cut. @param {string} text */
export function fittedLabel(text) {
    const characters = [...text];
    if (characters.length <= LONGEST_LABEL) return text;
    const number = /^[-+]?[\d.]+(e[-+]?\d+)?$/i.test(text) ? Number(text) : NaN;
    for (let digits = LONGEST_LABEL; digits > 0 && Number.isFinite(number); digits--) {
        const rounded = Number(number.toPrecision(digits));
        const spellings = [String(rounded), rounded.toExponential()].map((spelling) => spelling.replace("e+", "e"));
        const fitting = spellings.find(({length}) => length <= LONGEST_LABEL);
        if (fitting) return fitting;
    }
    return `${characters.slice(0, LONGEST_LABEL - 1).join("")}…`;
}

/**
 * Side 0 writes at the top of a cell and side 1 at the bottom, with badges in the corners that plain labels leave.
 * @param {Label} label @returns {Place}
 */
function homeOf({side, width, badge}) {
    const down = side < 0 ? 0 : 2 * (side % 2) - 1;
    return {x: ((badge ? -down : down) * (1 - width)) / 2, y: down * ROW, scale: 1};
}

/** If two would meet at home, all are stacked, side 0 first, and shrunk to fit. @param {Label[]} labels */
export function placeLabels(labels) {
    const homes = labels.map(homeOf);
    const meet = (/** @type {number} */ a, /** @type {number} */ b) =>
        homes[a].y === homes[b].y && Math.abs(homes[a].x - homes[b].x) < (labels[a].width + labels[b].width) / 2 - 0.01;
    if (!labels.some((_, a) => labels.some((__, b) => a < b && meet(a, b)))) return homes;

    const pitch = Math.min(LABEL_HEIGHT, 1 / labels.length);
    const rows = labels.toSorted((a, b) => a.side - b.side);
    return labels.map((label) => ({
        x: 0,
        y: (rows.indexOf(label) - (labels.length - 1) / 2) * pitch,
        scale: pitch / LABEL_HEIGHT,
    }));
}

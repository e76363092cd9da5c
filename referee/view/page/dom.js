// Text reaches the document only as text nodes and attribute values, never as markup.

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {Node | string | null | false} Child */

/** @template {Element} T @param {T} node @param {Attributes} attributes @param {Child[]} children */
function furnish(node, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
    for (const child of children) {
        if (child) node.append(child);
    }
    return node;
}

/** @template {keyof HTMLElementTagNameMap} K @param {K} tag @param {Attributes} attributes @param {Child[]} children */
export function html(tag, attributes = {}, ...children) {
    return furnish(document.createElement(tag), attributes, children);
}

/** @template {keyof SVGElementTagNameMap} K @param {K} tag @param {Attributes} attributes @param {Child[]} children */
export function svg(tag, attributes = {}, ...children) {
    return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} id */
export function byId(id) {
    const node = document.getElementById(id);
    if (!node) throw new Error(`the page has no #${id}`);
    return node;
}

/** The style sheet's class for a side's colours. @param {number} side */
export function sideClass(side) {
    return side === 0 || side === 1 ? `side-${side}` : "side-none";
}

const NUMBER_FORMAT = new Intl.NumberFormat("en", {maximumFractionDigits: 2});

/** @param {number} value */
export function numberText(value) {
    return NUMBER_FORMAT.format(value);
}

/** "1 turn", "2 turns". @param {number} count @param {string} noun */
export function countOf(count, noun) {
    return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number} value @param {number} lowest @param {number} highest */
export function clamp(value, lowest, highest) {
    return Math.max(lowest, Math.min(highest, value));
}

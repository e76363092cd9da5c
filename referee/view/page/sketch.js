// Most of what is beside the board stays the same from step to step, and new elements are dear to style and lay out.
// So what changes is described in plain objects, and the document is altered only where they differ from the last.
// Text reaches it only as text nodes and attribute values, never as markup.

/** @import {Attributes} from "./dom.js" */
/** @typedef {{tag: string, attributes: Attributes, children: Child[]}} Sketch */
/** @typedef {Sketch | string | null | false} Child  an empty one holds its place, so that the others keep theirs */

/** @type {WeakMap<Element, Child[]>} */
const shownIn = new WeakMap();

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children @returns {Sketch} */
export function sketch(tag, attributes = {}, ...children) {
    return {tag, attributes, children};
}

/** @param {Element} element @param {Sketch} next @param {Attributes} before */
function revise(element, {attributes, children}, before) {
    for (const name in before) {
        if (!(name in attributes)) element.removeAttribute(name);
    }
    for (const name in attributes) {
        if (attributes[name] !== before[name]) element.setAttribute(name, String(attributes[name]));
    }
    render(element, children);
    return element;
}

/**
 * The node for `child`: `node` itself, which showed `before`, if that is of the same kind.
 * @param {Child} child @param {Child} before @param {ChildNode | null} node @param {Element} parent
 */
function nodeFor(child, before, node, parent) {
    if (!child || typeof child === "string") {
        if (!node || (before && typeof before !== "string")) return new Text(child || "");
        if (child !== before) node.nodeValue = child || "";
        return node;
    }
    if (before && typeof before !== "string" && before.tag === child.tag)
        return revise(/** @type {Element} */ (node), child, before.attributes);
    const namespace = child.tag === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI;
    return revise(document.createElementNS(namespace, child.tag), child, {});
}

/** Makes these the children of `parent`, which nothing else may fill. @param {Element} parent @param {Child[]} children */
export function render(parent, children) {
    const before = shownIn.get(parent) ?? [];
    let node = parent.firstChild;
    children.forEach((child, index) => {
        const following = node?.nextSibling ?? null;
        const fitting = nodeFor(child, before[index], node, parent);
        if (!node) parent.append(fitting);
        else if (fitting !== node) node.replaceWith(fitting);
        node = following;
    });
    for (let spare = before.length - children.length; spare > 0; spare--) parent.lastChild?.remove();
    shownIn.set(parent, children);
}

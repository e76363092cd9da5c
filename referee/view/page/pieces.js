// Draws the pieces and the links between them, part of the way through a step.

import {sameCell} from "./film.js";
import {ORGAN_ART, PIECE_SPAN, paintPiece} from "./piece_art.js";
import {DIRECTIONS, PHASES, between, circle, easeOut, paint, springOut, trace, within} from "./shapes.js";
import {stamp} from "./sprites.js";

/** @import {Scene} from "./board.js" */
/** @import {Stamp, Stamps} from "./layer.js" */
/** @import {Cell, Moment, Piece} from "./types.js" */
/** @typedef {{piece: Piece, at: Cell, scale: number, burden: number, parent?: Pose}} Pose */

const STOUTEST_LINK = 4; // a link is a step stouter for each doubling of what hangs from it
const LONGEST_REACH = 0.75; // of a stamp from its middle, in cells: half a piece, as it springs out
const SMALLEST_TOKEN = 11; // in CSS pixels, so that a traveller can be found on a vast grid

/** @param {Scene} scene @param {Pick<Piece, "kind" | "side" | "facing">} piece */
export function pieceSprite({sprites, theme}, piece) {
    const key = `${piece.kind} ${piece.side} ${piece.facing}`;
    return sprites.get(key, (brush) => paintPiece(brush, piece, theme), piece.kind === "BASIC" ? 0.56 : PIECE_SPAN);
}

/** Links each pose to its parent's, and counts what hangs from it, as far as that shows. @param {Pose[]} poses */
function linkUp(poses) {
    const byPieceId = new Map(poses.map((pose) => [pose.piece.id, pose]));
    for (const pose of poses) pose.parent = pose.piece.parentId === 0 ? undefined : byPieceId.get(pose.piece.parentId);
    for (const pose of poses) {
        for (let above = pose.parent, depth = 0; above && depth < 2 ** STOUTEST_LINK; above = above.parent, depth++)
            above.burden++;
    }
}

/**
 * Death runs down a branch from where it was struck.
 * @param {Pose} pose @param {Set<Piece>} fallen @param {number} progress
 */
function witheredScale(pose, fallen, progress) {
    let depth = 0;
    for (let above = pose.parent; above && fallen.has(above.piece) && depth < fallen.size; above = above.parent)
        depth++;
    const [start, end] = PHASES.death;
    const delay = ((end - start) * 0.6 * depth) / (depth + 4);
    return 1 - within(progress, [start + delay, start + delay + (end - start) * 0.4]) ** 2;
}

/** @param {Moment} moment @returns {Pose[]} */
function posesAt({grid, before, events, progress}) {
    const moving = before !== null && progress < 1;
    const poses = [...grid.pieces, ...(moving ? grid.fallen : [])].map(
        (piece) => /** @type {Pose} */ ({piece, at: piece, scale: 1, burden: 1}),
    );
    linkUp(poses);
    if (!moving) return poses;

    const earlier = new Map(before.pieces.map((piece) => [piece.id, piece]));
    const fallen = new Set(grid.fallen);
    const strikes = events.filter(({kind}) => kind === "attack");
    for (const pose of poses) {
        const {piece, parent} = pose;
        const was = earlier.get(piece.id);
        if (was) {
            pose.at = between(was, piece, progress);
        } else {
            const grown = within(progress, parent ? PHASES.growth : PHASES.landing);
            pose.at = between(parent?.piece ?? piece, piece, easeOut(grown));
            pose.scale = grown > 0 ? springOut(grown) : 0;
        }
        if (strikes.some(({from}) => sameCell(from, piece))) {
            const lunge = 0.4 * Math.sin(Math.PI * within(progress, PHASES.strike));
            pose.at = {
                x: pose.at.x + DIRECTIONS[piece.facing].x * lunge,
                y: pose.at.y + DIRECTIONS[piece.facing].y * lunge,
            };
        }
        if (fallen.has(piece)) pose.scale *= witheredScale(pose, fallen, progress);
    }
    return poses;
}

/**
 * A link narrows from parent to child, and is the stouter the more hangs from it.
 * @param {Scene} scene @param {Pose} pose @param {Pose} parent @returns {Stamp}
 */
function linkStamp({camera, theme, sprites}, {piece, at, scale, burden}, parent) {
    const girth = Math.min(STOUTEST_LINK, Math.floor(Math.log2(burden)));
    const {main, dark} = theme.side(piece.side);
    const sprite = sprites.get(
        `link ${piece.side} ${girth} ${piece.x - parent.piece.x} ${piece.y - parent.piece.y}`,
        (art) => {
            const [wide, narrow] = [0.125 + 0.018 * girth, 0.035 + 0.02 * girth];
            art.rotate(Math.atan2(piece.y - parent.piece.y, piece.x - parent.piece.x));
            art.beginPath();
            art.moveTo(-0.5, -wide);
            art.quadraticCurveTo(0.05, -narrow, 0.42, -narrow);
            art.lineTo(0.42, narrow);
            art.quadraticCurveTo(0.05, narrow, -0.5, wide);
            paint(art, main, dark, 0.04);
        },
        ...(piece.y === parent.piece.y ? [1.1, 0.46] : [0.46, 1.1]),
    );
    const length = Math.min(1, Math.hypot(at.x - parent.piece.x, at.y - parent.piece.y), scale);
    return {sprite, at: camera.middleOf(between(parent.piece, piece, length / 2)), scale: length};
}

/** @param {Scene} scene @param {Pose} pose */
function drawToken({brush, camera, theme}, {piece, at, scale}) {
    const {x, y} = camera.middleOf(at);
    const size = Math.max(camera.size * 0.65, SMALLEST_TOKEN * camera.ratio) * scale;
    circle(brush, x, y, size * 1.15);
    trace(brush, theme.side(piece.side).main, size * 0.12);
    brush.save();
    brush.setTransform(size, 0, 0, size, x, y);
    paintPiece(brush, piece, theme);
    brush.restore();
}

/**
 * A wash of its owner's colour under each organ shows who holds what from afar.
 * @param {Scene} scene @param {Pose} pose @returns {Stamp}
 */
function washStamp({camera, theme, sprites}, {piece, scale}) {
    const sprite = sprites.get(`wash ${piece.side}`, (brush) => {
        Object.assign(brush, {globalAlpha: 0.17, fillStyle: theme.side(piece.side).main});
        brush.fillRect(-0.5, -0.5, 1, 1);
    });
    return {sprite, at: camera.middleOf(piece), scale: Math.min(1, scale)};
}

/**
 * Draws all the pieces, or `only` some of them.
 * @param {Scene} scene @param {Moment} moment @param {Set<Piece>} [only]
 */
export function drawPieces(scene, moment, only) {
    const poses = posesAt(moment).filter(({piece, scale}) => scale > 0 && (only?.has(piece) ?? true));
    const organs = poses.filter(({piece}) => ORGAN_ART.has(piece.kind));
    /** @type {Stamps} */
    const stamps = new Map();
    for (const pose of organs) stamps.set(3 * pose.piece.id, washStamp(scene, pose));
    for (const pose of organs) {
        const {piece, parent} = pose;
        if (parent && (only?.has(parent.piece) ?? true)) stamps.set(3 * piece.id + 1, linkStamp(scene, pose, parent));
    }
    for (const {piece, at, scale} of organs) {
        stamps.set(3 * piece.id + 2, {sprite: pieceSprite(scene, piece), at: scene.camera.middleOf(at), scale});
    }
    if (only) {
        for (const {sprite, at, scale} of stamps.values()) stamp(scene.brush, sprite, at, scale);
    } else {
        scene.organs.draw(scene.brush, stamps, LONGEST_REACH * scene.camera.size + 2);
    }
    for (const pose of poses) {
        if (!ORGAN_ART.has(pose.piece.kind)) drawToken(scene, pose);
    }
}

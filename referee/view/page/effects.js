// Draws a step's events. Each moves while the step plays, and leaves a trace when it rests.

import {tileAt} from "./film.js";
import {pieceSprite} from "./pieces.js";
import {FONT, PHASES, TURN, between, circle, easeOut, paint, trace, within} from "./shapes.js";
import {stamp} from "./sprites.js";
import {tileSprite} from "./terrain.js";
import {cellOutline} from "./tile_art.js";

/** @import {Scene} from "./board.js" */
/** @import {Brush, Cell, FilmEvent, Moment} from "./types.js" */
/** @typedef {(scene: Scene, event: FilmEvent & {cell: Cell}, moment: Moment) => void} Effect */

const SPARK = "#ffc93c";
const LONGEST_BUBBLE = 22; // in characters; the side panel has all of a message

/**
 * Runs `art` with the origin on `cell`, in cell widths.
 * @param {Scene} scene @param {Cell} cell @param {(brush: Brush) => void} art
 */
export function onCell({brush, camera}, cell, art, alpha = 1) {
    const {x, y} = camera.middleOf(cell);
    brush.save();
    brush.setTransform(camera.size, 0, 0, camera.size, x, y);
    brush.globalAlpha = alpha;
    art(brush);
    brush.restore();
}

/** @param {Brush} brush @param {number} count @param {number} inner @param {number} outer */
function rays(brush, count, inner, outer) {
    brush.beginPath();
    for (let i = 0.5; i < count; i++) {
        const [x, y] = [Math.cos((i * TURN) / count), Math.sin((i * TURN) / count)];
        brush.moveTo(x * inner, y * inner);
        brush.lineTo(x * outer, y * outer);
    }
}

/** @type {Effect} */
function frameEffect(scene, {cell, side}, {progress}) {
    onCell(
        scene,
        cell,
        (brush) => {
            cellOutline(brush, scene.camera.hex, 0.03);
            trace(brush, scene.theme.side(side).text, Math.max(0.045, 1.5 / scene.camera.size));
        },
        within(progress, PHASES.growth),
    );
}

/** @type {Effect} */
function sporeEffect(scene, event, moment) {
    const {cell, from, side} = event;
    if (!from) return;
    const shades = scene.theme.side(side);
    const flown = within(moment.progress, PHASES.flight);
    const length = Math.hypot(cell.x - from.x, cell.y - from.y);
    for (let along = 0.75; along < Math.min(length * flown, length - 0.5); along += 0.25) {
        onCell(scene, between(from, cell, along / length), (brush) => {
            circle(brush, 0, 0, 0.03 + (0.04 * along) / length);
            paint(brush, shades.main);
        });
    }
    if (flown < 1) {
        onCell(scene, between(from, cell, flown), (brush) => {
            circle(brush, 0, 0, 0.17 + 0.08 * Math.sin(Math.PI * flown));
            paint(brush, shades.light, shades.dark);
        });
    }
    const landed = within(moment.progress, [PHASES.flight[1], 0.85]);
    if (landed === 0 || landed === 1) return;
    onCell(
        scene,
        cell,
        (brush) => {
            circle(brush, 0, 0, 0.3 + easeOut(landed));
            trace(brush, shades.main, 0.1);
        },
        1 - landed,
    );
}

/** A copy of the source is drawn into the mouth, and a crumb of it stays there. @type {Effect} */
function harvestEffect(scene, {cell, from}, {grid, progress}) {
    const drawn = within(progress, PHASES.harvest);
    if (!from || drawn === 0 || scene.legend[tileAt(grid, from)].art !== "source") return;
    const at = scene.camera.middleOf(between(from, cell, 0.68 * easeOut(drawn)));
    if (drawn < 1) return stamp(scene.brush, tileSprite(scene, tileAt(grid, from)), at, 1 - 0.65 * drawn);
    circle(scene.brush, at.x, at.y, 0.095 * scene.camera.size);
    paint(scene.brush, scene.legend[tileAt(grid, from)].colour);
}

/** @type {Effect} */
function collisionEffect(scene, {cell}, {progress}) {
    const burst = within(progress, PHASES.burst);
    if (burst === 0) return;
    if (burst < 1) {
        onCell(
            scene,
            cell,
            (brush) => {
                circle(brush, 0, 0, 0.25 + 0.65 * easeOut(burst));
                paint(brush, SPARK);
            },
            0.8 * (1 - burst),
        );
    }
    onCell(scene, cell, (brush) => {
        const spread = 0.35 * Math.sin(Math.PI * burst);
        rays(brush, 8, 0.27 + spread, 0.39 + 1.5 * spread);
        trace(brush, SPARK, 0.07);
    });
}

/** @type {Effect} */
function attackEffect(scene, {cell}, {progress}) {
    const struck = within(progress, [PHASES.death[0] - 0.03, PHASES.death[0] + 0.12]);
    if (struck === 0) return;
    onCell(scene, cell, (brush) => {
        rays(brush, 4, 0, 0.3 + 0.35 * Math.sin(Math.PI * struck));
        trace(brush, scene.theme.floor, 0.19);
        trace(brush, scene.theme.alarm, 0.1);
    });
}

/** @type {Effect} */
function deathEffect(scene, {cell, side}, {progress}) {
    const gone = within(progress, PHASES.death);
    if (gone === 0 || gone === 1) return;
    onCell(scene, cell, (brush) => {
        rays(brush, 7, 0.2 + 0.5 * gone, 0.24 + 0.5 * gone);
        trace(brush, scene.theme.side(side).main, 0.14 * (1 - gone));
    });
}

/** @type {Effect} */
function messageEffect({brush, camera, theme}, {cell, side, text}) {
    const characters = [...text.trim()];
    const shown = characters.slice(0, LONGEST_BUBBLE).join("") + (characters.length > LONGEST_BUBBLE ? "…" : "");
    const height = Math.max(12 * camera.ratio, Math.min(17 * camera.ratio, camera.size * 0.45));
    Object.assign(brush, {font: `600 ${height * 0.68}px ${FONT}`, textAlign: "center", textBaseline: "middle"});
    const width = brush.measureText(shown).width + height * 0.7;
    const middle = camera.middleOf(cell);
    const x = Math.max(width / 2 + 1, Math.min(camera.width - width / 2 - 1, middle.x));
    const y = Math.max(height / 2 + 1, middle.y - camera.size * 0.36 - height / 2);
    brush.beginPath();
    brush.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
    paint(brush, theme.paper, theme.side(side).main, camera.ratio);
    brush.fillStyle = theme.ink;
    brush.fillText(shown, x, y + height * 0.04);
}

/** In the order of drawing. */
const EFFECTS = {
    note: frameEffect,
    grow: frameEffect,
    spore: sporeEffect,
    harvest: harvestEffect,
    collision: collisionEffect,
    death: deathEffect,
    attack: attackEffect,
    message: messageEffect,
};

/** @param {Scene} scene @param {Moment} moment */
export function drawEffects(scene, moment) {
    for (const [kind, effect] of Object.entries(EFFECTS)) {
        for (const event of moment.events) {
            if (event.kind === kind && event.cell) effect(scene, {...event, cell: event.cell}, moment);
        }
    }
}

/**
 * What died on this step stays as a ghost until the next.
 * @param {Scene} scene @param {Moment} moment
 */
export function drawGhosts(scene, {grid, progress}) {
    const {brush, camera, theme} = scene;
    const gone = within(progress, PHASES.death);
    for (const piece of grid.fallen) {
        const middle = camera.middleOf(piece);
        brush.globalAlpha = 0.2 * gone;
        brush.fillStyle = theme.alarm;
        brush.fillRect(middle.x - camera.size / 2, middle.y - camera.size / 2, camera.size, camera.size);
        brush.globalAlpha = 0.3 * gone;
        stamp(brush, pieceSprite(scene, piece), middle, 0.8);
    }
    brush.globalAlpha = 1;
}

// The key to the picture, in the help dialog.

import {byId, html} from "./dom.js";
import {ORGAN_ART, PIECE_SPAN, paintPiece} from "./piece_art.js";
import {Sprites} from "./sprites.js";
import {readTheme} from "./theme.js";
import {paintTile} from "./tile_art.js";
import {traceItems} from "./traces.js";

/** @import {Film} from "./types.js" */

/** @param {ImageBitmap} sprite */
function iconOf(sprite) {
    const canvas = html("canvas", {width: sprite.width, height: sprite.height});
    canvas.getContext("2d")?.drawImage(sprite, 0, 0);
    return canvas;
}

/** @param {Film} film */
export function showKey(film) {
    const {legend} = film;
    const {grid} = film.frame(0);
    const theme = readTheme();
    const sprites = new Sprites(64);
    const hasOrgans = grid?.pieces.some(({kind}) => ORGAN_ART.has(kind));
    const organs = (hasOrgans ? [...ORGAN_ART.keys()] : []).map((kind) =>
        html(
            "li",
            {},
            ...film.sides
                .map((_, side) =>
                    sprites.get(
                        `${kind} ${side}`,
                        (brush) => paintPiece(brush, {kind, side, facing: 1}, theme),
                        PIECE_SPAN,
                    ),
                )
                .map(iconOf),
            kind,
        ),
    );
    const tiles = legend
        .filter(({name}) => name)
        .map((tile, index) =>
            html(
                "li",
                {},
                iconOf(
                    sprites.get(
                        `tile ${index}`,
                        (brush) => paintTile(brush, tile, {legend, theme, hex: grid?.hex ?? false}),
                        PIECE_SPAN,
                    ),
                ),
                tile.name,
            ),
        );
    byId("key").replaceChildren(...organs, ...tiles);
    byId("traces").replaceChildren(...(hasOrgans ? traceItems(film) : []));
    byId("skips-key").hidden = !hasOrgans;
    byId("overlay-key").replaceChildren(
        ...[...film.overlays].flatMap(([name, {meaning}]) => [html("dt", {}, name), html("dd", {}, meaning)]),
    );
}

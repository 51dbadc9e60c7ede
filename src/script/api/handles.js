// Gives each of the engine's things its one handle.
import { Actor, Player } from './character.js';
import { host } from './host.js';
import { Piece } from './piece.js';
import { bury, CORE, handles, Thing } from './thing.js';

/** @typedef {{piece: Piece, player: Player, actor: Actor}} Kinds */

const CLASSES = { piece: Piece, block: Thing, zone: Thing, player: Player, actor: Actor };

/**
 * The handles of maps' blocks, by the cell that each names. There can be one for every tile, so the oldest make room.
 * @type {Map<string, Thing[]>}
 */
const blocksAt = new Map();
const MOST_BLOCK_CELLS = 20000;

/** @type {(map: string, column: number, row: number) => string} */
const cellKey = (map, column, row) => `${column},${row},${map}`;

/** @param {Thing} block */
const tileOf = (block) => host.get(block[CORE].number, 'baldosa', 0);

/** @param {Thing} block */
function rememberBlock(block) {
    const key = cellKey(block.datos.mapa, block.datos.columna, block.datos.fila);
    blocksAt.set(key, [...(blocksAt.get(key) ?? []), block]);
    if (blocksAt.size > MOST_BLOCK_CELLS) {
        const [[oldest, blocks]] = blocksAt;
        blocks.forEach((old) => old.existe && bury(old));
        blocksAt.delete(oldest);
    }
}

/**
 * Makes a change to a cell, and ends the handles of the blocks that it takes from there.
 * @param {string} map
 * @param {number} column
 * @param {number} row
 * @param {() => void} change
 */
export function changeCell(map, column, row, change) {
    const key = cellKey(map, column, row);
    const blocks = blocksAt.get(key) ?? [];
    const before = blocks.map((block) => ({ block, position: block.posicion, tile: tileOf(block) }));
    change();
    for (const { block, position, tile } of before) {
        if (!host.has(block[CORE].number) || tileOf(block) !== tile) {
            bury(block, position);
            blocks.splice(blocks.indexOf(block), 1);
        }
    }
}

/** @param {number} number Of a thing that exists. */
export function handleOf(number) {
    let handle = handles.get(number);
    if (!handle) {
        /** @type {import('./thing.js').Core} */
        const core = { data: {}, ...JSON.parse(host.describe(number)), number };
        handle = new CLASSES[core.kind](core);
        handles.set(number, handle);
        if (core.kind === 'block') {
            rememberBlock(handle);
        }
    }
    return handle;
}

/**
 * @template {'piece' | 'player' | 'actor'} K
 * @param {K} kind
 * @param {string} selector "" for all.
 */
export function allOf(kind, selector = '') {
    const found = [];
    for (let number = host.next(kind, 0, selector); number !== 0; number = host.next(kind, number, selector)) {
        found.push(/** @type {Kinds[K]} */ (handleOf(number)));
    }
    return found;
}

export function burySceneHandles() {
    [...handles.values()].filter((handle) => !handle.esJugador).forEach((handle) => bury(handle));
    blocksAt.clear();
}

// Tile maps.
import * as check from './checks.js';
import { changeCell } from './handles.js';
import { host } from './host.js';
import { makeStrict } from './strict.js';

/** @typedef {{id: string, columns: number, rows: number, layers: (string | null)[]}} Plan */

/**
 * Those of this scene, once any has been asked for.
 * @type {TileMap[] | null}
 */
let maps = null;

class TileMap {
    #plan;

    /** @param {Plan} plan */
    constructor(plan) {
        this.#plan = plan;
        Object.freeze(this);
    }

    get id() {
        return this.#plan.id;
    }

    get columnas() {
        return this.#plan.columns;
    }

    get filas() {
        return this.#plan.rows;
    }

    /**
     * @param {number} columna
     * @param {number} fila
     * @param {string | number} [capa]
     */
    baldosa(columna, fila, capa) {
        const isInside = this.#holds(check.whole('baldosa: columna', columna), check.whole('baldosa: fila', fila));
        const layer = this.#layer('baldosa', capa);
        return isInside ? host.tile(this.#index('baldosa'), columna, fila, layer) : null;
    }

    /**
     * @param {number} columna
     * @param {number} fila
     * @param {string} caracter
     * @param {string | number} [capa]
     */
    poner(columna, fila, caracter, capa) {
        if (!this.#holds(check.whole('poner: columna', columna), check.whole('poner: fila', fila))) {
            const bounds = `columns 0 to ${this.columnas - 1} and rows 0 to ${this.filas - 1}`;
            check.expected('poner: the cell', `within ${bounds}, as a map never grows`, [columna, fila]);
        }
        const [index, layer] = [this.#index('poner'), this.#layer('poner', capa)];
        const character = check.name('poner: caracter', caracter);
        changeCell(this.id, columna, fila, () => host.putTile(index, columna, fila, layer, character));
    }

    /** @param {Terna} posicion */
    celdaEn(posicion) {
        const isInside = host.cell(this.#index('celdaEn'), ...check.vector('celdaEn: posicion', posicion));
        return isInside ? { columna: host.result(0), fila: host.result(1) } : null;
    }

    toString() {
        return `the map "${this.id}"`;
    }

    /** @type {(column: number, row: number) => boolean} */
    #holds(column, row) {
        return column >= 0 && column < this.#plan.columns && row >= 0 && row < this.#plan.rows;
    }

    /** @param {string} member */
    #index(member) {
        const index = maps?.indexOf(this) ?? -1;
        if (index < 0) {
            throw new TypeError(`${member}: ${this} was of a scene that has ended; ask mundo.mapa for it again`);
        }
        return index;
    }

    /**
     * @param {string} member
     * @param {string | number | undefined} layer Its id or its index.
     */
    #layer(member, layer) {
        const ids = this.#plan.layers;
        const index = typeof layer === 'string' ? ids.indexOf(layer) : layer;
        if (index === undefined || (Number.isInteger(index) && index >= 0 && index < ids.length)) {
            return index ?? -1;
        }
        const names = ids.filter((id) => id !== null).map((id) => `"${id}"`);
        const wanted = [...names, `an index from 0 to ${ids.length - 1}`];
        return check.expected(`${member}: capa`, wanted.join(' or '), layer);
    }
}
makeStrict(TileMap.prototype);

/** @param {string} id */
export function findMap(id) {
    maps ??= /** @type {Plan[]} */ (JSON.parse(host.maps())).map((plan) => new TileMap(plan));
    return maps.find((map) => map.id === id) ?? null;
}

export function forgetMaps() {
    maps = null;
}

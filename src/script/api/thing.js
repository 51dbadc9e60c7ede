// What every handle has. A zone and a map's block have nothing more.
import * as check from './checks.js';
import { host } from './host.js';
import { makeStrict } from './strict.js';

/**
 * @typedef {object} Core
 * @property {'piece' | 'block' | 'zone' | 'player' | 'actor'} kind
 * @property {number} number The engine's for it; 0 once it is gone.
 * @property {string | null} id
 * @property {string[]} tags
 * @property {any} data
 * @property {any} look Its `material` or `apariencia`, as it was written.
 * @property {string[]} [watchedTags] What scripts are given for `tags`.
 * @property {Vector} [lastPosition]
 * @property {string} [name]
 * @property {number | null} [score]
 * @property {Function} [onArrival]
 */

export const CORE = Symbol('core');

/**
 * The handles that have been given out, so that two of one thing are the same object.
 * @type {Map<number, Thing>}
 */
export const handles = new Map();

export class Thing {
    /** @type {Core} */
    [CORE];

    /** @param {Core} core */
    constructor(core) {
        this[CORE] = core;
        Object.freeze(this);
    }

    get id() {
        return this[CORE].id;
    }

    get existe() {
        return this[CORE].number !== 0;
    }

    get esJugador() {
        return this[CORE].kind === 'player';
    }

    get posicion() {
        return positionOf(this);
    }

    get datos() {
        return this[CORE].data;
    }

    set datos(value) {
        this[CORE].data = value;
    }

    get etiquetas() {
        return (this[CORE].watchedTags ??= watchTags(this));
    }

    set etiquetas(value) {
        sendTags(this, value);
        this[CORE].tags.splice(0, Infinity, ...value);
    }

    toString() {
        const core = this[CORE];
        const name = core?.id ?? (core?.tags.length > 0 ? `#${core.tags[0]}` : null);
        return `the ${core?.kind ?? 'thing'}${name === null ? '' : ` "${name}"`}`;
    }

    toJSON() {
        return this.toString();
    }
}
makeStrict(Thing.prototype);

/**
 * @param {Thing} thing
 * @param {unknown} tags
 */
function sendTags(thing, tags) {
    if (thing[CORE].kind === 'block' || thing[CORE].kind === 'zone') {
        throw new TypeError(`the "etiquetas" of ${thing} cannot be changed`);
    }
    write(thing, 'etiquetas', check.json('etiquetas', tags));
}

/**
 * A list that tells the engine when it is changed in place, as by `push`.
 * @param {Thing} thing
 */
function watchTags(thing) {
    return new Proxy(thing[CORE].tags, {
        set(tags, key, value) {
            // `splice` and `unshift` pass through lists with holes.
            sendTags(thing, Object.values(Object.assign(tags.slice(), { [key]: value })));
            return Reflect.set(tags, key, value);
        },
    });
}

/**
 * The engine's number for a thing that must still exist.
 * @param {Thing} thing
 * @param {string} member
 */
export function numberOf(thing, member) {
    const number = thing?.[CORE]?.number;
    if (number === undefined) {
        throw new TypeError(`"${member}" was called without its object; write () => thing.${member}(...)`);
    }
    if (number === 0) {
        throw new TypeError(`${member}: ${thing} no longer exists; ask its "existe" first`);
    }
    return number;
}

/**
 * @param {Thing} thing
 * @param {string} property
 */
export function read(thing, property) {
    return host.get(numberOf(thing, property), property, 0);
}

/**
 * @param {Thing} thing
 * @param {string} property
 * @returns {Vector}
 */
export function readVector(thing, property) {
    const number = numberOf(thing, property);
    return [host.get(number, property, 0), host.get(number, property, 1), host.get(number, property, 2)];
}

/**
 * @param {Thing} thing
 * @param {string} property
 * @param {number | string} value
 */
export function write(thing, property, value, y = 0, z = 0) {
    host.set(numberOf(thing, property), property, value, y, z);
}

/**
 * @param {Thing} thing
 * @returns {Vector}
 */
export function positionOf(thing) {
    const last = thing[CORE].lastPosition;
    return last ? [...last] : readVector(thing, 'posicion');
}

/**
 * @param {Thing} thing
 * @param {unknown} push
 */
export function addVelocity(thing, push) {
    const [x, y, z] = check.vector('impulsar: the vector', push);
    numberOf(thing, 'impulsar');
    const [vx, vy, vz] = readVector(thing, 'velocidad');
    const limited = (/** @type {number} */ speed) => Math.max(-4096, Math.min(speed, 4096));
    write(thing, 'velocidad', limited(vx + x), limited(vy + y), limited(vz + z));
}

/**
 * Leaves a handle with only what stays readable.
 * @param {Thing} thing
 * @param {Vector} position
 */
export function bury(thing, position = positionOf(thing)) {
    const core = thing[CORE];
    handles.delete(core.number);
    core.lastPosition = position;
    core.number = 0;
    core.onArrival = undefined;
}

/** @param {Thing} thing */
export function remove(thing) {
    if (thing?.[CORE]?.number !== 0) {
        const number = numberOf(thing, 'eliminar');
        bury(thing);
        host.remove(number);
    }
}

/**
 * @param {Thing} thing
 * @param {string} selector
 */
export function matches(thing, selector) {
    return selector[0] === '#' ? thing[CORE].tags.includes(selector.slice(1)) : thing[CORE].id === selector;
}

/**
 * The number of a thing that was passed as an argument.
 * @param {string} what
 * @param {unknown} value
 */
export function thingArgument(what, value) {
    return value instanceof Thing
        ? numberOf(value, what)
        : check.expected(what, 'a piece, a player or an actor', value);
}

/**
 * The same for a player, who may be left out to mean everyone: that is 0.
 * @param {string} what
 * @param {unknown} value
 */
export function playerArgument(what, value) {
    if (value === undefined || value === null) {
        return 0;
    }
    return value instanceof Thing && value.esJugador ? numberOf(value, what) : check.expected(what, 'a player', value);
}

import * as check from './checks.js';
import { allOf, handleOf } from './handles.js';
import { host, resultVector } from './host.js';
import { listen, ticksOf } from './listeners.js';
import { findMap } from './map.js';
import { strictGlobal } from './strict.js';
import { CORE, Thing } from './thing.js';

/** @typedef {import('./handles.js').Kinds} Kinds */

const PROJECTILE_SECONDS = 5;
const PARTICLES = 14;

/**
 * @template {'piece' | 'actor'} K
 * @param {string} what
 * @param {K} kind
 * @param {unknown} id
 */
function findOne(what, kind, id) {
    if (check.name(`${what}: id`, id).startsWith('#')) {
        const plural = kind === 'piece' ? 'mundo.piezas' : 'mundo.actores';
        throw new TypeError(`${what} takes an id; for the tag "${id}" use ${plural}`);
    }
    const number = host.find(String(id));
    return number !== 0 && handleOf(number)[CORE].kind === kind ? /** @type {Kinds[K]} */ (handleOf(number)) : null;
}

/**
 * @template {'piece' | 'actor'} K
 * @param {string} what
 * @param {K} kind
 * @param {unknown} selector
 */
function findAll(what, kind, selector) {
    return allOf(kind, selector === undefined ? '' : check.selector(`${what}: the selector`, selector));
}

/**
 * Copies lists and plain objects, so that two things made from one definition do not share their `datos`. Handles and
 * functions in it stay themselves.
 * @param {unknown} value
 * @returns {unknown}
 */
function copy(value) {
    if (Array.isArray(value)) {
        return value.map(copy);
    }
    return check.isRecord(value)
        ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copy(item)]))
        : value;
}

/**
 * @param {string} what
 * @param {unknown} definition
 * @param {(json: string) => number} make
 * @returns {any} A handle of the kind that `make` makes, or null.
 */
function create(what, definition, make) {
    if (!check.isRecord(definition)) {
        return check.expected(`${what}: the definition`, 'an object, written as in a scene', definition);
    }
    const { datos, ...rest } = definition;
    const number = make(check.json(what, rest));
    const thing = number === 0 ? null : handleOf(number);
    if (thing && datos !== undefined) {
        thing.datos = copy(datos);
    }
    return thing;
}

/**
 * @param {string} what
 * @param {unknown} ignored A thing or a selector, or a list of them.
 */
function ignoredJson(what, ignored) {
    const listed = (Array.isArray(ignored) ? ignored : [ignored]).map((item) => {
        if (typeof item !== 'string' && !(item instanceof Thing) && ignored !== undefined) {
            check.expected(`${what}: ignorar`, 'a thing, a selector, or a list of them', item);
        }
        return typeof item === 'string' ? check.selector(`${what}: ignorar`, item) : `##${item?.[CORE].number}`;
    });
    return ignored === undefined ? '' : JSON.stringify(listed);
}

/** @type {typeof globalThis.mundo} */
export const mundo = strictGlobal('mundo', {
    pieza: (id) => findOne('mundo.pieza', 'piece', id),
    piezas: (selector) => findAll('mundo.piezas', 'piece', selector),
    crear: (pieza) => create('mundo.crear', pieza, (json) => host.create('piece', json)),

    actor: (id) => findOne('mundo.actor', 'actor', id),
    actores: (selector) => findAll('mundo.actores', 'actor', selector),
    crearActor: (actor) => create('mundo.crearActor', actor, (json) => host.create('actor', json)),

    lanzar(pieza, velocidad, opciones) {
        const what = 'mundo.lanzar';
        const { duracion = PROJECTILE_SECONDS, ignorar } = check.options(what, opciones, ['duracion', 'ignorar']);
        const velocity = check.vector(`${what}: velocidad`, velocidad);
        const seconds = check.seconds(`${what}: duracion`, duracion);
        return create(what, pieza, (json) => host.launch(json, ...velocity, seconds, ignoredJson(what, ignorar)));
    },

    alTocar(selector, fn, opciones) {
        const { cada } = check.options('mundo.alTocar', opciones, ['cada']);
        const amount = cada === undefined ? 0 : ticksOf(check.seconds('mundo.alTocar: cada', cada));
        return listen('touch', 'mundo.alTocar', fn, { selectors: [selector], amount });
    },

    alChocar: (a, b, fn) => listen('collide', 'mundo.alChocar', fn, { selectors: [a, b] }),
    alEntrar: (selector, fn) => listen('enter', 'mundo.alEntrar', fn, { selectors: [selector] }),
    alSalir: (selector, fn) => listen('exit', 'mundo.alSalir', fn, { selectors: [selector] }),
    alResolver: (selector, fn) => listen('solve', 'mundo.alResolver', fn, { selectors: [selector] }),

    rayo(origen, direccion, distancia, opciones) {
        const what = 'mundo.rayo';
        const from = check.vector(`${what}: origen`, origen);
        const direction = check.vector(`${what}: direccion`, direccion, 1e9);
        const reach = check.number(`${what}: distancia`, distancia === Infinity ? 1e9 : distancia, 0);
        if (direction.every((part) => Math.abs(part) < 1e-100)) {
            check.expected(`${what}: direccion`, 'a direction', direccion);
        }
        const { ignorar } = check.options(what, opciones, ['ignorar']);
        const hit = host.ray(...from, ...direction, reach, ignoredJson(what, ignorar));
        const place = { normal: resultVector(0), punto: resultVector(3), distancia: host.result(6) };
        return hit === 0 ? null : { ...place, pieza: /** @type {any} */ (handleOf(hit)) };
    },

    mapa: (id) => findMap(check.name('mundo.mapa: id', id)),

    particulas(posicion, opciones) {
        const what = 'mundo.particulas';
        const { color = 'ambar', cantidad = PARTICLES } = check.options(what, opciones, ['color', 'cantidad']);
        const where = check.vector(`${what}: posicion`, posicion);
        host.particles(...where, check.json(`${what}: color`, color), check.number(`${what}: cantidad`, cantidad, 0));
    },
});

// Players and actors.
import * as check from './checks.js';
import { host } from './host.js';
import { makeStrict } from './strict.js';
import {
    addVelocity, CORE, numberOf, positionOf, read, readVector, remove, Thing, thingArgument, write,
} from './thing.js';

/** The bits of Control in base/input.h. */
export const CONTROLS = { izquierda: 1, derecha: 2, arriba: 4, abajo: 8, salto: 16, accion: 32, accion2: 64 };
const CONTROL_AIM = 1 << 13;

class Character extends Thing {
    /** @type {string} */
    get nombre() {
        const core = this[CORE];
        core.name = this.existe ? read(this, 'nombre') : core.name;
        return core.name || (this instanceof Player ? `P${this.asiento}` : (core.id ?? 'Actor'));
    }

    set nombre(value) {
        write(this, 'nombre', check.name('nombre', value));
        this[CORE].name = value;
    }

    /** @type {Vector} */
    get posicion() {
        return positionOf(this);
    }

    set posicion(value) {
        write(this, 'posicion', ...check.vector('posicion', value));
    }

    get velocidad() {
        return readVector(this, 'velocidad');
    }

    set velocidad(value) {
        write(this, 'velocidad', ...check.vector('velocidad', value));
    }

    /** @type {number} */
    get rumbo() {
        return read(this, 'rumbo');
    }

    set rumbo(value) {
        write(this, 'rumbo', check.number('rumbo', value));
    }

    get enSuelo() {
        return read(this, 'enSuelo') !== 0;
    }

    /** @type {number} */
    get rapidez() {
        return read(this, 'rapidez');
    }

    set rapidez(value) {
        write(this, 'rapidez', check.number('rapidez', value, 0, 4096));
    }

    /** @type {number} */
    get salto() {
        return read(this, 'salto');
    }

    set salto(value) {
        write(this, 'salto', check.number('salto', value, 0, 1000));
    }

    get congelado() {
        return read(this, 'congelado') !== 0;
    }

    set congelado(value) {
        write(this, 'congelado', check.flag('congelado', value));
    }

    /** @type {string | null} */
    get aparicion() {
        return read(this, 'aparicion') || null;
    }

    set aparicion(value) {
        write(this, 'aparicion', check.nameOrNull('aparicion', value));
    }

    get apariencia() {
        return Object.freeze(this[CORE].look);
    }

    set apariencia(value) {
        const json = check.json('apariencia', value);
        write(this, 'apariencia', value === null ? '{}' : json);
        this[CORE].look = JSON.parse(json);
    }

    /** @type {string | null} */
    get animacion() {
        return read(this, 'animacion') || null;
    }

    set animacion(value) {
        write(this, 'animacion', check.nameOrNull('animacion', value));
    }

    get visible() {
        return read(this, 'visible') !== 0;
    }

    set visible(value) {
        write(this, 'visible', check.flag('visible', value));
    }

    /** @type {number | null} */
    get puntos() {
        const score = this[CORE].score;
        return score === undefined ? 0 : score;
    }

    set puntos(value) {
        write(this, 'puntos', value === null ? '' : check.number('puntos', value));
        this[CORE].score = value;
    }

    /** @param {Terna} vector */
    impulsar(vector) {
        addVelocity(this, vector);
    }

    /** @param {number} segundos */
    parpadear(segundos) {
        host.set(numberOf(this, 'parpadear'), 'parpadeo', check.seconds('parpadear: the time', segundos), 0, 0);
    }

    reaparecer() {
        host.respawn(numberOf(this, 'reaparecer'));
    }

    /**
     * @param {unknown} destino
     * @param {Function} [alLlegar]
     */
    caminarA(destino, alLlegar) {
        const number = numberOf(this, 'caminarA');
        const onArrival = alLlegar === undefined ? undefined : check.callback('caminarA: alLlegar', alLlegar);
        if (destino === null) {
            host.order(number, 'stop', 0, 0, 0, 0);
        } else if (destino instanceof Thing) {
            host.order(number, 'walk', numberOf(destino, 'caminarA'), 0, 0, 0);
        } else if (typeof destino === 'string') {
            const target = host.closest(number, check.selector('caminarA: destino', destino));
            if (target === 0) {
                throw new TypeError(`caminarA: no other piece, zone, player or actor is ${check.show(destino)}`);
            }
            host.order(number, 'walk', target, 0, 0, 0);
        } else {
            host.order(number, 'walk', 0, ...check.vector('caminarA: destino', destino));
        }
        this[CORE].onArrival = onArrival;
    }
}
makeStrict(Character.prototype);

export class Player extends Character {
    /** @type {number} */
    get asiento() {
        return Number(this[CORE].id?.slice(-1));
    }

    get controles() {
        const [x, y, held] = readVector(this, 'controles');
        const has = (/** @type {number} */ control) => (held & control) !== 0;
        return { x, y, salto: has(CONTROLS.salto), accion: has(CONTROLS.accion), accion2: has(CONTROLS.accion2) };
    }

    get mira() {
        return readVector(this, 'mira');
    }

    get apunta() {
        return (readVector(this, 'controles')[2] & CONTROL_AIM) !== 0;
    }
}
makeStrict(Player.prototype);

export class Actor extends Character {
    /** @param {Patrulla | null} patrulla */
    patrullar(patrulla) {
        const number = numberOf(this, 'patrullar');
        host.set(number, 'patrulla', patrulla === null ? '' : check.json('patrullar: patrulla', patrulla), 0, 0);
    }

    /** @param {unknown} objetivo */
    perseguir(objetivo) {
        const number = numberOf(this, 'perseguir');
        const target = objetivo === null ? 0 : thingArgument('perseguir: the target', objetivo);
        host.order(number, 'chase', target, 0, 0, 0);
    }

    eliminar() {
        remove(this);
    }
}
makeStrict(Actor.prototype);

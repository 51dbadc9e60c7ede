import * as check from './checks.js';
import { host } from './host.js';
import { makeStrict } from './strict.js';
import { addVelocity, CORE, numberOf, positionOf, read, readVector, remove, Thing, write } from './thing.js';

export class Piece extends Thing {
    /** @type {Vector} */
    get posicion() {
        return positionOf(this);
    }

    set posicion(value) {
        write(this, 'posicion', ...check.vector('posicion', value));
    }

    get tamano() {
        return readVector(this, 'tamano');
    }

    get rotacion() {
        return readVector(this, 'rotacion');
    }

    set rotacion(value) {
        write(this, 'rotacion', ...check.vector('rotacion', value, 1e9));
    }

    get material() {
        return Object.freeze(this[CORE].look);
    }

    set material(value) {
        const json = check.json('material', value);
        write(this, 'material', json);
        this[CORE].look = JSON.parse(json);
    }

    get solida() {
        return read(this, 'solida') !== 0;
    }

    set solida(value) {
        write(this, 'solida', check.flag('solida', value));
    }

    get visible() {
        return read(this, 'visible') !== 0;
    }

    set visible(value) {
        write(this, 'visible', check.flag('visible', value));
    }

    /** @type {string | null} */
    get lamina() {
        return read(this, 'lamina') || null;
    }

    set lamina(value) {
        write(this, 'lamina', check.name('lamina', value));
    }

    /** @type {string | null} */
    get animacion() {
        return read(this, 'animacion') || null;
    }

    set animacion(value) {
        write(this, 'animacion', check.nameOrNull('animacion', value));
    }

    get espejo() {
        return read(this, 'espejo') !== 0;
    }

    set espejo(value) {
        write(this, 'espejo', check.flag('espejo', value));
    }

    /** @type {string | null} */
    get camino() {
        return read(this, 'camino') || null;
    }

    set camino(value) {
        write(this, 'camino', check.nameOrNull('camino', value));
    }

    get resuelto() {
        return read(this, 'resuelto') !== 0;
    }

    get velocidad() {
        return readVector(this, 'velocidad');
    }

    set velocidad(value) {
        write(this, 'velocidad', ...check.vector('velocidad', value));
    }

    /** @returns {number} */
    get gravedad() {
        return read(this, 'gravedad');
    }

    /** @param {number | boolean} value */
    set gravedad(value) {
        const factor = typeof value === 'boolean' ? Number(value) : check.number('gravedad', value, -100, 100);
        write(this, 'gravedad', factor);
    }

    /**
     * @param {Terna} posicion
     * @param {number} segundos
     * @param {Function} [alLlegar]
     */
    moverA(posicion, segundos, alLlegar) {
        const onArrival = alLlegar === undefined ? undefined : check.callback('moverA: alLlegar', alLlegar);
        const target = check.vector('moverA: posicion', posicion);
        host.glide(numberOf(this, 'moverA'), ...target, check.seconds('moverA: the time', segundos));
        this[CORE].onArrival = onArrival;
    }

    /** @param {Terna} vector */
    impulsar(vector) {
        addVelocity(this, vector);
    }

    eliminar() {
        remove(this);
    }
}
makeStrict(Piece.prototype);

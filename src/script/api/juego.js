import { CONTROLS } from './character.js';
import * as check from './checks.js';
import { allOf } from './handles.js';
import { host, TICKS_PER_SECOND } from './host.js';
import { listen, ticksOf } from './listeners.js';
import { strictGlobal } from './strict.js';
import { playerArgument } from './thing.js';

/** @type {Record<string, any> | undefined} */
let settings;
/**
 * Undefined until the script uses it.
 * @type {any}
 */
let kept;

/** Hands `juego.guardado` to the engine. A script can change any part of it unnoticed, so this is done now and then. */
export function keep() {
    if (kept !== undefined) {
        host.keep(check.json('juego.guardado', kept));
    }
}

/**
 * @param {string} what
 * @param {unknown} message
 */
const messageOf = (what, message) => check.text(`${what}: mensaje`, message ?? '');

/**
 * @param {string} what
 * @param {unknown} seconds
 * @param {unknown} callback
 * @param {boolean} repeats
 */
function setTimer(what, seconds, callback, repeats) {
    const ticks = ticksOf(check.seconds(`${what}: the time`, seconds));
    return listen('timer', what, callback, { due: host.game('clock') + ticks, amount: repeats ? ticks : 0 });
}

/** @type {typeof globalThis.juego} */
export const juego = strictGlobal('juego', {
    alEmpezar: (fn) => listen('start', 'juego.alEmpezar', fn),
    alActualizar: (fn) => listen('update', 'juego.alActualizar', fn),
    alEntrarJugador: (fn) => listen('join', 'juego.alEntrarJugador', fn),
    alSalirJugador: (fn) => listen('leave', 'juego.alSalirJugador', fn),
    alCaer: (fn) => listen('fall', 'juego.alCaer', fn),

    alPulsar(control, fn) {
        if (!Object.hasOwn(CONTROLS, check.name('juego.alPulsar: control', control))) {
            const advice = check.advice(control, Object.keys(CONTROLS));
            throw new TypeError(`juego.alPulsar: there is no control "${control}"; ${advice}`);
        }
        return listen('press', 'juego.alPulsar', fn, { amount: CONTROLS[control] });
    },

    despues: (segundos, fn) => setTimer('juego.despues', segundos, fn, false),
    cada: (segundos, fn) => setTimer('juego.cada', segundos, fn, true),
    jugadores: () => allOf('player'),

    get tiempo() {
        return host.game('clock') / TICKS_PER_SECOND;
    },

    get escena() {
        return host.game('scene');
    },

    get dificultad() {
        return host.game('difficulty');
    },

    get ajustes() {
        return (settings ??= Object.freeze(JSON.parse(host.game('settings'))));
    },

    get guardado() {
        return kept === undefined ? (kept = JSON.parse(host.game('kept') || '{}')) : kept;
    },

    set guardado(value) {
        host.keep(check.json('juego.guardado', value));
        kept = value;
    },

    cambiarEscena(id, opciones) {
        const what = 'juego.cambiarEscena';
        const { espera = 0, mensaje } = check.options(what, opciones, ['espera', 'mensaje']);
        const scene = check.name(`${what}: id`, id);
        host.changeScene(scene, check.seconds(`${what}: espera`, espera), ...messageOf(what, mensaje));
    },

    ganar(jugador, opciones) {
        const [winner, given] = check.isRecord(jugador) ? [null, jugador] : [jugador, opciones];
        const { mensaje } = check.options('juego.ganar', given, ['mensaje']);
        host.end(1, playerArgument('juego.ganar: jugador', winner), ...messageOf('juego.ganar', mensaje));
    },

    perder(opciones) {
        host.end(0, 0, ...messageOf('juego.perder', check.options('juego.perder', opciones, ['mensaje']).mensaje));
    },

    detenerBots(segundos, jugador) {
        const player = playerArgument('juego.detenerBots: jugador', jugador);
        host.holdBots(player, check.seconds('juego.detenerBots: the time', segundos));
    },
});

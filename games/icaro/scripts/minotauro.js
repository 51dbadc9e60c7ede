// The chase that ends the caves. He cannot be beaten, but he is too heavy for the last bridge.
import { collapse } from './bloques.js';
import { shatter, toss } from './efectos.js';
import { hurt } from './heroe.js';
import { TEXTS } from './textos.js';

const SPEED = { facil: 4.6, normal: 5.6, dificil: 6.3 }[juego.dificultad];
/** Further behind than this he sprints, so that he stays in the picture. */
const CLOSE = 7;
const SPRINT = 10;
const HALF_SIZE = 2;

/** @type {(selector: string, x: number, reach: number) => Pieza[]} */
const piecesNear = (selector, x, reach) => mundo.piezas(selector).filter((it) => Math.abs(it.posicion[0] - x) < reach);

/** @type {(bull: Pieza, x: number, y: number) => void} */
function trample(bull, x, y) {
    for (const block of piecesNear('#barro', x, HALF_SIZE)) {
        shatter(block);
        block.eliminar();
    }
    for (const player of juego.jugadores()) {
        if (Math.abs(player.posicion[0] - x) < 1.5 && Math.abs(player.posicion[1] + 1 - y) < 2.3) {
            hurt(player, bull.posicion);
        }
    }
}

/** @param {Pieza} bull */
function fall(bull) {
    piecesNear('#losa', bull.posicion[0], 2.5).forEach(collapse);
    toss({ molde: 'minotauro' }, bull.posicion, [2, 5, 0]);
    bull.eliminar();
    juego.despues(0.8, () => {
        mundo.particulas([bull.posicion[0] + 1.5, 1, 1.5], { color: 'naranja', cantidad: 80 });
        sonido.tocar('explosion');
        sonido.musica('cuevas');
        camara.sacudir(0.8, 0.7);
    });
}

/** @type {(bull: Pieza, dt: number) => void} */
function run(bull, dt) {
    const [x, y, z] = bull.posicion;
    const lead = Math.max(...juego.jugadores().map((player) => player.posicion[0])) - x;
    const floor = bull.datos.suelo;
    const isOverPit = !mundo.rayo([x + 1, floor + 0.5, 0], [0, -1, 0], 1);
    const height = floor + HALF_SIZE + (isOverPit ? 1.5 : 0);
    bull.posicion = [x + (lead > CLOSE ? SPRINT : SPEED) * dt, y + (height - y) * 0.2, z];
    trample(bull, x, y);
    if (x > bull.datos.puente) {
        fall(bull);
    }
}

export function startMinotaur() {
    const bull = /** @type {Pieza} */ (mundo.pieza('minotauro'));
    const lair = bull.posicion;
    /** Where the chase began, or null while he waits. @type {number | null} */
    let start = null;

    mundo.alEntrar('guarida', (zone, who) => {
        if (who.esJugador && bull.existe && start === null) {
            start = zone.posicion[0];
            hud.aviso(TEXTS.corre, 2);
            sonido.tocar('explosion');
            sonido.musica('carrera');
            camara.sacudir(0.7, 0.6);
        }
    });
    juego.cada(0.25, () => start !== null && bull.existe && camara.sacudir(0.1, 0.15));
    juego.alActualizar((dt) => {
        if (start === null || !bull.existe) {
            return;
        }
        const line = start - 6;
        if (juego.jugadores().some((player) => player.posicion[0] > line)) {
            run(bull, dt);
        } else {
            // Everyone is back at the checkpoint, so the chase can begin again.
            start = null;
            bull.posicion = lair;
        }
    });
}

// The four kinds of automaton. Each one's mind is a task: see tasks.js.
import { canSee, roomAhead, SHOT_HEIGHT } from './arena.js';
import { explode, pose, woundAround } from './combat.js';
import { LEVEL } from './difficulty.js';
import { warnOfBlast, warnOfCharge } from './effects.js';
import { standing } from './heroes.js';
import { along, atHeight, distance, headingTo, nearest } from './plane.js';
import { run } from './tasks.js';

const TRIPOD_BLAST = 2.6;

/** The nearest player who is on her feet, or else the nearest. @type {(foe: Actor) => Jugador} */
export const preyOf = (foe) => nearest(standing(), foe.posicion) ?? nearest(juego.jugadores(), foe.posicion);

/**
 * Chases for at least `seconds`, and until a player is in sight within `range`. Then it stands, facing her.
 * @type {(foe: Actor, seconds: number, range: number) => import('./tasks.js').Task}
 */
function* hunt(foe, seconds, range) {
    const earliest = juego.tiempo + seconds;
    foe.congelado = false;
    pose(foe, 'caminar');
    for (;;) {
        const prey = preyOf(foe);
        const [from, to] = [foe.posicion, prey?.posicion];
        if (prey && juego.tiempo >= earliest && distance(from, to) < range && canSee(from, to)) {
            foe.perseguir(null);
            foe.congelado = true;
            foe.rumbo = headingTo(from, to);
            return;
        }
        foe.perseguir(prey ?? null);
        yield 0.25;
    }
}

/** @type {(from: Terna, heading: number, speed: number) => void} */
export function spit(from, heading, speed) {
    const ember = { molde: 'brasa', posicion: atHeight(from, SHOT_HEIGHT) };
    mundo.lanzar(ember, along(heading, speed * LEVEL.pace), { duracion: 7, ignorar: '#automata' });
}

/**
 * Runs straight ahead until a wall stops it.
 * @type {(foe: Actor, speed: number, onStep?: () => void) => import('./tasks.js').Task}
 */
export function* charge(foe, speed, onStep) {
    const heading = foe.rumbo;
    pose(foe, 'embestir');
    for (let before = null; !before || distance(before, foe.posicion) > (0.8 * speed) / 60;) {
        before = foe.posicion;
        foe.velocidad = along(heading, speed);
        onStep?.();
        yield 0;
    }
}

/** @param {Actor} foe */
function* beetle(foe) {
    yield * hunt(foe, Infinity, 0);
}

/** @param {Actor} foe */
function* owl(foe) {
    for (;;) {
        yield * hunt(foe, 0.6 + Math.random(), 11);
        pose(foe, 'aviso');
        yield 0.6;
        const heading = headingTo(foe.posicion, preyOf(foe)?.posicion ?? foe.posicion);
        [-20, 0, 20].forEach((angle) => spit(foe.posicion, heading + angle, 6));
        sonido.tocar('pitido', { posicion: foe.posicion });
        pose(foe, 'caminar');
        yield 1.3;
    }
}

/** @param {Actor} foe */
function* bull(foe) {
    for (;;) {
        yield * hunt(foe, 0.7, 12);
        pose(foe, 'aviso');
        warnOfCharge(foe.posicion, foe.rumbo, roomAhead(foe.posicion, foe.rumbo, 30), 1.2, 0.8);
        sonido.tocar('resorte', { posicion: foe.posicion });
        yield 0.8;
        yield * charge(foe, 14 * LEVEL.pace);
        pose(foe, 'aturdido');
        camara.sacudir(0.15, 0.2);
        sonido.tocar('golpe', { posicion: foe.posicion });
        yield 1.8;
    }
}

/** @param {Actor} foe */
function* tripod(foe) {
    yield * hunt(foe, 0, TRIPOD_BLAST);
    const where = foe.posicion;
    pose(foe, 'aviso');
    warnOfBlast(where, TRIPOD_BLAST, 1);
    sonido.tocar('resorte', { posicion: where });
    yield 1;
    woundAround(where, TRIPOD_BLAST);
    const prey = preyOf(foe);
    foe.eliminar();
    explode(where, TRIPOD_BLAST, prey);
}

/** A tripod that is shot hurts only its own side. The delay lets a chain be seen link by link. */
const burst = (where, player) => juego.despues(0.12, () => explode(where, TRIPOD_BLAST, player));

// `weight` resists shoves, and makes a death louder.
export const KINDS = {
    escarabajo: { mind: beetle, health: 2, speed: 3.5, radius: 0.5, weight: 1, points: 10 },
    lechuza: { mind: owl, health: 4, speed: 2.6, radius: 0.55, weight: 1.5, points: 30 },
    toro: { mind: bull, health: 12, speed: 2.4, radius: 0.7, weight: 4, points: 60 },
    tripode: { mind: tripod, health: 3, speed: 4.2, radius: 0.5, weight: 1, points: 20, onDeath: burst },
};

/** @type {(molde: string, posicion: Terna, kind?: any) => Actor} */
export function spawn(molde, posicion, kind = KINDS[molde]) {
    const foe = mundo.crearActor({ molde, posicion, rapidez: kind.speed * LEVEL.pace });
    foe.datos = { kind, health: kind.health };
    foe.salto = 0;
    mundo.particulas(atHeight(posicion, 0.5), { color: 'ambar', cantidad: 8 });
    run(kind.mind(foe), foe);
    return foe;
}

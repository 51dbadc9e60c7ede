// The giant. Each attack has a pose and a mark on the floor that come before it.
import { crush, findSpot, PEDESTAL } from './arena.js';
import { charge, preyOf, spawn, spit } from './automata.js';
import { pose, woundAround } from './combat.js';
import { LEVEL } from './difficulty.js';
import { fireball, leaveScrap, warnOfArrival, warnOfBlast, warnOfCharge } from './effects.js';
import { standing } from './heroes.js';
import { along, atHeight, distance, headingTo, step } from './plane.js';
import { dropHeart, dropWeapon } from './prizes.js';
import { award } from './score.js';
import { TEXTS } from './texts.js';
import { summon } from './waves.js';

/** @typedef {import('./tasks.js').Task} Task */

const HEALTH = 400;
const ENTRANCE = atHeight(PEDESTAL, 0);
const REACH = 1.7; // cover this near him falls
const ROCK = { radius: 1.9, seconds: 1.1 };
const STOMP_RADIUS = 3.4;
const BAR = { ancla: 'arriba', color: 'bronce' };

/** @type {(talos: Actor) => boolean} */
const isEnraged = ({ datos }) => datos.health < datos.kind.health / 2;

/** @type {(talos: Actor) => void} */
function facePrey(talos) {
    talos.rumbo = headingTo(talos.posicion, preyOf(talos)?.posicion ?? ENTRANCE);
}

/** @type {(where: Terna, radius: number) => void} */
function impact(where, radius) {
    woundAround(where, radius);
    crush(where, radius / 2);
    fireball(where, 2 * radius);
    mundo.particulas(atHeight(where, 0.5), { color: 'arena', cantidad: 30 });
    camara.sacudir(radius / 8, 0.3);
    sonido.tocar('explosion', { posicion: where });
}

/** He needs no route: he walks through what is in his way. @type {(talos: Actor, seconds: number) => Task} */
function* stride(talos, seconds) {
    pose(talos, 'caminar');
    for (const until = juego.tiempo + seconds; juego.tiempo < until;) {
        facePrey(talos);
        talos.velocidad = along(talos.rumbo, talos.rapidez);
        crush(talos.posicion, REACH);
        yield 0.03;
    }
}

/** @type {(where: Terna) => void} */
function dropRock(where) {
    warnOfBlast(where, ROCK.radius, ROCK.seconds);
    const rock = mundo.crear({ molde: 'roca', posicion: atHeight(where, 40) });
    rock.velocidad = [0, -39.5 / ROCK.seconds, 0];
    juego.despues(ROCK.seconds, () => {
        rock.eliminar();
        impact(where, ROCK.radius);
    });
}

/** @type {(talos: Actor) => Task} */
function* throwRocks(talos) {
    for (let i = isEnraged(talos) ? 5 : 3; i > 0; i--) {
        pose(talos, 'lanzar');
        yield 0.45;
        pose(talos, 'quieto');
        sonido.tocar('pisoton');
        standing().forEach((player) => dropRock(player.posicion));
        if (isEnraged(talos)) {
            dropRock(findSpot(() => true));
        }
        yield 0.2;
    }
}

/** @type {(talos: Actor) => Task} */
function* stomp(talos) {
    for (let i = isEnraged(talos) ? 3 : 2; i > 0; i--) {
        pose(talos, 'pisar');
        warnOfBlast(talos.posicion, STOMP_RADIUS, 1);
        yield 1;
        pose(talos, 'quieto');
        impact(talos.posicion, STOMP_RADIUS);
        for (let heading = 9 * i; heading < 360 + 9 * i; heading += 18) {
            spit(step(talos.posicion, heading, 1), heading, 5.5);
        }
        yield 0.3;
    }
}

/** @type {(talos: Actor) => Task} */
function* rush(talos) {
    for (let i = isEnraged(talos) ? 2 : 1; i > 0; i--) {
        facePrey(talos);
        pose(talos, 'aviso');
        warnOfCharge(talos.posicion, talos.rumbo, 30, 2.6, 1);
        sonido.tocar('resorte');
        yield 1;
        yield * charge(talos, 15 * LEVEL.pace, () => crush(talos.posicion, REACH));
        camara.sacudir(0.5, 0.4);
        sonido.tocar('explosion');
    }
    pose(talos, 'aturdido');
    yield 3;
}

/** @type {(talos: Actor) => Task} */
function* mind(talos) {
    talos.congelado = true;
    for (;;) {
        for (const attack of [throwRocks, stomp, rush]) {
            yield * stride(talos, isEnraged(talos) ? 1 : 1.8);
            yield * attack(talos);
        }
        dropWeapon(findSpot((point) => distance(point, talos.posicion) > 6));
        pose(talos, 'quieto');
        yield * summon(isEnraged(talos) ? [5, 0, 0, 2] : [4]);
    }
}

/** @type {(talos: Actor, player: Jugador) => void} */
function onHit(talos, player) {
    const state = talos.datos;
    const isExposed = state.pose === 'aturdido';
    award(player, isExposed ? 20 : 5);
    hud.barra('talos', state.health / state.kind.health, BAR);
    mundo.particulas(atHeight(talos.posicion, 3), isExposed ? { color: 'icor' } : { cantidad: 3 });
    if (isEnraged(talos) && !state.hasRaged) {
        state.hasRaged = true;
        hud.aviso(TEXTS.talosRages, 2, { color: 'coral' });
        dropHeart(findSpot((point) => distance(point, talos.posicion) > 6));
    }
}

/** Everything of bronze stops with him. @type {(talos: Actor) => Task} */
function* collapse(talos) {
    const where = talos.posicion;
    standing().forEach((player) => (player.datos.safeUntil = Infinity));
    mundo.actores().forEach((foe) => fireball(foe.posicion, 2));
    [...mundo.actores(), ...mundo.piezas('#brasa')].forEach((thing) => thing.eliminar());
    const wreck = mundo.crear({ molde: 'coloso', animacion: 'aturdido', posicion: atHeight(where, 2.5) });
    hud.quitar('talos');
    sonido.musica(null);
    for (let i = 0; i < 12; i++) {
        const spot = step(where, 360 * Math.random(), 2 * Math.random());
        impact(spot, 1.2);
        leaveScrap(spot);
        yield 0.18;
    }
    wreck.eliminar();
    impact(where, 5);
    mundo.particulas(atHeight(where, 2), { color: 'icor', cantidad: 200 });
    yield 1.5;
}

/** From his arrival to his fall. @type {() => Task} */
export function* duel() {
    mundo.pieza('estatua').animacion = 'despertar';
    warnOfArrival(ENTRANCE, 7, 2.5);
    camara.sacudir(0.15, 2.5);
    yield 2.5;
    ['estatua', 'peana'].forEach((id) => mundo.pieza(id).eliminar());
    const health = HEALTH * LEVEL.crowd * (juego.jugadores().length > 1 ? 1.7 : 1);
    const talos = spawn('talos', ENTRANCE, { mind, onHit, health, speed: 3, radius: 1.3 });
    impact(ENTRANCE, 2.5);
    hud.barra('talos', 1, BAR);
    while (talos.datos.health > 0) {
        yield 0;
    }
    yield * collapse(talos);
}

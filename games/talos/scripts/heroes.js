// The players: running, dashing, wounds, and getting a partner back on her feet.
import { LEVEL } from './difficulty.js';
import { mark } from './effects.js';
import { along, atHeight, distance, headingTo, step } from './plane.js';
import { award, countWound } from './score.js';
import { TEXTS } from './texts.js';
import { aim, arm, shoot } from './weapons.js';

const SPEED = 6.5;
const GRIP = 0.35; // the share of a change of velocity that is made each tick
const DASH = { speed: 21, seconds: 0.18, safe: 0.32, every: 0.8 };
const SAFE_AFTER_WOUND = 1.6;
const REVIVAL = { reach: 1.8, seconds: 1.5, hearts: 2 };
const CAST = [
    { nombre: 'Medea', lamina: 'medea', color: 'cielo' },
    { nombre: 'Atalanta', lamina: 'atalanta', color: 'lima' },
];

export const standing = () => juego.jugadores().filter((player) => player.datos.hearts > 0);

/** @type {(player: Jugador, hearts: number) => void} */
export function addHearts(player, hearts) {
    player.datos.hearts = Math.min(player.datos.hearts + hearts, LEVEL.hearts);
    hud.icono('vida', 'corazon', player.datos.hearts, { jugador: player });
}

/** @type {(player: Jugador, seconds: number) => void} */
function protect(player, seconds) {
    player.datos.safeUntil = Math.max(player.datos.safeUntil, juego.tiempo + seconds);
}

/** @type {(player: Jugador, from: Terna) => void} */
export function wound(player, from) {
    const hero = player.datos;
    if (hero.hearts === 0 || juego.tiempo < hero.safeUntil) {
        return;
    }
    addHearts(player, -1);
    countWound();
    protect(player, SAFE_AFTER_WOUND);
    hero.velocity = along(headingTo(from, player.posicion), 20);
    mundo.particulas(atHeight(player.posicion, 1), { color: 'rojo', cantidad: 30 });
    camara.sacudir(0.4, 0.35);
    sonido.tocar('dano');
    if (hero.hearts > 0) {
        player.parpadear(SAFE_AFTER_WOUND);
        return;
    }
    player.animacion = 'caida';
    hero.pointer.visible = false;
    hero.revival = 0;
    if (standing().length > 0) {
        hud.aviso(TEXTS.howToRevive, 3);
    }
}

/** @type {(player: Jugador) => void} */
export function revive(player) {
    addHearts(player, REVIVAL.hearts);
    protect(player, SAFE_AFTER_WOUND);
    player.parpadear(SAFE_AFTER_WOUND);
    player.animacion = null;
    player.datos.pointer.visible = true;
    player.datos.ring.visible = false;
    mundo.particulas(atHeight(player.posicion, 1), { color: 'verde', cantidad: 40 });
    sonido.tocar('control');
}

/** @type {(player: Jugador, dt: number) => void} */
function awaitHelp(player, dt) {
    const hero = player.datos;
    const isHelped = standing().some((other) => distance(other.posicion, player.posicion) < REVIVAL.reach);
    hero.revival = Math.max(hero.revival + (isHelped ? dt : -dt / 2) / REVIVAL.seconds, 0);
    if (hero.revival >= 1) {
        revive(player);
    } else {
        hero.ring.visible = standing().length > 0;
        hero.ring.posicion = atHeight(player.posicion, 0.08);
        hero.ring.animacion = String(Math.floor(6 * hero.revival));
    }
}

/** @type {(player: Jugador, heading: number) => void} */
function dash(player, heading) {
    player.datos.dashedAt = juego.tiempo;
    player.datos.velocity = along(heading, DASH.speed);
    protect(player, DASH.safe);
    sonido.tocar('salto', { posicion: player.posicion });
}

/** @type {(player: Jugador, x: number, z: number) => void} */
function accelerate(player, x, z) {
    const [oldX, , oldZ] = player.datos.velocity;
    const speed = SPEED / Math.max(Math.hypot(x, z), 1);
    player.datos.velocity = [oldX + GRIP * (speed * x - oldX), 0, oldZ + GRIP * (speed * z - oldZ)];
}

/** @type {(player: Jugador) => void} */
function obey(player) {
    const hero = player.datos;
    const { x, y, salto, accion, accion2 } = player.controles;
    const walking = x || y ? headingTo([0, 0, 0], [x, 0, -y]) : player.rumbo;
    if (salto && juego.tiempo > hero.dashedAt + DASH.every) {
        dash(player, walking);
    }
    const isDashing = juego.tiempo < hero.dashedAt + DASH.seconds;
    player.animacion = isDashing ? 'quiebro' : null;
    if (isDashing) {
        mundo.particulas(atHeight(player.posicion, 0.5), { color: hero.color, cantidad: 2 });
    } else {
        accelerate(player, x, -y);
    }

    const isAiming = player.apunta && !accion2;
    const isShooting = accion || accion2;
    player.rumbo = (isAiming || isShooting ? aim(player, isAiming) : null) ?? walking;
    hero.pointer.posicion = step(atHeight(player.posicion, 0.7), player.rumbo, 1.4);
    hero.pointer.rotacion = [-90, player.rumbo - 90, 0];
    if (isShooting) {
        shoot(player, isAiming);
    }
}

juego.alEntrarJugador((player) => {
    const { nombre, lamina, color } = CAST[player.asiento - 1];
    const pointer = mundo.crear({ molde: 'marca', posicion: player.posicion });
    const ring = mark('auxilio', '0', player.posicion, 2 * REVIVAL.reach);
    ring.visible = false;
    player.datos = { color, pointer, ring, hearts: 0, velocity: [0, 0, 0], safeUntil: 0, dashedAt: -1, nextShot: 0 };
    player.nombre = nombre;
    player.apariencia = { lamina };
    player.posicion = [2 * player.asiento - 1 - juego.jugadores().length, 0, 1];
    // The script moves her, so that she can face one way and run another.
    player.congelado = true;
    addHearts(player, LEVEL.hearts);
    award(player, 0);
    arm(player, 'dardo');
});

juego.alSalirJugador(({ datos }) => [datos.pointer, datos.ring].forEach((piece) => piece.eliminar()));

juego.alActualizar((dt) => {
    for (const player of juego.jugadores()) {
        if (player.datos.hearts > 0) {
            obey(player);
        } else {
            accelerate(player, 0, 0);
            awaitHelp(player, dt);
        }
        player.velocidad = player.datos.velocity;
    }
});

mundo.alTocar('#peligro', (danger, player) => wound(player, danger.posicion), { cada: 0.1 });

// Aiming and shooting.
import { canSee, SHOT_HEIGHT } from './arena.js';
import { along, angleBetween, atHeight, distance, headingTo, step } from './plane.js';
import { TEXTS } from './texts.js';

// `fan` is each shot's angle, `scatter` a random one on top, and `shove` the speed that a hit gives its victim.
const WEAPONS = {
    dardo: { molde: 'dardo', every: 0.145, speed: 24, range: 16, fan: [0], scatter: 2, damage: 1, shove: 5 },
    tridente: { molde: 'diente', every: 0.24, speed: 22, range: 9, fan: [-9, 0, 9], scatter: 3, damage: 1, shove: 7 },
    rayo: { molde: 'centella', every: 0.065, speed: 36, range: 20, fan: [0], scatter: 5, damage: 0.8, shove: 3 },
    fuego: { molde: 'bomba', every: 0.45, speed: 17, range: 18, fan: [0], scatter: 0, damage: 1, shove: 0, blast: 2.3 },
};
const AMMUNITION_SECONDS = 9; // of shooting
const NUDGE_DEGREES = 9;
const HELPED_RATE = 0.85; // so that aiming for oneself is worth the trouble

/** @type {(player: Jugador) => Colocacion} */
const corner = (player) => ({ jugador: player, ancla: 'abajo-izquierda', color: player.datos.color });

/** @type {(player: Jugador, name: string) => void} */
export function arm(player, name) {
    player.datos.weapon = WEAPONS[name];
    player.datos.ammunition = name === 'dardo' ? Infinity : 1;
    if (name === 'dardo') {
        hud.quitar('carga', { jugador: player });
    } else {
        hud.texto('arma', TEXTS[name], corner(player));
        juego.despues(2, () => player.existe && hud.quitar('arma', { jugador: player }));
        hud.barra('carga', 1, corner(player));
    }
}

/**
 * The heading to shoot along. A player's own aim is nudged onto an automaton that it nearly meets; without one, the
 * nearest in sight is chosen.
 * @type {(player: Jugador, isAiming: boolean) => number | null}
 */
export function aim(player, isAiming) {
    const from = player.posicion;
    const wanted = isAiming ? headingTo(from, player.mira) : null;
    const target = mundo
        .actores()
        .map((foe) => foe.posicion)
        .filter((place) => !isAiming || angleBetween(headingTo(from, place), wanted) < NUDGE_DEGREES)
        .map((place) => ({ place, away: distance(from, place) }))
        .sort((a, b) => a.away - b.away)
        .find(({ place }) => canSee(from, place));
    return target ? headingTo(from, target.place) : wanted;
}

/** Fires along the player's heading, if the weapon is ready. @type {(player: Jugador, isAiming: boolean) => void} */
export function shoot(player, isAiming) {
    const hero = player.datos;
    const { weapon } = hero;
    if (juego.tiempo < hero.nextShot) {
        return;
    }
    hero.nextShot = juego.tiempo + weapon.every / (isAiming ? 1 : HELPED_RATE);
    const posicion = step(atHeight(player.posicion, SHOT_HEIGHT), player.rumbo, 0.3);
    const duracion = weapon.range / weapon.speed;
    for (const angle of weapon.fan) {
        const heading = player.rumbo + angle + weapon.scatter * (2 * Math.random() - 1);
        const shot = { molde: weapon.molde, posicion, rotacion: [0, heading, 0], datos: { player, weapon, heading } };
        mundo.lanzar(shot, along(heading, weapon.speed), { duracion, ignorar: '#jugador' });
    }
    sonido.tocar(weapon.blast ? 'pisoton' : 'disparo', { posicion });
    hero.ammunition -= weapon.every / AMMUNITION_SECONDS;
    if (hero.ammunition <= 0) {
        arm(player, 'dardo');
    } else if (hero.ammunition < 1) {
        hud.barra('carga', hero.ammunition, corner(player));
    }
}

// What shots and explosions do to automata.
import { fireball, leaveScrap } from './effects.js';
import { standing, wound } from './heroes.js';
import { along, atHeight, distance, headingTo } from './plane.js';
import { dropWeapon } from './prizes.js';
import { countKill } from './score.js';

const BLAST_DAMAGE = 4;
const KILLS_A_WEAPON = 18;
let kills = 0;

/** Sets the animation that an automaton returns to after a flash. @type {(foe: Actor, name: string) => void} */
export function pose(foe, name) {
    foe.datos.pose = name;
    foe.animacion = name;
}

/** @type {(foe: Actor, player: Jugador) => void} */
function destroy(foe, player) {
    const { kind } = foe.datos;
    const where = foe.posicion;
    countKill(player, kind.points);
    foe.eliminar();
    fireball(where, 1.5 + kind.weight / 3);
    leaveScrap(where);
    mundo.particulas(atHeight(where, 0.8), { color: 'bronce', cantidad: 12 + 6 * kind.weight });
    camara.sacudir(0.06 * kind.weight, 0.15);
    sonido.tocar(kind.weight > 2 ? 'explosion' : 'golpe', { posicion: where });
    kind.onDeath?.(where, player);
    if (++kills % KILLS_A_WEAPON === 0) {
        dropWeapon(where);
    }
}

/** @type {(foe: Actor, player: Jugador, damage: number, heading: number, shove: number) => void} */
function strike(foe, player, damage, heading, shove) {
    const state = foe.datos;
    state.health -= state.pose === 'aturdido' ? 2 * damage : damage;
    if (state.kind.onHit) {
        state.kind.onHit(foe, player);
    } else if (state.health <= 0) {
        destroy(foe, player);
    } else {
        if (state.pose === 'caminar') {
            foe.velocidad = along(heading, shove / state.kind.weight);
        }
        foe.animacion = 'golpe';
        juego.despues(0.06, () => foe.existe && pose(foe, state.pose));
    }
}

/**
 * Hurts the automata within `radius`, to a player's credit.
 * @type {(where: Terna, radius: number, player: Jugador) => void}
 */
export function explode(where, radius, player) {
    fireball(where, 2 * radius);
    mundo.particulas(atHeight(where, 0.8), { color: 'naranja', cantidad: 30 });
    camara.sacudir(0.18, 0.2);
    sonido.tocar('explosion', { posicion: where });
    for (const foe of mundo.actores()) {
        if (foe.existe && distance(foe.posicion, where) < radius + foe.datos.kind.radius) {
            strike(foe, player, BLAST_DAMAGE, headingTo(where, foe.posicion), 12);
        }
    }
}

/** @type {(where: Terna, radius: number) => void} */
export function woundAround(where, radius) {
    standing()
        .filter((player) => distance(player.posicion, where) < radius)
        .forEach((player) => wound(player, where));
}

/** @type {(shot: Pieza, color: string) => void} */
function land({ posicion, datos: { weapon, player } }, color) {
    mundo.particulas(posicion, { color, cantidad: 4 });
    if (weapon.blast) {
        explode(posicion, weapon.blast, player);
    }
}

mundo.alChocar('#disparo', '#muro', (shot) => land(shot, 'arena'));
mundo.alChocar('#disparo', '#automata', (shot, foe) => {
    const { player, weapon, heading } = shot.datos;
    sonido.tocar('aterrizaje', { posicion: foe.posicion });
    fireball(shot.posicion, 0.8);
    strike(foe, player, weapon.damage, heading, weapon.shove);
    land(shot, 'amarillo');
});
mundo.alChocar('#brasa', '#muro', (ember) => mundo.particulas(ember.posicion, { color: 'magenta', cantidad: 3 }));

// Whatever is tagged `peligro` hurts, unless it is also `pisable` and a player comes down on it.
// Beetles and urchins only patrol, which their moulds say. Goats charge, frogs leap, and fliers come back.
import { puff, toss } from './efectos.js';
import { bounce, hasJustBounced, hurt, scoreStomp } from './heroe.js';

const GOAT_STROLL = 1.5;
const GOAT_CHARGE = { facil: 5, normal: 6.5, dificil: 8 }[juego.dificultad];
const FROG_LEAP = 3;
const FLIER_RETURN_SECONDS = 2;

/**
 * How far to the right of an enemy a player on about its level is, or null if none is within `reach`.
 * @type {(enemy: Actor, reach: number) => number | null}
 */
function spot({ posicion: [x, y] }, reach) {
    const places = juego.jugadores().map((player) => player.posicion);
    const seen = places.find((place) => Math.abs(place[0] - x) < reach && Math.abs(place[1] - y) < 2);
    return seen ? seen[0] - x : null;
}

/** @param {Cualquiera} enemy */
function defeat(enemy) {
    const isFlier = enemy.etiquetas.includes('volador');
    const lamina = (isFlier ? enemy.lamina : enemy.apariencia?.lamina) ?? '';
    const [x, y] = enemy.posicion;
    toss({ lamina, animacion: 'vencido', tamano: [1.4, 1.1, 0.1] }, [x, isFlier ? y : y + 0.5], [2, 6, 0]);
    if (!isFlier) {
        enemy.eliminar();
        return;
    }
    // Fliers are stepping stones, so a missed leap can be tried again.
    enemy.visible = false;
    juego.despues(FLIER_RETURN_SECONDS, () => {
        enemy.visible = true;
        puff(enemy.posicion, 'humo');
    });
}

mundo.alTocar('#peligro', (enemy, player, normal) => {
    if (!enemy.visible) {
        return;
    }
    const isAbove = player.posicion[1] > enemy.posicion[1] - 0.4;
    const comesDown = normal[1] > 0.7 || (isAbove && (player.velocidad[1] < -1 || hasJustBounced(player)));
    if (!comesDown || !enemy.etiquetas.includes('pisable')) {
        hurt(player, enemy.posicion);
        return;
    }
    bounce(player);
    if (!enemy.datos?.wasStomped) {
        scoreStomp(player);
    }
    enemy.datos = { wasStomped: true };
    defeat(enemy);
}, { cada: 0.05 });

/**
 * A goat paws the ground before it runs, which is the player's warning.
 * @param {Actor} goat
 */
function provoke(goat) {
    const toward = spot(goat, 6);
    if (toward === null || goat.animacion !== null) {
        return;
    }
    /** @type {(seconds: number, rapidez: number, animacion: string | null) => void} */
    const later = (seconds, rapidez, animacion) => {
        juego.despues(seconds, () => goat.existe && Object.assign(goat, { rapidez, animacion }));
    };
    Object.assign(goat, { rumbo: toward > 0 ? 90 : -90, rapidez: 0, animacion: 'quieto' });
    sonido.tocar('pitido', { posicion: goat.posicion });
    later(0.55, GOAT_CHARGE, 'embestir');
    later(1.7, GOAT_STROLL, 'caminar');
    later(3, GOAT_STROLL, null);
}

/**
 * A frog leaps at a player, or straight up if that would take it over an edge or far from home.
 * @param {Actor} frog
 */
function leap(frog) {
    const toward = spot(frog, 5);
    if (toward === null || !frog.enSuelo) {
        return;
    }
    const side = toward > 0 ? 1 : -1;
    const [x, y] = frog.posicion;
    frog.datos = { home: x, ...frog.datos };
    const landing = x + FROG_LEAP * side;
    const isNearHome = Math.abs(landing - frog.datos.home) <= FROG_LEAP + 1;
    const isSafe = isNearHome && mundo.rayo([landing, y + 1, 0], [0, -1, 0], 3);
    frog.rumbo = 90 * side;
    frog.velocidad = [isSafe ? 3.5 * side : 0, 12, 0];
}

juego.cada(0.2, () => mundo.actores('#cabra').forEach(provoke));
juego.cada(1.6, () => mundo.actores('#rana').forEach(leap));

/** @type {(flier: Pieza, rise: number) => void} */
function hover(flier, rise) {
    const [x, y] = flier.posicion;
    flier.moverA([x, y + rise, 0], 0.9, () => hover(flier, -rise));
}

juego.alEmpezar(() => mundo.piezas('#volador').forEach((flier) => hover(flier, -0.5)));

// A player's hearts and points, and how they bounce and get hurt. What each one has is kept in their `datos`.
import { puff, showPoints } from './efectos.js';
import { TEXTS } from './textos.js';

const HEARTS = { facil: 5, normal: 3, dificil: 2 }[juego.dificultad];
const FAINT_COST = 300;
const SAFE_SECONDS = 1.6;
const LOW_BOUNCE = 12;
const HIGH_BOUNCE = 17.5;
/** For this long after a bounce, jump still makes it a high one, and a second enemy is stomped too. */
const BOUNCE_GRACE = 0.13;
/** For each stomp in a row, without touching the ground. */
const CHAIN_POINTS = [50, 100, 200, 400, 800];

/** @param {Jugador} player */
export function prepare(player) {
    player.rapidez = 7;
    player.datos = { hearts: 0, chain: 0, safeUntil: 0, bouncedAt: -1 };
    heal(player, HEARTS);
    reward(player, 0);
}

/** @type {(player: Jugador, points: number) => void} */
export function reward(player, points) {
    player.puntos = Math.max((player.puntos ?? 0) + points, 0);
    hud.texto('puntos', `${player.puntos}`, { jugador: player, ancla: 'arriba-derecha', color: 'ambar' });
}

/** @type {(player: Jugador, hearts: number) => void} */
export function heal(player, hearts) {
    player.datos.hearts = Math.min(player.datos.hearts + hearts, HEARTS);
    hud.icono('corazones', 'corazon', player.datos.hearts, { jugador: player });
}

/** @param {Jugador} player */
function loseHeart(player) {
    player.datos.safeUntil = juego.tiempo + SAFE_SECONDS;
    player.parpadear(SAFE_SECONDS);
    heal(player, -1);
    if (player.datos.hearts === 0) {
        hud.aviso(TEXTS.desmayo, 2, { jugador: player });
        reward(player, -FAINT_COST);
        heal(player, HEARTS);
        player.reaparecer();
    }
}

/** @type {(player: Jugador, from: Terna) => void} */
export function hurt(player, from) {
    if (juego.tiempo < player.datos.safeUntil) {
        return;
    }
    sonido.tocar('dano');
    camara.sacudir(0.3, 0.25);
    mundo.particulas(player.posicion, { color: 'rojo' });
    player.velocidad = [player.posicion[0] < from[0] ? -2 : 2, 9, 0];
    player.datos.isGliding = false;
    player.animacion = 'dolor';
    juego.despues(0.35, () => player.existe && (player.animacion = null));
    loseHeart(player);
}

/** @type {(player: Jugador, speed: number) => void} */
export function setRise(player, speed) {
    player.velocidad = [player.velocidad[0], speed, 0];
}

/** @param {Jugador} player */
export const hasJustBounced = (player) => juego.tiempo - player.datos.bouncedAt < BOUNCE_GRACE;

/** @param {Jugador} player */
export function bounce(player) {
    setRise(player, player.controles.salto ? HIGH_BOUNCE : LOW_BOUNCE);
    Object.assign(player.datos, { bouncedAt: juego.tiempo, hasFlapped: false, isGliding: false });
    sonido.tocar('pisoton', { posicion: player.posicion });
    puff(player.posicion, 'humo');
}

/** @param {Jugador} player */
export function scoreStomp(player) {
    const points = CHAIN_POINTS[Math.min(player.datos.chain++, CHAIN_POINTS.length - 1)];
    reward(player, points);
    showPoints(player.posicion, points);
    camara.sacudir(0.1, 0.12);
}

juego.alPulsar('salto', (player) => hasJustBounced(player) && setRise(player, HIGH_BOUNCE));
juego.alCaer((who) => who.esJugador && loseHeart(who));

juego.alActualizar(() => {
    for (const player of juego.jugadores()) {
        player.datos.chain = player.enSuelo ? 0 : player.datos.chain;
    }
});

// A friend's head is a way up too.
mundo.alChocar('#jugador', '#jugador', (one, other, normal) => {
    const upper = one.posicion[1] > other.posicion[1] ? one : other;
    if (Math.abs(normal[1]) > 0.7 && upper.velocidad[1] < 0) {
        bounce(upper);
    }
});

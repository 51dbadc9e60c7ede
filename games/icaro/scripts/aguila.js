// The last fight. The eagle hovers and throws darts, then swoops. A sun's ray or a stomp wounds it.
import { puff, showFor, toss } from './efectos.js';
import { bounce, hurt, scoreStomp } from './heroe.js';
import { onPickUp } from './tesoros.js';
import { TEXTS } from './textos.js';
import { soar } from './vuelo.js';

const HEALTH = { facil: 5, normal: 7, dificil: 9 }[juego.dificultad];
const DART_SPEED = { facil: 4, normal: 5.5, dificil: 7 }[juego.dificultad];
const REACH = 9;
const HEIGHT = 7.5;

/**
 * Each phase says where the eagle wants to be after `t` of its seconds: across from the arena's centre, and up
 * from its floor.
 * @type {{animation: string, seconds: number, place: (t: number) => number[]}[]}
 */
const PHASES = [
    { animation: 'volar', seconds: 2.6, place: (t) => [-REACH * Math.cos(t * 1.2), HEIGHT + Math.sin(t * 4) / 2] },
    { animation: 'avisar', seconds: 0.9, place: () => [REACH + 1, 2.5] },
    { animation: 'picado', seconds: 1.7, place: (t) => [REACH + 1 - 12 * t, 1.3] },
];

/** @type {Pieza} */
let eagle;
const fight = { health: HEALTH, phase: 0, seconds: 0, dazed: 0, suns: 0 };

function wound() {
    fight.dazed = 0.6;
    eagle.animacion = 'dolor';
    hud.barra('aguila', --fight.health / HEALTH, { ancla: 'arriba', color: 'coral' });
    mundo.particulas(eagle.posicion, { color: 'ambar', cantidad: 40 });
    sonido.tocar('explosion');
    camara.sacudir(0.5, 0.35);
    if (fight.health === 0) {
        [...mundo.piezas('#sol'), ...mundo.piezas('#dardo'), eagle].forEach((piece) => piece.eliminar());
        toss({ molde: 'aguila', animacion: 'dolor' }, eagle.posicion, [0, 9, 0], 2);
        hud.quitar('aguila');
        soar(eagle.datos.centro);
    }
}

function throwDart() {
    const players = juego.jugadores();
    if (!eagle.existe || fight.phase !== 0 || players.length === 0) {
        return;
    }
    const [x, y] = eagle.posicion;
    const target = players[Math.floor(Math.random() * players.length)].posicion;
    const angle = Math.atan2(target[1] + 1 - y, target[0] - x);
    const dart = showFor({ molde: 'dardo', posicion: [x, y - 1, 0] }, 3);
    if (dart) {
        dart.velocidad = [DART_SPEED * Math.cos(angle), DART_SPEED * Math.sin(angle), 0];
        sonido.tocar('disparo', { posicion: eagle.posicion });
    }
}

/** @param {Jugador} player */
function meet(player) {
    const across = Math.abs(player.posicion[0] - eagle.posicion[0]);
    const above = player.posicion[1] - eagle.posicion[1];
    if (across < 1.9 && above > -0.4 && above < 0.7 && player.velocidad[1] < 0) {
        bounce(player);
        scoreStomp(player);
        wound();
    } else if (across < 1.4 && above > -2.4 && above < 0) {
        hurt(player, eagle.posicion);
    }
}

/** @param {number} dt */
function fly(dt) {
    fight.seconds += dt * (1.3 - 0.3 * fight.health / HEALTH); // Wounds make it faster.
    if (fight.seconds > PHASES[fight.phase].seconds) {
        fight.seconds = 0;
        fight.phase = (fight.phase + 1) % PHASES.length;
    }
    const { animation, place } = PHASES[fight.phase];
    const [across, up] = place(fight.seconds);
    const [centre, floor] = eagle.datos.centro;
    const [x, y, z] = eagle.posicion;
    eagle.posicion = [x + (centre + across - x) * 0.08, y + (floor + up - y) * 0.08, z];
    eagle.espejo = fight.phase !== 0;
    if (eagle.animacion !== animation) {
        eagle.animacion = animation;
    }
    juego.jugadores().forEach((player) => eagle.existe && fight.dazed <= 0 && meet(player));
}

/** The next sun rises elsewhere, so that the players keep crossing the eagle's path. */
function castRay() {
    const [x, y] = eagle.posicion;
    const [sunX, sunY] = eagle.datos.soles[fight.suns++ % eagle.datos.soles.length];
    mundo.crear({ molde: 'sol', posicion: [sunX, sunY, 0] });
    puff([sunX, sunY], 'brillo');
    showFor({ molde: 'rayo', posicion: [x, y + 15, 0.4] }, 0.3);
    wound();
}

export function startEagle() {
    eagle = /** @type {Pieza} */ (mundo.pieza('aguila'));
    const trigger = mundo.alEntrar('cumbre', () => {
        trigger.cancelar();
        hud.aviso(TEXTS.aguila, 3.5, { ancla: 'abajo' });
        hud.barra('aguila', 1, { ancla: 'arriba', color: 'coral' });
        sonido.musica('carrera');
        onPickUp('#sol', castRay);
        juego.cada(0.9, throwDart);
        juego.alActualizar((dt) => {
            fight.dazed -= dt;
            if (eagle.existe && fight.dazed <= 0) {
                fly(dt);
            }
        });
    });
}

// What a thread sets going when its light arrives. With `atOnce`, a saved game is being restored: no wait, no sound.
import { add, bar } from './vectors.js';

const TOWER_HEIGHT = 21;
const LIFT_SECONDS = 8;

/** A gate, a step or the water goes as far as its `datos.mueve`. @type {(piece: Pieza, atOnce: boolean) => void} */
function slide(piece, atOnce) {
    const end = add(piece.posicion, piece.datos.mueve);
    if (atOnce) {
        piece.posicion = end;
    } else {
        piece.moverA(end, piece.datos.segundos ?? 1.8);
    }
}

/** @type {(bridge: Pieza, atOnce: boolean) => void} */
function turn(bridge, atOnce) {
    let share = atOnce ? 1 : 0;
    const timer = juego.alActualizar((dt) => {
        share = Math.min(share + dt / 4, 1);
        bridge.rotacion = [0, bridge.datos.gira * share * share * (3 - 2 * share), 0];
        if (share === 1) {
            timer.cancelar();
        }
    });
}

/**
 * A court's beacon shines on the tower. The last of them opens the way there.
 * @type {(beacon: Pieza, atOnce: boolean) => void}
 */
function shine(beacon, atOnce) {
    const { color, gem, luz } = beacon.datos;
    const glow = { color, acabado: 'neon' };
    gem.material = mundo.pieza(luz).material = glow;
    bar(gem.posicion, mundo.pieza('ovillo').posicion, 0.16, glow);
    beacon.datos.isLit = true;
    const beacons = mundo.piezas('#faro');
    const lit = beacons.filter(({ datos }) => datos.isLit).length;
    if (lit === beacons.length) {
        power('#foso', atOnce);
    }
    if (!atOnce) {
        mundo.particulas(gem.posicion, { color, cantidad: 40 });
        sonido.tocar('premio');
        const open = { es: 'La torre te espera', en: 'The tower is waiting', pl: 'Wieża czeka' };
        hud.aviso(lit === beacons.length ? open : `${lit} / ${beacons.length}`, 3, { color });
    }
}

/** Sets going all that a selector names. @type {(selector: Selector, atOnce: boolean) => void} */
export function power(selector, atOnce) {
    const pieces = mundo.piezas(selector);
    for (const piece of pieces) {
        if (piece.etiquetas.includes('panel')) {
            piece.visible = true;
        } else if (piece.etiquetas.includes('faro')) {
            shine(piece, atOnce);
        } else if (piece.datos.gira) {
            turn(piece, atOnce);
        } else {
            slide(piece, atOnce);
        }
    }
    if (!atOnce) {
        sonido.tocar(pieces.some(({ datos }) => datos.mueve) ? 'puerta' : 'control', { posicion: pieces[0].posicion });
    }
}

/**
 * The lift rises with whoever steps in, and comes back for them if they slip out on the way.
 * @param {Jugador} player
 */
export function runLift(player) {
    const lift = mundo.pieza('ascensor');
    const bottom = lift.posicion;
    let isUp = false;
    mundo.alEntrar('cabina', () => {
        isUp = true;
        lift.moverA(add(bottom, [0, TOWER_HEIGHT - 0.05, 0]), LIFT_SECONDS);
        sonido.tocar('portal');
    });
    juego.cada(0.25, () => {
        if (isUp && player.posicion[1] < lift.posicion[1] - 0.5) {
            isUp = false;
            lift.moverA(bottom, 1);
        }
    });
}

// Feathers, hearts and secret rooms.
import { puff, showPoints } from './efectos.js';
import { heal, reward } from './heroe.js';
import { TEXTS } from './textos.js';

const FEATHERS_FOR_A_HEART = 50;

let feathers = 0;
let golden = 0;

export const goldenFound = () => golden;

function showCounts() {
    hud.icono('plumas', 'pluma', feathers, { ancla: 'arriba-derecha' });
    hud.icono('doradas', 'pluma-dorada', golden, { ancla: 'arriba-derecha' });
}

/** @param {Jugador} player */
export function gainFeather(player) {
    const earnsHeart = ++feathers % FEATHERS_FOR_A_HEART === 0;
    heal(player, earnsHeart ? 1 : 0);
    sonido.tocar(earnsHeart ? 'premio' : 'moneda');
    reward(player, 10);
    showCounts();
}

/** @type {(selector: string, fn: (player: Jugador, where: Vector) => void) => void} */
export function onPickUp(selector, fn) {
    mundo.alTocar(selector, (piece, player) => {
        piece.eliminar();
        puff(piece.posicion, 'brillo');
        fn(player, piece.posicion);
    });
}

juego.alEmpezar(showCounts);
onPickUp('#pluma', gainFeather);

onPickUp('#corazon', (player) => {
    sonido.tocar('premio');
    heal(player, 1);
});

onPickUp('#dorada', (player, where) => {
    golden++;
    sonido.tocar('premio');
    mundo.particulas(where, { color: 'amarillo', cantidad: 40 });
    showPoints(where, 500);
    reward(player, 500);
    showCounts();
});

/**
 * A secret room is hidden by tiles in the layer `velo`. They vanish in a wave, each taking its neighbours.
 * @type {(map: Mapa, column: number, row: number) => boolean}
 */
function unveil(map, column, row) {
    const isVeiled = (map.baldosa(column, row, 'velo') ?? '.') !== '.';
    if (isVeiled) {
        map.poner(column, row, '.', 'velo');
        for (const [across, down] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
            juego.despues(0.03, () => unveil(map, column + across, row + down));
        }
    }
    return isVeiled;
}

mundo.alEntrar('#secreto', (zone, who) => {
    const map = mundo.mapa('nivel');
    const cell = map?.celdaEn(zone.posicion);
    if (who.esJugador && map && cell && unveil(map, cell.columna, cell.fila)) {
        sonido.tocar('portal');
        hud.aviso(TEXTS.secreto, 1.5, { jugador: who });
    }
});

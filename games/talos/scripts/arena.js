// What the floor and the walls mean to everyone else: room to stand, lines of sight, and cover that breaks.
import { atHeight, along, distance, headingTo } from './plane.js';

export const SHOT_HEIGHT = 0.7;
export const PEDESTAL = mundo.pieza('peana').posicion;
const map = mundo.mapa('arena');
const SEE_THROUGH = ['#jugador', '#automata', '#disparo', '#brasa', '#premio', '#anfora'];

/** How far it is to a wall. @type {(from: Terna, heading: number, most: number) => number} */
export const roomAhead = (from, heading, most) =>
    mundo.rayo(atHeight(from, SHOT_HEIGHT), along(heading, 1), most, { ignorar: SEE_THROUGH })?.distancia ?? most;

/** @type {(from: Terna, to: Terna) => boolean} */
export function canSee(from, to) {
    const away = distance(from, to);
    return roomAhead(from, headingTo(from, to), away + 0.1) >= away;
}

/** The cells of a square around a point. @type {(point: Terna, reach: number) => {columna: number, fila: number}[]} */
function cellsAround([x, , z], reach) {
    const offsets = [-reach, -reach / 2, 0, reach / 2, reach];
    return offsets.flatMap((dx) => offsets.map((dz) => map.celdaEn([x + dx, 0, z + dz]))).filter(Boolean);
}

/** @type {(point: Terna) => boolean} */
export const isInside = ([x, , z]) => Math.abs(x) < 14 && Math.abs(z) < 8;

/** @type {(point: Terna) => boolean} */
const isFree = (point) =>
    distance(point, PEDESTAL) > 3 &&
    cellsAround(point, 0.75).every(({ columna, fila }) => map.baldosa(columna, fila, 'muros') !== 'o') &&
    mundo.piezas('#columna').every((column) => distance(column.posicion, point) > 1.4);

/** A free point that `suits`, or failing that any free one. @type {(suits: (point: Vector) => boolean) => Vector} */
export function findSpot(suits) {
    for (let tries = 0; ; tries++) {
        const point = atHeight([26 * Math.random() - 13, 0, 14 * Math.random() - 7], 0);
        if ((tries > 200 || suits(point)) && isFree(point)) {
            return point;
        }
    }
}

/** Knocks down the low walls and columns near a point. @type {(point: Terna, reach: number) => void} */
export function crush(point, reach) {
    const crumble = (where, color) => {
        mundo.particulas(atHeight(where, 1), { color, cantidad: 24 });
        sonido.tocar('golpe', { posicion: where });
    };
    for (const { columna, fila } of cellsAround(point, reach)) {
        if (map.baldosa(columna, fila, 'muros') === 'o') {
            map.poner(columna, fila, '.', 'muros');
            crumble([columna + 0.5 - map.columnas / 2, 0, fila + 0.5 - map.filas / 2], 'arena');
        }
    }
    for (const column of mundo.piezas('#columna').filter((piece) => distance(piece.posicion, point) < reach + 0.6)) {
        crumble(column.posicion, 'almagre');
        column.eliminar();
    }
}

// Things that are only seen: marks on the floor, warnings and fireballs.
import { isInside } from './arena.js';
import { atHeight, step } from './plane.js';

/** @type {(piece: Pieza | null, seconds: number) => Pieza | null} */
function lasting(piece, seconds) {
    juego.despues(seconds, () => piece?.eliminar());
    return piece;
}

/** A sprite lying on the floor. @type {(lamina: string, animacion: string, where: Terna, size: number) => Pieza} */
export const mark = (lamina, animacion, where, size) =>
    mundo.crear({ molde: 'marca', lamina, animacion, posicion: atHeight(where, 0.06), tamano: [size, size, 0.02] });

/** @type {(where: Terna, size: number, seconds: number) => Pieza} */
export const warnOfArrival = (where, size, seconds) => lasting(mark('portal', 'girar', where, size), seconds);

/** @type {(where: Terna, radius: number, seconds: number) => Pieza} */
export const warnOfBlast = (where, radius, seconds) => lasting(mark('diana', 'llenar', where, 2 * radius), seconds);

/** @type {(from: Terna, heading: number, length: number, width: number, seconds: number) => void} */
export function warnOfCharge(from, heading, length, width, seconds) {
    for (let ahead = width; ahead < length && isInside(step(from, heading, ahead)); ahead += 0.8 * width) {
        const arrow = mark('flecha', 'brillar', step(from, heading, ahead), width);
        lasting(arrow, seconds).rotacion = [-90, heading - 90, 0];
    }
}

/** @type {(where: Terna, size: number) => void} */
export function fireball([x, , z], size) {
    // Raised toward the camera, so that it covers whoever stands there.
    lasting(mundo.crear({ molde: 'estallido', posicion: [x, 3, z + 1], tamano: [size, size, 0.1] }), 0.27);
}

/** @type {(where: Terna) => void} */
export function leaveScrap(where) {
    const scrap = { molde: 'marca', lamina: 'chatarra', posicion: atHeight(where, 0.03), tamano: [1, 0.75, 0.02] };
    lasting(mundo.crear({ ...scrap, espejo: Math.random() < 0.5 }), 12);
}

// Geometry on the floor. Points and directions are [x, y, z], and heights are ignored.
const DEGREES = 180 / Math.PI;

/** @type {(a: Terna, b: Terna) => number} */
export const distance = (a, b) => Math.sqrt((a[0] - b[0]) * (a[0] - b[0]) + (a[2] - b[2]) * (a[2] - b[2]));

/** A heading of 0 is +Z, and 90 is +X. @type {(from: Terna, to: Terna) => number} */
export const headingTo = (from, to) => Math.atan2(to[0] - from[0], to[2] - from[2]) * DEGREES;

/** From 0 to 180. @type {(a: number, b: number) => number} */
export const angleBetween = (a, b) => Math.abs(((a - b + 900) % 360) - 180);

/** @type {(heading: number, length: number) => Vector} */
export function along(heading, length) {
    return [length * Math.sin(heading / DEGREES), 0, length * Math.cos(heading / DEGREES)];
}

/** @type {(point: Terna, height: number) => Vector} */
export const atHeight = ([x, , z], height) => [x, height, z];

/** @type {(from: Terna, heading: number, length: number) => Vector} */
export function step(from, heading, length) {
    const [x, , z] = along(heading, length);
    return [from[0] + x, from[1], from[2] + z];
}

/**
 * @template {Cosa} T
 * @param {T[]} things
 * @param {Terna} point
 * @returns {T | undefined}
 */
export function nearest(things, point) {
    const distances = things.map((thing) => distance(thing.posicion, point));
    return things[distances.indexOf(Math.min(...distances))];
}

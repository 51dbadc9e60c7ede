// Sums with [x, y, z], and the one shape that the thread and the beams are made of.
const DEGREES = 180 / Math.PI;

/** @type {(a: Terna, b: Terna) => number[]} */
export const add = (a, b) => a.map((part, axis) => part + b[axis]);

/** @type {(a: Terna, b: Terna, share: number) => number[]} */
export const between = (a, b, share) => a.map((part, axis) => part + (b[axis] - part) * share);

/** @type {(a: Terna, b: Terna) => number} */
export const distance = (a, b) => Math.hypot(b[0] - a[0], b[1] - a[1], b[2] - a[2]);

/**
 * Creates a bar from one point to another.
 * @type {(from: Terna, to: Terna, width: number, material: Color | Material) => Pieza}
 */
export function bar(from, to, width, material) {
    const [x, y, z] = to.map((part, axis) => part - from[axis]);
    return mundo.crear({
        forma: 'caja',
        posicion: between(from, to, 0.5),
        tamano: [width, width, distance(from, to) + width],
        rotacion: [-Math.atan2(y, Math.hypot(x, z)) * DEGREES, Math.atan2(x, z) * DEGREES, 0],
        material,
        fisica: 'ninguna',
    });
}

// Ariadne's thread. It runs from the foot of a panel through the points of its `datos.hilo`.
import { add, bar, between, distance } from './vectors.js';

const PANEL_HEIGHT = 1.55; // from the ground to its centre
const WIDTH = 0.07;
const SPEED = 9; // units a second
const LONGEST = 5; // seconds; a long thread burns faster
const STEP = 1 / 20; // seconds
const GLOW = { color: 'hilo', acabado: 'neon' };

export class Thread {
    /** Lays it, unlit. @param {Pieza} panel */
    constructor(panel) {
        const foot = add(panel.posicion, [0, -PANEL_HEIGHT, 0]);
        const points = [foot, ...panel.datos.hilo].map((at) => add(at, [0, WIDTH / 2, 0]));
        this.stretches = points.slice(1).map((to, i) => ({
            from: points[i],
            to,
            length: distance(points[i], to),
            piece: bar(points[i], to, WIDTH, 'hilo-apagado'),
        }));
    }

    lightAtOnce() {
        this.stretches.forEach(({ piece }) => (piece.material = GLOW));
    }

    /** Sends the light along it. @param {() => void} onArrival */
    light(onArrival) {
        const left = [...this.stretches];
        const speed = Math.max(SPEED, left.reduce((sum, { length }) => sum + length, 0) / LONGEST);
        let along = 0;
        /** @type {Pieza | undefined} The lit part of the first stretch that is left. */
        let head;
        const timer = juego.cada(STEP, () => {
            head?.eliminar();
            for (along += speed * STEP; left.length > 0 && along >= left[0].length; left.shift()) {
                along -= left[0].length;
                left[0].piece.material = GLOW;
            }
            if (left.length === 0) {
                timer.cancelar();
                onArrival();
                return;
            }
            const tip = between(left[0].from, left[0].to, along / left[0].length);
            head = bar(left[0].from, tip, WIDTH * 1.3, GLOW);
            mundo.particulas(tip, { color: 'ambar', cantidad: 1 });
        });
    }
}

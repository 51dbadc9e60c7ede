// Short-lived sprites. `mundo.crear` gives null when the scene is full, and then they are skipped.

/** @type {(definition: DefinicionDePieza, seconds: number) => Pieza | null} */
export function showFor(definition, seconds) {
    const piece = mundo.crear(definition);
    juego.despues(seconds, () => piece?.eliminar());
    return piece;
}

/** @type {(where: Terna, animation: 'humo' | 'brillo') => void} */
export function puff([x, y], animation) {
    showFor({ molde: 'efecto', animacion: animation, posicion: [x, y, 1.3] }, 0.3);
}

/** @type {(where: Terna, points: number) => void} */
export function showPoints([x, y], points) {
    const definition = { molde: 'cifra', animacion: `${points}`, posicion: [x, y + 0.8, 1.4] };
    showFor(definition, 0.8)?.moverA([x, y + 2, 1.4], 0.5);
}

/**
 * Throws a sprite, which falls in front of the level.
 * @type {(look: DefinicionDePieza, where: Terna, velocity: Vector, seconds?: number) => void}
 */
export function toss(look, [x, y], velocity, seconds = 1.5) {
    const piece = showFor({ molde: 'efecto', ...look, posicion: [x, y, 1.2] }, seconds);
    if (piece) {
        piece.gravedad = 1;
        piece.velocidad = velocity;
    }
}

/**
 * Breaks a block into four.
 * @param {Pieza} block
 */
export function shatter(block) {
    for (const [across, up] of [[-3, 9], [3, 10], [-2, 4], [2, 5]]) {
        toss({ lamina: block.lamina ?? 'barro', tamano: [0.5, 0.5, 0.1] }, block.posicion, [across, up, 0]);
    }
    sonido.tocar('golpe', { posicion: block.posicion });
}

// Blocks to bump, slabs that crumble, and springs.
import { shatter, toss } from './efectos.js';
import { heal, reward } from './heroe.js';
import { gainFeather } from './tesoros.js';

const CRUMBLE_SECONDS = { facil: 0.9, normal: 0.6, dificil: 0.4 }[juego.dificultad];
const REBUILD_SECONDS = 2.5;

/** @param {Terna} normal It points from the block to the player. */
const isFromBelow = (normal) => normal[1] < -0.6;

/**
 * Gives all of a block's feathers, one after another; a block with none has a heart.
 * @type {(block: Pieza, player: Jugador) => void}
 */
function empty(block, player) {
    const [x, y] = block.posicion;
    for (let i = 0; i < block.datos.plumas; i++) {
        juego.despues(0.1 * i, () => {
            toss({ lamina: 'pluma', tamano: [1, 1, 0.1] }, [x, y + 0.8], [2 * (i - 1), 12, 0], 0.5);
            if (player.existe) {
                gainFeather(player);
            }
        });
    }
    if (block.datos.plumas === 0) {
        toss({ lamina: 'corazon', tamano: [1, 1, 0.1] }, [x, y + 0.8], [0, 12, 0], 0.6);
        sonido.tocar('premio');
        heal(player, 1);
    }
}

mundo.alTocar('#bloque', (block, player, normal) => {
    if (isFromBelow(normal) && block.animacion !== 'gastado') {
        const [x, y] = block.posicion;
        block.animacion = 'gastado';
        block.moverA([x, y + 0.35, 0], 0.07, () => block.moverA([x, y, 0], 0.12));
        sonido.tocar('golpe', { posicion: block.posicion });
        empty(block, player);
    }
});

mundo.alTocar('#barro', (block, player, normal) => {
    if (isFromBelow(normal)) {
        shatter(block);
        block.eliminar();
        reward(player, 10);
    }
});

/** @param {Pieza} slab */
function rebuild(slab) {
    const [x, y] = slab.posicion;
    const isInTheWay = juego.jugadores().some(({ posicion }) => Math.hypot(posicion[0] - x, posicion[1] + 1 - y) < 1.8);
    if (isInTheWay) {
        juego.despues(0.2, () => rebuild(slab));
    } else {
        Object.assign(slab, { solida: true, visible: true, animacion: 'quieto' });
    }
}

/** @param {Pieza} slab */
export function collapse(slab) {
    if (slab.solida) {
        shatter(slab);
        Object.assign(slab, { solida: false, visible: false });
        juego.despues(REBUILD_SECONDS, () => rebuild(slab));
    }
}

mundo.alTocar('#losa', (slab, player, normal) => {
    if (normal[1] > 0.7 && slab.solida && slab.animacion === 'quieto') {
        slab.animacion = 'temblar';
        juego.despues(CRUMBLE_SECONDS, () => collapse(slab));
    }
}, { cada: 0.1 });

// The mould's `impulso` does the throwing.
mundo.alTocar('#resorte', (spring, player) => {
    spring.animacion = 'botar';
    player.datos.hasFlapped = false;
});

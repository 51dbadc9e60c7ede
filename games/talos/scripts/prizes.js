// What there is to pick up: weapons and hearts.
import { addHearts } from './heroes.js';
import { atHeight } from './plane.js';
import { run } from './tasks.js';
import { arm } from './weapons.js';

const WEAPONS = ['tridente', 'rayo', 'fuego'];
const SECONDS = 11;
const BLINKS = 24;
let weaponsDropped = 0;

/** @param {Pieza} prize */
function* fade(prize) {
    yield SECONDS;
    for (let i = 0; i < BLINKS; i++) {
        prize.visible = !prize.visible;
        yield 0.125;
    }
    prize.eliminar();
}

/** @type {(prize: DefinicionDePieza, where: Terna) => void} */
function drop(prize, where) {
    const movimiento = { tipo: 'vaiven', hasta: atHeight(where, 1.2), duracion: 0.5 };
    const piece = mundo.crear({ ...prize, posicion: atHeight(where, 0.7), movimiento });
    run(fade(piece), piece);
}

/** @type {(where: Terna) => void} */
export const dropHeart = (where) => drop({ molde: 'corazon' }, where);

/** @type {(where: Terna) => void} */
export function dropWeapon(where) {
    drop({ molde: 'premio', lamina: WEAPONS[weaponsDropped++ % WEAPONS.length] }, where);
}

mundo.alTocar('#premio', (prize, player) => {
    if (player.datos.hearts === 0) {
        return;
    }
    if (prize.lamina === 'corazon') {
        addHearts(player, 1);
    } else {
        arm(player, prize.lamina);
    }
    mundo.particulas(prize.posicion, { color: 'blanco', cantidad: 20 });
    sonido.tocar('premio');
    prize.eliminar();
});

mundo.alChocar('#disparo', '#anfora', (shot, jar) => {
    mundo.particulas(jar.posicion, { color: 'almagre', cantidad: 24 });
    sonido.tocar('golpe', { posicion: jar.posicion });
    dropWeapon(jar.posicion);
    jar.eliminar();
});

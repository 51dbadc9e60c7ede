// Points, and the combo that the players share: quick kills raise it, and a pause or a wound ends it.
import { TEXTS } from './texts.js';

const COMBO_SECONDS = 3.5;
const KILLS_A_STEP = 4;
const HIGHEST_MULTIPLIER = 8;
const PLACE = { ancla: 'arriba-derecha', color: 'ambar' };

export const tally = { chain: 0, secondsLeft: 0, wounds: 0 };

const multiplier = () => Math.min(1 + Math.floor(tally.chain / KILLS_A_STEP), HIGHEST_MULTIPLIER);

/** @type {(player: Jugador, points: number) => void} */
export function award(player, points) {
    if (player?.existe) {
        player.puntos += points;
        hud.texto('puntos', player.puntos, { jugador: player });
    }
}

/** @type {(player: Jugador, points: number) => void} */
export function countKill(player, points) {
    const before = multiplier();
    award(player, points * before);
    tally.chain++;
    tally.secondsLeft = COMBO_SECONDS;
    if (multiplier() > before) {
        hud.texto('combo', TEXTS.combo(multiplier()), PLACE);
        sonido.tocar('moneda');
    }
}

function endCombo() {
    tally.chain = 0;
    hud.quitar('combo');
    hud.quitar('mecha');
}

export function countWound() {
    tally.wounds++;
    endCombo();
}

// The combo waits while there is nothing to shoot.
juego.cada(0.1, () => {
    tally.secondsLeft -= mundo.actores().length > 0 ? 0.1 : 0;
    if (tally.secondsLeft <= 0) {
        endCombo();
    } else if (multiplier() > 1) {
        hud.barra('mecha', tally.secondsLeft / COMBO_SECONDS, PLACE);
    }
});

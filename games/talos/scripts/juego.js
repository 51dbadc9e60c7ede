// Talos: six waves of automata, and then the giant. Start reading here.
import { findSpot } from './arena.js';
import { revive, standing } from './heroes.js';
import { distance } from './plane.js';
import { dropHeart } from './prizes.js';
import { award, tally } from './score.js';
import { duel } from './talos.js';
import { run } from './tasks.js';
import { TEXTS } from './texts.js';
import { fight, WAVES } from './waves.js';

const FLAWLESS_POINTS = 500;
const POINTS_A_HEART = 1000;
const HINT_SECONDS = 10;

/** @type {(title: Texto, hint?: Texto) => void} */
function announce(title, hint) {
    hud.aviso(title, 2);
    if (hint) {
        hud.texto('pista', hint, { ancla: 'abajo' });
        juego.despues(HINT_SECONDS, () => hud.quitar('pista'));
    }
}

/** @param {boolean} wasFlawless */
function rest(wasFlawless) {
    sonido.tocar('meta');
    for (const player of juego.jugadores()) {
        if (player.datos.hearts === 0) {
            revive(player);
        }
        dropHeart(findSpot((point) => distance(point, [0, 0, 0]) < 3));
        award(player, wasFlawless ? FLAWLESS_POINTS : 0);
    }
    if (wasFlawless) {
        hud.aviso(TEXTS.flawless(FLAWLESS_POINTS), 2, { color: 'ambar' });
    }
}

function* story() {
    sonido.musica('aventura');
    yield 3; // while the title is shown
    // The setting `oleada` starts further on, for practice.
    for (const [index, { hint, groups }] of WAVES.entries()) {
        if (index + 1 >= juego.ajustes.oleada) {
            const wounds = tally.wounds;
            announce(TEXTS.wave(index + 1, WAVES.length), hint);
            yield 1.5;
            yield * fight(groups);
            rest(tally.wounds === wounds);
            yield 2.5;
        }
    }
    sonido.musica('carrera');
    announce(TEXTS.talosWakes, TEXTS.aboutTalos);
    yield * duel();
    standing().forEach((player) => award(player, POINTS_A_HEART * player.datos.hearts));
    juego.ganar({ mensaje: TEXTS.won });
}

juego.alEmpezar(() => run(story()));

juego.cada(0.5, () => {
    if (standing().length === 0) {
        juego.perder({ mensaje: TEXTS.lost });
    }
});

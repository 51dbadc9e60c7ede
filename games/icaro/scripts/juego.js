// The order of the levels, and what begins and ends each. The other modules set themselves up when imported.
import './bloques.js';
import './enemigos.js';
import { startEagle } from './aguila.js';
import { dress } from './alas.js';
import { heal, prepare, reward } from './heroe.js';
import { startMinotaur } from './minotauro.js';
import { TEXTS } from './textos.js';
import { goldenFound } from './tesoros.js';

/** @type {Record<string, {title: Texto, next?: string, farewell?: Texto, start?: () => void}>} */
const LEVELS = {
    terrazas: { title: TEXTS.terrazas, next: 'cuevas', farewell: TEXTS.alPalacio },
    cuevas: { title: TEXTS.cuevas, next: 'torres', farewell: TEXTS.alCielo, start: startMinotaur },
    torres: { title: TEXTS.torres, start: startEagle },
};
/** A level finished sooner than this earns 10 points for each second left. */
const PAR_SECONDS = 120;

let startedAt = 0;
/** Two players can reach the goal on the same tick. */
let isFinished = false;

/** @param {Jugador} player */
function welcome(player) {
    prepare(player);
    dress(player);
}

juego.alEntrarJugador(welcome);

juego.alEmpezar(() => {
    const level = LEVELS[juego.escena];
    startedAt = juego.tiempo;
    isFinished = false;
    juego.jugadores().forEach(welcome);
    sonido.musica(juego.escena); // Each level has a built-in tune of its name.
    // At the very start, the game's own title is on the screen.
    juego.despues(startedAt < 1 ? 5 : 0, () => hud.aviso(level.title, 3));
    level.start?.();
});

mundo.alEntrar('meta', (zone, who) => {
    if (!who.esJugador || isFinished) {
        return;
    }
    isFinished = true;
    const { next, farewell } = LEVELS[juego.escena];
    const secondsLeft = Math.max(Math.round(PAR_SECONDS - (juego.tiempo - startedAt)), 0);
    juego.jugadores().forEach((player) => reward(player, 10 * secondsLeft));
    if (next) {
        sonido.tocar('meta');
        juego.cambiarEscena(next, { espera: 2.5, mensaje: farewell });
    } else {
        juego.ganar(null, { mensaje: TEXTS.final(goldenFound()) });
    }
});

// The engine has already moved the player's spawn, to one that is named after its brazier.
mundo.alEntrar('#control', (zone, who) => {
    const brazier = who.esJugador ? mundo.pieza(who.aparicion ?? '') : null;
    if (brazier?.animacion === 'apagado') {
        brazier.animacion = 'arder';
        mundo.particulas(brazier.posicion, { color: 'naranja', cantidad: 24 });
        juego.jugadores().forEach((player) => heal(player, 1));
    }
});

mundo.alEntrar('#consejo', (zone, who) => {
    if (who.esJugador && !zone.datos[who.asiento]) {
        zone.datos[who.asiento] = true;
        hud.aviso(TEXTS.consejos[zone.datos.texto], 4, { jugador: who, ancla: 'abajo' });
    }
});

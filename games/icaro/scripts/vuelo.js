// The ending: a wind carries the players up a trail of feathers to the sun, where the zone `meta` is.
import { TEXTS } from './textos.js';

const PAUSE_SECONDS = 1.5;
const RISE = 6;
const TRAIL = 40;

/** @param {Terna} centre The middle of the arena's floor. */
export function soar([x, floor]) {
    sonido.musica('torres');
    hud.aviso(TEXTS.vuela, 3);
    juego.detenerBots(PAUSE_SECONDS + 10);
    for (let i = 0; i < TRAIL; i++) {
        const posicion = [x + 4 * Math.sin(i / 4), floor + 5 + i * 0.85, 0];
        juego.despues(i * 0.03, () => mundo.crear({ molde: 'pluma', posicion }));
    }
    juego.despues(PAUSE_SECONDS, () => juego.alActualizar(() => {
        for (const player of juego.jugadores()) {
            // Where the trail ends, the wind takes each to one side of the sun.
            const [across, height] = player.posicion;
            const side = x + (player.asiento === 1 ? -5 : 5);
            const pull = height > floor + 38 ? 3 * (side - across) : player.controles.x * 7;
            player.datos.isSoaring = true;
            player.velocidad = [pull, RISE, 0];
            if (player.animacion !== 'batir') {
                player.animacion = 'batir';
            }
        }
    }));
}

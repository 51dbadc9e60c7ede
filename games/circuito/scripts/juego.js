// The race: the start, the checkpoints and the finish.
import './obstaculos.js';
import { keepRecord, showSplit, showStandings, standings } from './marcador.js';
import { startLights } from './semaforo.js';
import { TEXTS } from './textos.js';

const COUNTDOWN = 3;
/** How long the others may go on once someone has finished. */
const GRACE_SECONDS = 30;
const CHEER_SECONDS = 1.2;
/** Where a runner's `splits` has the time of the finish, after those of the four checkpoints. */
const FINISH = 4;
const LANE_WIDTH = 1.3;
const CORNER = { ancla: 'arriba-derecha' };

/** @type {number | null} */
let startedAt = null;
let isClosing = false;

const raceTime = () => juego.tiempo - startedAt;
const hasFinished = (/** @type {Jugador} */ player) => player.datos.splits.length > FINISH;

function lineUp() {
    const players = juego.jugadores();
    players.forEach((player, lane) => {
        const [, y, z] = player.posicion;
        player.posicion = [((players.length - 1) / 2 - lane) * LANE_WIDTH, y, z];
    });
}

/** @type {(lamp: number, color: string) => void} */
function lightLamp(lamp, color) {
    mundo.piezas(`#foco-${lamp}`).forEach((piece) => (piece.material = { color, acabado: 'neon' }));
}

function go() {
    startedAt = juego.tiempo;
    juego.jugadores().forEach((player) => (player.congelado = false));
    [1, 2, 3].forEach((lamp) => lightLamp(lamp, 'verde'));
    hud.aviso(TEXTS.go, 0.8, { ancla: 'abajo', color: 'verde' });
    hud.reloj('tiempo', { desde: 0 }, CORNER);
    sonido.tocar('ya');
    sonido.musica('carrera');
    startLights();
}

juego.alEmpezar(() => {
    lineUp();
    for (let lamp = 1; lamp <= COUNTDOWN; lamp++) {
        juego.despues(lamp, () => {
            lightLamp(lamp, 'rojo');
            hud.aviso(COUNTDOWN + 1 - lamp, 0.9, { ancla: 'abajo' });
            sonido.tocar('cuenta');
        });
    }
    juego.despues(COUNTDOWN + 1, go);
});

juego.alEntrarJugador((player) => {
    player.datos = { splits: [] };
    player.puntos = null; // unranked, until they finish
    player.congelado = startedAt === null;
    showStandings();
});

/** @type {(player: Jugador, stage: number) => boolean} Whether it is the farthest that they have been. */
function pass(player, stage) {
    const { splits } = player.datos;
    if (stage < splits.length) {
        return false;
    }
    while (splits.length <= stage) {
        splits.push(raceTime());
    }
    showSplit(player);
    showStandings();
    return true;
}

mundo.alEntrar('#control', (zone, player) => {
    const number = Number(zone.id.slice(-1));
    if (player.esJugador && pass(player, number - 1)) {
        player.aparicion = `control-${number}`;
        mundo.particulas(player.posicion, { color: 'menta', cantidad: 24 });
        sonido.tocar('control', { jugador: player });
    }
});

function endRace() {
    const [first, second] = standings();
    if (!first || !hasFinished(first)) {
        juego.perder({ mensaje: TEXTS.nobody });
    } else {
        keepRecord(first);
        juego.ganar(second?.puntos === first.puntos ? null : first);
    }
}

function endIfAllFinished() {
    if (isClosing && juego.jugadores().every(hasFinished)) {
        hud.quitar('tiempo');
        juego.despues(CHEER_SECONDS, endRace);
    }
}

/** @param {Jugador} player */
function cheer(player) {
    sonido.tocar('meta');
    juego.despues(0.4, () => {
        if (player.existe) {
            player.congelado = true;
            player.rumbo = 0; // this turns their camera too, away from the walls
        }
    });
    ['ambar', 'magenta', 'cian', 'verde', 'ambar', 'magenta'].forEach((color, index) => {
        juego.despues(0.15 * index, () => mundo.particulas([index % 2 ? 3 : -3, 14, 132], { color, cantidad: 40 }));
    });
}

mundo.alEntrar('meta', (zone, player) => {
    if (!player.esJugador || hasFinished(player)) {
        return;
    }
    player.puntos = raceTime();
    pass(player, FINISH);
    cheer(player);
    if (!isClosing) {
        isClosing = true;
        hud.reloj('tiempo', { desde: GRACE_SECONDS, hasta: 0 }, CORNER);
        juego.despues(GRACE_SECONDS, endRace);
    }
    endIfAllFinished();
});

juego.alSalirJugador(() => {
    showStandings();
    endIfAllFinished();
});

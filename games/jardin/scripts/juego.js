// Each panel's thread leads to what its `datos.enciende` names. Solved panels are kept between plays.
import { power, runLift } from './machines.js';
import { dressGarden, shedPetals } from './scenery.js';
import { Thread } from './thread.js';

const LAST_PANEL = 'torre-2';
const FAREWELL = { es: 'Aquí termina el hilo', en: 'Here the thread ends', pl: 'Tu kończy się nić' };

/** The solutions by panel, and the seconds that earlier plays took. */
const { caminos: paths = {}, segundos: secondsBefore = 0 } = juego.ajustes.continuar ? juego.guardado : {};
const secondsInAll = () => secondsBefore + juego.tiempo;

function save() {
    juego.guardado = { caminos: paths, segundos: Object.keys(paths).length > 0 ? secondsInAll() : 0 };
}

const saving = juego.cada(1, save);

/** A panel that something else must light begins dark. */
function darkenPanels() {
    const selectors = ['#foso', ...mundo.piezas('#panel').map(({ datos }) => datos.enciende)];
    for (const piece of selectors.flatMap((selector) => mundo.piezas(selector))) {
        piece.visible = !piece.etiquetas.includes('panel');
    }
}

/** The engine judges the saved path again, so a puzzle that was edited is unsolved. @param {Pieza} panel */
function restore(panel) {
    panel.camino = paths[panel.id] ?? null;
    if (panel.resuelto) {
        panel.datos.thread.lightAtOnce();
        power(panel.datos.enciende, true);
    }
}

/** The ball on the tower lights, and the camera leaves to take in the garden. @param {Jugador} player */
function celebrate(player) {
    const ball = mundo.pieza('ovillo');
    ball.material = { color: 'ambar', acabado: 'neon' };
    sonido.tocar('premio');
    player.congelado = true;
    player.rumbo = 160;
    camara.seguir(mundo.pieza('mirador'));
    camara.vista({ tipo: 'tercera', distancia: 62 }, { transicion: 4 });
    juego.cada(0.2, () => mundo.particulas(ball.posicion, { color: 'flor', cantidad: 12 }));
    juego.despues(9, () => {
        // The next play begins anew.
        saving.cancelar();
        juego.guardado = {};
        juego.ganar(player, { mensaje: FAREWELL });
    });
}

juego.alEmpezar(() => {
    dressGarden();
    darkenPanels();
    for (const panel of mundo.piezas('#panel')) {
        panel.datos.thread = new Thread(panel);
        restore(panel);
    }
    sonido.musica('calma');
});

juego.alEntrarJugador((player) => {
    player.salto = 0;
    player.rapidez = 5.5;
    runLift(player);
});

mundo.alResolver('#panel', (panel, player) => {
    const { thread, enciende } = panel.datos;
    if (panel.id === LAST_PANEL) {
        player.puntos = secondsInAll();
        thread.light(() => celebrate(player));
    } else {
        paths[panel.id] = panel.camino;
        save();
        thread.light(() => power(enciende, false));
    }
});

juego.cada(0.4, shedPetals);

// The script API. The engine calls these functions, and a game's script uses the globals that `install` defines.
import { beginTick, collectEvents, forgetEvents, tellEvents } from './events.js';
import { allOf, burySceneHandles } from './handles.js';
import { connect, host, TICKS_PER_SECOND } from './host.js';
import { juego, keep } from './juego.js';
import { console, makeDeterministic } from './language.js';
import { endTopLevel, forgetSceneListeners, runTimers, sendWatchedPairs, tell } from './listeners.js';
import { forgetMaps } from './map.js';
import { mundo } from './mundo.js';
import { camara, hud, sonido } from './screen.js';

export { keep };

/**
 * Before the game's module is run.
 * @param {import('./table').Host} table
 */
export function install(table) {
    connect(table);
    makeDeterministic();
    for (const [name, value] of Object.entries({ juego, mundo, camara, hud, sonido, console })) {
        Object.defineProperty(globalThis, name, { value, enumerable: true });
    }
}

/** After it. */
export function start() {
    endTopLevel();
    // A player's handle must be there before they leave, which is too late to make one.
    const players = allOf('player');
    tell('start');
    players.forEach((player) => tell('join', player));
}

export function tick() {
    const isFrozen = host.game('isChanging') !== 0;
    beginTick();
    tellEvents(isFrozen);
    if (!isFrozen) {
        runTimers();
        tell('update', 1 / TICKS_PER_SECOND);
    }
}

/** After each of the others, once the promises that were waiting have run too. */
export function settle() {
    collectEvents();
    sendWatchedPairs();
    if (host.game('clock') % TICKS_PER_SECOND === 0 || host.game('isOver')) {
        keep();
    }
}

export function leaveScene() {
    forgetEvents();
    forgetSceneListeners();
    forgetMaps();
    burySceneHandles();
}

export function enterScene() {
    tell('start');
}

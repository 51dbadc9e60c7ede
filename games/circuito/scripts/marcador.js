// Standings, split times and records. A player's `datos.splits` lists when they passed each checkpoint.
import { TEXTS } from './textos.js';

/** @type {(player: Jugador) => number[]} */
const splitsOf = (player) => player.datos.splits ?? [];
const isAlone = () => juego.jugadores().length === 1;

/** @type {() => number[] | undefined} The splits of the best run at this difficulty. */
const record = () => juego.guardado.records?.[juego.dificultad];

/** @param {number} seconds */
function clock(seconds) {
    const hundredths = Math.round(seconds * 100);
    return `${Math.floor(hundredths / 6000)}:${((hundredths % 6000) / 100).toFixed(2).padStart(5, '0')}`;
}

const signed = (/** @type {number} */ seconds) => `${seconds < 0 ? '-' : '+'}${Math.abs(seconds).toFixed(2)}`;

/** Whoever has passed the most checkpoints, and the last of them soonest, comes first. */
export function standings() {
    const last = (/** @type {Jugador} */ player) => splitsOf(player).at(-1) ?? 0;
    return juego.jugadores().sort((a, b) => splitsOf(b).length - splitsOf(a).length || last(a) - last(b));
}

/** @type {(player: Jugador) => number | null} How far behind the record they are, or in company the leader. */
function gapOf(player) {
    const splits = splitsOf(player);
    const stage = splits.length - 1;
    const times = isAlone() ? [record()?.[stage]] : juego.jugadores().map((other) => splitsOf(other)[stage]);
    const best = Math.min(...times.map((time) => time ?? Infinity));
    return best === Infinity || best === splits[stage] ? null : splits[stage] - best;
}

/** @param {Jugador} player */
export function showSplit(player) {
    const gap = gapOf(player);
    const time = clock(splitsOf(player).at(-1));
    const color = gap !== null && gap > 0 ? 'ambar' : 'menta';
    hud.aviso(gap === null ? time : `${time}   ${signed(gap)}`, 2, { jugador: player, ancla: 'abajo', color });
}

/** @param {number[]} splits */
function soloRows(splits) {
    const best = record();
    if (!best) {
        return splits.map((time, stage) => [TEXTS.stage(stage), clock(time)]);
    }
    const rows = splits.map((time, stage) => [TEXTS.stage(stage), clock(time), signed(time - best[stage])]);
    return [[TEXTS.best, clock(best.at(-1))], ...rows];
}

/** @type {(player: Jugador, index: number) => Texto[]} */
function rivalRow(player, index) {
    const splits = splitsOf(player);
    const gap = gapOf(player);
    const time = gap === null ? clock(splits.at(-1) ?? 0) : signed(gap);
    return [index + 1, player.nombre, `${splits.length}/5`, splits.length > 0 ? time : ''];
}

/** A table would hide too much of a split screen, so in company runners see only their place until they finish. */
export function showStandings() {
    const players = standings();
    players.forEach((jugador, index) => {
        const corner = { jugador, ancla: 'arriba-izquierda' };
        if (isAlone()) {
            hud.tabla('puesto', soloRows(splitsOf(jugador)), corner);
        } else if (jugador.puntos !== null && splitsOf(jugador).length > 0) {
            hud.tabla('puesto', players.map(rivalRow), corner);
        } else {
            hud.texto('puesto', splitsOf(jugador).length > 0 ? `${index + 1} / ${players.length}` : '', corner);
        }
    });
}

/** @param {Jugador} winner */
export function keepRecord(winner) {
    if (winner.puntos < (record()?.at(-1) ?? Infinity)) {
        juego.guardado.records = { ...juego.guardado.records, [juego.dificultad]: splitsOf(winner) };
    }
}

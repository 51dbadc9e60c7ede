// Who comes, and when.
import { findSpot } from './arena.js';
import { spawn } from './automata.js';
import { LEVEL } from './difficulty.js';
import { warnOfArrival } from './effects.js';
import { distance } from './plane.js';
import { TEXTS } from './texts.js';

const WARNING_SECONDS = 1.1;
const SECONDS_A_GROUP = 7;
const STRAGGLERS = 2; // with this few left, the next group does not wait

// A group is how many of each kind arrive together: beetles, owls, bulls and tripods.
const COLUMNS = ['escarabajo', 'lechuza', 'toro', 'tripode'];
export const WAVES = [
    { hint: TEXTS.howToShoot, groups: [[3], [4], [6], [8]] },
    { hint: TEXTS.howToDash, groups: [[0, 2], [6, 1], [4, 2], [8], [5, 3]] },
    { hint: TEXTS.aboutBulls, groups: [[0, 0, 1], [6, 0, 1], [4, 2], [0, 1, 2], [9, 0, 1]] },
    { hint: TEXTS.aboutTripods, groups: [[6, 0, 0, 1], [9, 0, 0, 2], [0, 3, 0, 2], [6, 0, 1, 2], [12, 0, 0, 3]] },
    { groups: [[0, 5], [10, 0, 0, 2], [0, 2, 3], [8, 3, 0, 1], [6, 2, 1, 3]] },
    { groups: [[12, 0, 0, 2], [4, 3, 2], [10, 2, 0, 3], [0, 4, 2, 2], [12, 0, 1, 2], [10, 3, 2, 3]] },
];

/** From every player. @type {(point: Terna, least: number) => boolean} */
const isAway = (point, least) => juego.jugadores().every(({ posicion }) => distance(posicion, point) > least);

/**
 * Marks the floor, and then brings a group there, around two points.
 * @type {(group: number[]) => import('./tasks.js').Task}
 */
export function* summon(group) {
    const crowd = LEVEL.crowd * (juego.jugadores().length > 1 ? 1.5 : 1);
    const nests = [0, 1].map(() => findSpot((point) => isAway(point, 8)));
    const moulds = group.flatMap((count, column) => Array(Math.round(count * crowd)).fill(COLUMNS[column]));
    const taken = [];
    const hasRoom = (point) => isAway(point, 4) && taken.every((other) => distance(other, point) > 1.4);
    sonido.tocar('portal');
    for (const [i, mould] of moulds.entries()) {
        const spot = findSpot((point) => distance(point, nests[i % 2]) < 3.5 && hasRoom(point));
        taken.push(spot);
        warnOfArrival(spot, 1.6, WARNING_SECONDS);
        juego.despues(WARNING_SECONDS, () => spawn(mould, spot));
        yield 0.08;
    }
    yield WARNING_SECONDS;
}

/** @type {(left: number, seconds: number) => import('./tasks.js').Task} */
function* waitForFewer(left, seconds) {
    const latest = juego.tiempo + seconds;
    while (mundo.actores().length > left && juego.tiempo < latest) {
        yield 0.2;
    }
}

/** Ends when the arena is clear. @type {(groups: number[][]) => import('./tasks.js').Task} */
export function* fight(groups) {
    for (const group of groups) {
        yield * waitForFewer(STRAGGLERS, SECONDS_A_GROUP);
        yield * summon(group);
    }
    yield * waitForFewer(0, Infinity);
}

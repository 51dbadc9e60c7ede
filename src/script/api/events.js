// Takes the world's events, and tells them to the listeners that they concern.
import { Player } from './character.js';
import { allOf, handleOf } from './handles.js';
import { call, host, resultVector } from './host.js';
import { eachListener, isDue, listeners, tell } from './listeners.js';
import { bury, CORE, handles, matches, remove } from './thing.js';

/** @typedef {import('./thing.js').Thing} Thing */
/** @typedef {{kind: string, who: Thing, what: Thing, vector: Vector, amount: number, onArrival?: Function}} Event */

/** @type {Event[]} */
let queue = [];
let collected = 0;

/**
 * The contacts that an `alTocar` with `cada` is told of again and again.
 * @type {{listener: import('./listeners.js').Listener, player: Thing, thing: Thing, due: number}[]}
 */
let lasting = [];

/** @type {Record<string, () => boolean>} */
const IS_WANTED = {
    touch: () => listeners.touch.size + listeners.collide.size > 0,
    enter: () => listeners.enter.size > 0,
    exit: () => listeners.exit.size > 0,
};

/** @param {number} number */
function handleIfThere(number) {
    return handles.get(number) ?? (host.has(number) ? handleOf(number) : undefined);
}

/**
 * Gives new events their handles before any callback runs, since a deleted thing's number is given to another.
 * What a callback causes, as by a teleport, is collected after it and told on the next tick.
 */
export function collectEvents() {
    for (const count = host.game('events'); collected < count; collected++) {
        const kind = host.event(collected);
        if (kind === '' || IS_WANTED[kind]?.() === false) {
            continue;
        }
        const [vector, amount, other] = [resultVector(0), host.result(5), host.result(4)];
        const who = handleIfThere(host.result(3));
        const what = other === 0 ? who : handleIfThere(other);
        if (who && what) {
            queue.push({ kind, who, what, vector, amount, onArrival: who[CORE].onArrival });
        }
        if (who instanceof Player && kind === 'leave') {
            who[CORE].name = host.partedName(who.asiento);
            bury(who, vector);
        }
    }
}

export function beginTick() {
    collected = 0;
    collectEvents();
}

/**
 * @param {Vector} vector
 * @returns {Vector}
 */
const reversed = ([x, y, z]) => [0 - x, 0 - y, 0 - z];

/** @param {Event} event */
function tellTouch({ who, what, vector }) {
    const isPlayerAndThing = who.esJugador && !what.esJugador;
    eachListener('touch', (listener) => {
        if (isPlayerAndThing && what.existe && matches(what, listener.selectors[0])) {
            if (listener.amount > 0) {
                lasting.push({ listener, player: who, thing: what, due: host.game('clock') + listener.amount });
            }
            call(listener.callback, what, who, [...vector]);
        }
    });
    eachListener('collide', ({ selectors: [first, second], callback }) => {
        if (!who.existe || !what.existe) {
            return;
        }
        if (matches(who, first) && matches(what, second)) {
            call(callback, who, what, reversed(vector));
        } else if (matches(what, first) && matches(who, second)) {
            call(callback, what, who, [...vector]);
        }
    });
}

/**
 * @param {Thing} player
 * @param {Thing} thing
 * @returns {number} 0 if they are apart. Of a block, it is the cell that is touched now.
 */
const contactOf = (player, thing) =>
    player.existe && thing.existe ? host.contact(player[CORE].number, thing[CORE].number) : 0;

/** @param {Thing} player */
function touchedBy(player) {
    const things = [];
    for (let at = 0, number; (number = host.touched(player[CORE].number, at)) !== 0;) {
        at = host.result(0);
        things.push(handleOf(number));
    }
    return things.filter((thing) => !thing.esJugador);
}

/**
 * Takes up the contacts that began before a listener with `cada` was there, or before its selector matched.
 * @param {number} now
 */
function adoptTouches(now) {
    const repeating = [...listeners.touch].filter((listener) => listener.amount > 0);
    for (const player of repeating.length > 0 ? allOf('player') : []) {
        const own = lasting.filter((touch) => touch.player === player);
        for (const thing of touchedBy(player)) {
            const known = own.filter((touch) => contactOf(player, touch.thing) === thing[CORE].number);
            for (const listener of repeating) {
                if (matches(thing, listener.selectors[0]) && !known.some((touch) => touch.listener === listener)) {
                    lasting.push({ listener, player, thing, due: now });
                }
            }
        }
    }
}

function repeatTouches() {
    const now = host.game('clock');
    adoptTouches(now);
    lasting = lasting.filter((touch) => {
        const { listener, player, thing } = touch;
        const touched = listeners.touch.has(listener) ? contactOf(player, thing) : 0;
        if (touched !== 0 && isDue(touch.due, now) && matches(thing, listener.selectors[0])) {
            const normal = resultVector(0);
            touch.due = Math.max(touch.due + listener.amount, now);
            call(listener.callback, handleOf(touched), player, normal);
        }
        return touched !== 0;
    });
}

/**
 * @param {'enter' | 'exit' | 'solve'} kind
 * @param {Event} event
 */
function tellSelected(kind, { who, what }) {
    eachListener(kind, ({ selectors, callback }) => {
        // A player who leaves the game leaves their zones too.
        if (what.existe && (who.existe || who.esJugador) && matches(what, selectors[0])) {
            call(callback, what, who);
        }
    });
}

/** @type {Record<string, (event: Event) => void>} */
const TELLERS = {
    touch: (event) => event.who.existe && tellTouch(event),
    enter: (event) => tellSelected('enter', event),
    exit: (event) => tellSelected('exit', event),
    solve: (event) => tellSelected('solve', event),
    join: ({ who }) => tell('join', who),
    leave: ({ who }) => tell('leave', who),
    fall: ({ who }) => eachListener('fall', ({ callback }) => who.existe && call(callback, who)),
    press: ({ who, amount }) => eachListener('press', (on) => on.amount === amount && call(on.callback, who)),
    end: ({ who }) => remove(who),
    arrival: ({ who, onArrival }) => onArrival && who.existe && call(onArrival, who),
};

/** @param {boolean} isFrozen Between two scenes, only who comes and goes is told. */
export function tellEvents(isFrozen) {
    const events = queue;
    queue = [];
    for (const event of events) {
        if (!isFrozen || event.kind === 'join' || event.kind === 'leave') {
            TELLERS[event.kind](event);
        }
    }
    if (!isFrozen) {
        repeatTouches();
    }
}

export function forgetEvents() {
    queue = [];
    lasting = [];
}

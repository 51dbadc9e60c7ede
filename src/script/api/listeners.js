// What a script has asked to be told of, and when.
import * as check from './checks.js';
import { call, host, TICKS_PER_SECOND } from './host.js';
import { strictGlobal } from './strict.js';

/**
 * @typedef {object} Listener
 * @property {Function} callback
 * @property {boolean} outlivesScene It was registered at the top level.
 * @property {string[]} selectors
 * @property {number} amount A control's bit; or ticks between repeats, with 0 for none.
 * @property {number} due A timer's, in ticks.
 */

/** @returns {Set<Listener>} */
const none = () => new Set();

export const listeners = {
    start: none(),
    update: none(),
    join: none(),
    leave: none(),
    press: none(),
    fall: none(),
    touch: none(),
    collide: none(),
    enter: none(),
    exit: none(),
    solve: none(),
    timer: none(),
};

let isTopLevel = true;
let pairsHaveChanged = false;

export function endTopLevel() {
    isTopLevel = false;
}

/**
 * @param {keyof typeof listeners} kind
 * @param {string} what The member that was called.
 * @param {unknown} callback
 * @param {Partial<Listener>} details
 */
export function listen(kind, what, callback, { selectors = [], amount = 0, due = 0 } = {}) {
    const listener = {
        selectors: selectors.map((selector) => check.selector(`${what}: the selector`, selector)),
        callback: check.callback(`${what}: the callback`, callback),
        outlivesScene: isTopLevel,
        amount,
        due,
    };
    listeners[kind].add(listener);
    pairsHaveChanged ||= kind === 'collide';
    return /** @type {Suscripcion} */ (new Subscription(kind, listener));
}

class Subscription {
    /**
     * @param {keyof typeof listeners} kind
     * @param {Listener} listener
     */
    constructor(kind, listener) {
        const cancelar = () => {
            pairsHaveChanged ||= kind === 'collide';
            listeners[kind].delete(listener);
        };
        Object.defineProperty(this, 'cancelar', { value: cancelar, enumerable: true });
    }
}
strictGlobal('a subscription', Subscription.prototype);

/**
 * Visits those that are there now, in order, but for any that is cancelled meanwhile.
 * @param {keyof typeof listeners} kind
 * @param {(listener: Listener) => void} visit
 */
export function eachListener(kind, visit) {
    const all = listeners[kind];
    for (const listener of all.size > 0 ? [...all] : []) {
        if (all.has(listener)) {
            visit(listener);
        }
    }
}

/**
 * @param {keyof typeof listeners} kind
 * @param {...unknown} values
 */
export function tell(kind, ...values) {
    eachListener(kind, ({ callback }) => call(callback, ...values));
}

/** @param {number} seconds */
export function ticksOf(seconds) {
    return Math.max(seconds * TICKS_PER_SECOND, 1);
}

/**
 * A time such as 0.1 s is a rounding error away from a whole tick.
 * @param {number} due
 * @param {number} now
 */
export function isDue(due, now) {
    return due <= now + 1e-6;
}

export function runTimers() {
    const now = host.game('clock');
    const due = [...listeners.timer].filter((timer) => isDue(timer.due, now)).sort((a, b) => a.due - b.due);
    for (const timer of due) {
        if (listeners.timer.has(timer)) {
            if (timer.amount === 0) {
                listeners.timer.delete(timer);
            } else {
                // It keeps its beat, and skips what it missed while the world stood still.
                timer.due += timer.amount * Math.floor((now + 1e-6 - timer.due) / timer.amount + 1);
            }
            call(timer.callback);
        }
    }
}

export function sendWatchedPairs() {
    if (pairsHaveChanged) {
        const pairs = new Set([...listeners.collide].map(({ selectors }) => JSON.stringify(selectors).slice(1, -1)));
        host.watch(`[${[...pairs].join(',')}]`);
    }
    pairsHaveChanged = false;
}

export function forgetSceneListeners() {
    for (const all of Object.values(listeners)) {
        all.forEach((listener) => listener.outlivesScene || all.delete(listener));
    }
    pairsHaveChanged = true;
}

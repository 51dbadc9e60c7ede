// The parts of JavaScript itself that would make one run of a game differ from the next, and `console`.
import { show } from './checks.js';
import { host, TICKS_PER_SECOND } from './host.js';
import { strictGlobal } from './strict.js';

const SHOWN_DEPTH = 4;
// They tell when the garbage was collected, or wait for other threads.
const UNWANTED = ['WeakRef', 'FinalizationRegistry', 'Atomics', 'SharedArrayBuffer'];

/** @param {...unknown} values */
function log(...values) {
    host.log(values.map((value) => (typeof value === 'string' ? value : show(value, SHOWN_DEPTH))).join(' '));
}

export const console = strictGlobal('console', { log, info: log, warn: log, error: log });

export function makeDeterministic() {
    const now = () => Math.floor((host.game('clock') * 1000) / TICKS_PER_SECOND);
    Math.random = () => host.random();
    Date.now = now;
    globalThis.Date = Date.prototype.constructor = new Proxy(Date, {
        construct: (Plain, given, subclass) => Reflect.construct(Plain, given.length > 0 ? given : [now()], subclass),
        apply: (Plain) => new Plain(now()).toString(),
    });
    UNWANTED.forEach((name) => Reflect.deleteProperty(globalThis, name));
}

// The way to the engine.

export const TICKS_PER_SECOND = 60;

/** @type {import('./table').Host} */
export let host;

/** @param {import('./table').Host} table */
export function connect(table) {
    host = table;
}

/**
 * @param {number} first
 * @returns {Vector}
 */
export function resultVector(first) {
    return [host.result(first), host.result(first + 1), host.result(first + 2)];
}

/**
 * Calls a function of the script's, on a budget of its own.
 * @param {Function & {fileName?: string, lineNumber?: number}} callback QuickJS says where it is written.
 * @param {...unknown} values
 */
export function call(callback, ...values) {
    host.begin(callback.fileName ?? '', callback.lineNumber ?? 1);
    callback(...values);
}

// Checks of what a script passes. Each returns the value, ready for the host, or says what was expected.
// `what` names it: "mundo.rayo: origen".
import { host } from './host.js';

const WORLD_LIMIT = 4096;
const LARGEST_NUMBER = 1e12;
const LONGEST_WAIT = 86400;
// The engine's text holds neither a zero nor half of a surrogate pair.
const SELECTOR = /^#?(?!#)[^\0\p{Cs}]{1,1000}$/u;
const LANGUAGES = ['es', 'en', 'pl'];

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export function isRecord(value) {
    const isObject = typeof value === 'object' && value !== null;
    return isObject && [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

/**
 * A value as a person would write it.
 * @param {unknown} value
 * @param {number} depth How many lists and objects deep to go.
 * @returns {string}
 */
export function show(value, depth = 2) {
    if (Array.isArray(value)) {
        const items = depth > 0 ? value.slice(0, 100).map((item) => show(item, depth - 1)) : [];
        return `[${[...items, ...(items.length < value.length ? ['...'] : [])].join(', ')}]`;
    }
    if (isRecord(value)) {
        const members = Object.keys(value).map((key) => `${key}: ${depth > 0 ? show(value[key], depth - 1) : '...'}`);
        return `{${members.join(', ')}}`;
    }
    if (typeof value === 'function') {
        return 'a function';
    }
    return typeof value === 'string' ? JSON.stringify(value) : String(value);
}

/**
 * @param {string} what
 * @param {string} wanted
 * @param {unknown} value
 * @returns {never}
 */
export function expected(what, wanted, value) {
    const shown = show(value, 1);
    throw new TypeError(`${what} must be ${wanted}, not ${shown.length > 80 ? `${shown.slice(0, 80)}...` : shown}`);
}

/**
 * @param {string} word
 * @param {string[]} words
 */
export function advice(word, words) {
    const nearest = host.nearest(word.slice(0, 80), words.join(' '));
    return nearest ? `did you mean "${nearest}"?` : `use ${words.join(', ') || 'none'}`;
}

/**
 * @param {string} what
 * @param {unknown} value
 */
export function number(what, value, low = -LARGEST_NUMBER, high = LARGEST_NUMBER) {
    if (typeof value === 'number' && value >= low && value <= high) {
        return value;
    }
    const hasRange = low !== -LARGEST_NUMBER || Number.isFinite(value);
    return expected(what, hasRange ? `a number from ${low} to ${high}` : 'a finite number', value);
}

/**
 * @param {string} what
 * @param {unknown} value
 */
export function whole(what, value) {
    return Number.isInteger(value) ? /** @type {number} */ (value) : expected(what, 'a whole number', value);
}

/**
 * @param {string} what
 * @param {unknown} value
 */
export function seconds(what, value) {
    return number(what, value, 0, LONGEST_WAIT);
}

/**
 * @param {string} what
 * @param {unknown} value
 */
export function flag(what, value) {
    return typeof value === 'boolean' ? Number(value) : expected(what, 'true or false', value);
}

/**
 * @param {string} what
 * @param {unknown} value
 */
export function name(what, value) {
    return typeof value === 'string' && value !== '' ? value : expected(what, 'a name, as text', value);
}

/**
 * @param {string} what
 * @param {unknown} value
 */
export function nameOrNull(what, value) {
    return value === null ? '' : name(what, value);
}

/**
 * @param {string} what
 * @param {unknown} value
 */
export function selector(what, value) {
    const isRight = typeof value === 'string' && SELECTOR.test(value);
    return isRight ? value : expected(what, 'a selector: "id" or "#tag"', value);
}

/**
 * @param {string} what
 * @param {unknown} value
 */
export function callback(what, value) {
    if (typeof value !== 'function') {
        return expected(what, 'a function', value);
    }
    return 'fileName' in value && String(value.fileName).startsWith('/api/') ? traced(value) : value;
}

/**
 * A member of the API that is itself a callback has no line in the script, so it takes the one where it was given.
 * @param {Function} member
 * @returns {Function}
 */
function traced(member) {
    const { stack } = new Error();
    return (/** @type {unknown[]} */ ...values) => {
        try {
            member(...values);
        } catch (error) {
            throw Object.assign(/** @type {Error} */ (error), { stack });
        }
    };
}

/**
 * @param {string} what
 * @param {unknown} value
 * @returns {Vector}
 */
export function vector(what, value, limit = WORLD_LIMIT) {
    if (Array.isArray(value) && value.length === 3) {
        const [x, y, z] = [value[0], value[1], value[2]];
        const areNumbers = typeof x === 'number' && typeof y === 'number' && typeof z === 'number';
        if (areNumbers && Math.abs(x) <= limit && Math.abs(y) <= limit && Math.abs(z) <= limit) {
            return [x, y, z];
        }
    }
    return expected(what, `[x, y, z], three numbers from -${limit} to ${limit}`, value);
}

/**
 * An object that may be left out, and has only these keys.
 * @param {string} what
 * @param {unknown} value
 * @param {string[]} keys
 * @returns {Record<string, any>}
 */
export function options(what, value, keys) {
    if (value === undefined || value === null) {
        return {};
    }
    if (!isRecord(value)) {
        return expected(`${what}: the options`, `an object such as {${keys.join(', ')}}`, value);
    }
    const stray = Object.keys(value).find((key) => !keys.includes(key));
    if (stray !== undefined) {
        throw new TypeError(`${what} has no option "${stray}"; ${advice(stray, keys)}`);
    }
    return value;
}

/**
 * Text or a number, or one for each language. A language that is missing falls back as in the manifest.
 * @param {string} what
 * @param {unknown} value
 * @returns {import('./table').Text}
 */
export function text(what, value) {
    if (typeof value === 'string' || Number.isFinite(value)) {
        return [String(value), String(value), String(value)];
    }
    const fallback = isRecord(value) ? (options(what, value, LANGUAGES).en ?? value.es ?? value.pl) : undefined;
    const [es, en, pl] = LANGUAGES.map((language) => (isRecord(value) ? value[language] : undefined) ?? fallback);
    const isRight = typeof es === 'string' && typeof en === 'string' && typeof pl === 'string';
    return isRight ? [es, en, pl] : expected(what, 'text, a finite number, or {es, en, pl}', value);
}

/**
 * JSON for the engine's own reader, which checks the rest. NaN would otherwise arrive there as null.
 * @param {string} what
 * @param {unknown} value
 */
export function json(what, value) {
    const written = JSON.stringify(value);
    if (written === undefined) {
        return expected(what, 'a value', value);
    }
    if (written.includes('null')) {
        JSON.stringify(value, (key, item) => {
            const parts = Array.isArray(item) ? item : [item];
            const isFaulty = parts.some((part) => typeof part === 'number' && !Number.isFinite(part));
            return isFaulty ? expected(key ? `${what}: ${key}` : what, 'finite', item) : item;
        });
    }
    return written;
}

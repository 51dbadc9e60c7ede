// Makes a misspelled member an error, instead of `undefined` or an assignment that does nothing.
// The trap is at the end of the chain of prototypes, so a member that exists costs nothing extra.
import { advice } from './checks.js';

// JavaScript itself asks any object for these.
const ASKED_OF_ANYTHING = ['then', 'toJSON'];

/**
 * @param {object} object
 * @returns {string[]}
 */
function membersOf(object) {
    const above = Object.getPrototypeOf(object);
    const own = Object.getOwnPropertyNames(object).filter((key) => !(key in Object.prototype) && key !== 'toJSON');
    return above === trap ? own : [...own, ...membersOf(above)];
}

/**
 * @param {object} object
 * @param {string} key
 * @returns {never}
 */
function refuse(object, key) {
    throw new TypeError(`${object} has no member "${key}"; ${advice(key, membersOf(object))}`);
}

const trap = new Proxy(Object.prototype, {
    get: (plain, key, object) =>
        typeof key === 'symbol' || key in plain || ASKED_OF_ANYTHING.includes(key)
            ? Reflect.get(plain, key, object)
            : refuse(object, key),
    set: (_, key, __, object) => refuse(object, String(key)),
});

/**
 * @template {object} T
 * @param {T} object One of the globals, or the prototype of a class.
 */
export function makeStrict(object) {
    for (const [key, member] of Object.entries(Object.getOwnPropertyDescriptors(object))) {
        if (member.get && !member.set) {
            Object.defineProperty(object, key, {
                set() {
                    throw new TypeError(`"${key}" of ${this} can be read, but not assigned`);
                },
            });
        }
    }
    if (Object.getPrototypeOf(object) === Object.prototype) {
        Object.setPrototypeOf(object, trap);
    }
    return Object.freeze(object);
}

/**
 * @template {object} T
 * @param {string} name
 * @param {T} members
 */
export function strictGlobal(name, members) {
    Object.defineProperty(members, 'toString', { value: () => name });
    return makeStrict(members);
}

// What the cases are written with. A case begins at the module's top level, and each `await ticks()` goes on at the end
// of a later tick. test_api.c reads the log.
const cases = [];
const sleepers = [];

/** Before the body, which is given the players, may come `{scene, seats}`. */
export function test(name, ...rest) {
    const body = rest.pop();
    cases.push({ name, body, scene: 'yard', seats: 1, ...rest[0] });
}

/** Runs the case that the settings name, or else lists them all. */
export async function run() {
    if (juego.ajustes.case < 0) {
        cases.forEach((plan) => console.log(JSON.stringify(plan)));
        return;
    }
    juego.alActualizar(() => sleepers.splice(0).forEach((wake) => wake()));
    await cases[juego.ajustes.case].body(...juego.jugadores());
    console.log('done');
}

export async function ticks(count = 1) {
    for (let i = 0; i < count; i++) {
        await new Promise((wake) => sleepers.push(wake));
    }
}

export const now = () => Math.round(juego.tiempo * 60);

/** Sets all of a seat's controls from the next tick on, in the words of a tape. */
export const hold = (controls, seat = 1) => console.log(`hold ${seat} ${controls}`);

const written = (members) =>
    JSON.stringify(members).slice(1, -1).replaceAll('\\t', '\\u0009').replaceAll('\\n', '\\u000a');

/** Whether the state that is printed after this tick has these members, one after another. */
export const shows = (members) => console.log(`shows ${written(members)}`);
export const lacks = (members) => console.log(`lacks ${written(members)}`);

function insist(isRight, value, wanted) {
    if (!isRight) {
        throw new Error(`got ${JSON.stringify(value)}, not ${JSON.stringify(wanted)}`);
    }
}

export const same = (value, wanted) => insist(Object.is(value, wanted), value, wanted);
export const equal = (value, wanted) => insist(JSON.stringify(value) === JSON.stringify(wanted), value, wanted);

/** For numbers and vectors. */
export function near(value, wanted, tolerance = 0.01) {
    const parts = [value].flat();
    const isNear = [wanted].flat().every((part, axis) => Math.abs(parts[axis] - part) <= tolerance);
    insist(isNear, value, wanted);
}

export function refuses(action, pattern) {
    let message = 'no error';
    try {
        action();
    } catch (error) {
        message = error.message;
    }
    insist(pattern.test(message), message, pattern.source);
}

/** A callback that keeps the arguments and the tick of each call. */
export function spy() {
    const callback = (...values) => {
        callback.calls.push(values);
        callback.ticks.push(now());
    };
    return Object.assign(callback, { calls: [], ticks: [] });
}

export const cube = (posicion, more) => ({ forma: 'caja', posicion, tamano: [1, 1, 1], material: 'gris', ...more });
export const ids = (things) => things.map((thing) => thing.id);

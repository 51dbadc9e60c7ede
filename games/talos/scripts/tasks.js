// Runs generators as little programs in game time: `yield 0.5` waits half a second, and `yield 0` one tick.

/** @typedef {Generator<number, any, void>} Task */

/** Stops when the task ends, or its owner no longer exists. @type {(task: Task, owner?: Cosa) => void} */
export function run(task, owner) {
    if (!owner || owner.existe) {
        const { done, value } = task.next();
        if (!done) {
            juego.despues(value, () => run(task, owner));
        }
    }
}

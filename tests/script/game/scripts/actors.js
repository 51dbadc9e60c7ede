import { cube, equal, ids, near, refuses, same, test, ticks } from './kit.js';

const TILES = { scene: 'tiles' };

/** The least and the greatest that a coordinate is in the last two thirds of a walk. */
async function rangeOf(actor, axis, count = 900) {
    const seen = [];
    juego.alCaer((who) => same(who, null));
    await ticks(count / 3);
    juego.alActualizar(() => seen.push(actor.posicion[axis]));
    await ticks((2 * count) / 3);
    return [Math.min(...seen), Math.max(...seen)];
}

test('a scene places an actor from a mould', async () => {
    const sentry = mundo.actor('sentry');
    await ticks(10);
    same(sentry, mundo.actores('#guard')[0]);
    equal(
        [sentry.esJugador, sentry.rapidez, sentry.datos, sentry.apariencia],
        [false, 4, { health: 3 }, { lamina: 'gema' }],
    );
    equal([sentry.enSuelo, mundo.actor('crate'), ids(mundo.actores())], [true, null, ['sentry']]);
    near(sentry.posicion, [30, 0, 30]);
});

test('only posicion is required', () => {
    const { id, etiquetas, datos, rapidez, existe } = mundo.crearActor({ posicion: [5, 0, 5] });
    equal([id, etiquetas, datos, rapidez, existe], [null, [], {}, 3, true]);
    refuses(() => mundo.crearActor({}), /posicion/);
    refuses(() => mundo.crearActor({ molde: 'coin', posicion: [0, 0, 0] }), /piece/);
    same(mundo.crearActor({ posicion: [0, 0, 0], dificultades: ['dificil'] }), null);
});

test('200 can be alive at once', () => {
    const make = () => mundo.crearActor({ molde: 'guard', posicion: [5, 0, 5] });
    const made = Array.from({ length: 199 }, make);
    equal([made.includes(null), make()], [false, null]);
    made[0].eliminar();
    made[0].eliminar();
    equal([made[0].existe, made[0].datos, make().existe, mundo.actores().length], [false, { health: 3 }, true, 200]);
});

test('it walks its points in turn, at its speed, and round again', async () => {
    const points = [
        [8, 0, 5],
        [8, 0, 8],
        [5, 0, 5],
    ];
    const actor = mundo.crearActor({ posicion: [5, 0, 5], patrulla: points });
    const visited = [];
    juego.alActualizar(() => {
        const index = points.findIndex(([x, , z]) => Math.hypot(actor.posicion[0] - x, actor.posicion[2] - z) < 0.15);
        visited.push(...(index < 0 || index === visited.at(-1) ? [] : [index]));
    });
    await ticks(20);
    near(actor.velocidad, [3, 0, 0]);
    await ticks(300);
    equal(visited, [2, 0, 1, 2, 0]);
});

test('a fast one does not overshoot its points', async () => {
    const actor = mundo.crearActor({
        posicion: [0, 0, 5],
        rapidez: 30,
        patrulla: [
            [-9, 0, 5],
            [9, 0, 5],
        ],
    });
    near(await rangeOf(actor, 0, 300), [-9, 9], 0.6);
});

test('patrullar replaces the patrol, and null or congelado stops it', async () => {
    const sentry = mundo.actor('sentry');
    sentry.patrullar([[34, 0, 30]]);
    await ticks(120);
    near(sentry.posicion, [34, 0, 30], 0.1);
    for (const stop of [() => sentry.patrullar(null), () => (sentry.congelado = true)]) {
        sentry.patrullar([[0, 0, 30]]);
        await ticks(10);
        stop();
        await ticks(10);
        near(sentry.velocidad, [0, 0, 0]);
    }
    refuses(() => sentry.patrullar('borde'), /bordes/);
});

test('bordes turns at a ledge and at a wall of pieces', async () => {
    mundo.crear(cube([10, 4.5, 0], { tamano: [2, 1, 10] }));
    mundo.crear(cube([10, 6, 3], { tamano: [2, 2, 2] }));
    const actor = mundo.crearActor({ posicion: [10, 5, 0], patrulla: 'bordes' });
    actor.rumbo = 0;
    near(await rangeOf(actor, 2), [-4.55, 1.55], 0.2);
});

for (const [where, start, range] of [
    ['between walls of tiles', [13, 0, 0], [11.45, 15.55]],
    ['at ledges of tiles', [31, 0, 0], [30.45, 32.55]],
    ['on a one-way platform', [36, 4, 0], [34.45, 37.55]],
    ['beyond slopes, which it climbs', [20, 0, 0], [19.45, 27.55]],
]) {
    test(`bordes turns ${where}`, TILES, async () => {
        near(await rangeOf(mundo.crearActor({ posicion: start, patrulla: 'bordes' }), 0), range, 0.2);
    });
}

test('one that falls returns to where it began', async () => {
    const sentry = mundo.actor('sentry');
    sentry.posicion = [99, -29, 0];
    await ticks(30);
    near(sentry.posicion, [30, 0, 30]);
});

test('a moving piece carries it', async () => {
    const rider = mundo.crearActor({ posicion: [-30, 5.5, 0] });
    await ticks(60);
    near(rider.posicion, [-30, 5.5, 10], 0.05);
});

test('in a side view it is drawn to the plane', TILES, async () => {
    const actor = mundo.crearActor({ posicion: [4, 0, 0.8] });
    await ticks(30);
    near(actor.posicion, [4, 0, 0]);
});

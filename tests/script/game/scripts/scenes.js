// juego.cambiarEscena.
import { cube, equal, hold, lacks, near, now, refuses, same, shows, spy, test, ticks } from './kit.js';

test('it takes effect at the end of the tick, and alEmpezar fires but not alEntrarJugador', async (player) => {
    const [started, joined] = [spy(), spy()];
    juego.alEmpezar(started);
    juego.alEntrarJugador(joined);
    await ticks(5);
    juego.cambiarEscena('tiles');
    same(juego.escena, 'yard');
    shows({ scene: 'tiles' });
    await ticks();
    equal([juego.escena, started.ticks, joined.ticks], ['tiles', [0, 5], [0]]);
    near(player.posicion, [2.5, 0, 0]);
    same(juego.jugadores()[0], player);
});

test('with espera, the world is frozen under the message for that long', { seats: 2 }, async (player) => {
    hold('up');
    await ticks(10);
    const before = player.posicion;
    let during;
    juego.alSalirJugador(() => (during = player.posicion));
    hold('leave', 2);
    juego.cambiarEscena('tiles', { espera: 0.5, mensaje: 'Next' });
    shows({ message: 'Next' });
    await ticks();
    equal([now(), juego.escena, during], [41, 'tiles', before]);
    lacks({ message: 'Next' });
});

test('it clears actors and created pieces, and brings back what was changed', async () => {
    const [made, actor, crate] = [
        mundo.crear(cube([5, 5, 5], { id: 'made' })),
        mundo.crearActor({ posicion: [5, 0, 5] }),
        mundo.pieza('crate'),
    ];
    crate.datos.weight = 9;
    mundo.pieza('prize').eliminar();
    juego.cambiarEscena('yard');
    await ticks(2);
    equal(
        [made.existe, actor.existe, crate.existe, mundo.pieza('made'), mundo.actores().length],
        [false, false, false, null, 1],
    );
    equal([mundo.pieza('crate').datos.weight, mundo.pieza('prize').existe, made.posicion], [5, true, [5, 5, 5]]);
});

test('it clears views and checkpoints', async (player) => {
    camara.vista('isometrica');
    player.aparicion = 'control-2';
    juego.cambiarEscena('yard');
    await ticks(2);
    shows({ view: 'tercera', spawn: 'start' });
});

test('only the handlers and timers of the top level outlive the scene', async () => {
    const [kept, keptTouch, cleared] = [spy(), spy(), spy()];
    juego.despues(0.5, kept);
    mundo.alChocar('#jugador', 'floor', keptTouch);
    await ticks(2);
    juego.despues(0.2, cleared);
    juego.alEmpezar(cleared);
    mundo.alTocar('floor', cleared);
    juego.cambiarEscena('yard');
    await ticks(40);
    equal([kept.ticks, keptTouch.ticks, cleared.calls], [[30], [1, 3], []]);
});

test('it keeps what was set on players, the HUD and the time', async (player) => {
    const set = {
        rapidez: 9,
        salto: 0,
        puntos: 7,
        congelado: true,
        visible: false,
        datos: { keys: 2 },
        nombre: 'Ana',
        apariencia: { lamina: 'gema' },
    };
    Object.assign(player, set, { animacion: 'brillar' });
    player.etiquetas.push('red');
    hud.texto('title', 'Hello');
    await ticks(30);
    juego.cambiarEscena('tiles');
    await ticks(30);
    Object.entries(set).forEach(([name, value]) => equal(player[name], value));
    equal([player.etiquetas, player.animacion, juego.tiempo], [['jugador', 'red'], 'brillar', 1]);
    shows({ text: 'Hello' });
});

test('movers restart', async () => {
    await ticks(10);
    const before = mundo.pieza('ferry').posicion;
    await ticks(13);
    juego.cambiarEscena('yard');
    await ticks(10);
    equal(mundo.pieza('ferry').posicion, before);
});

test('a teleport in alEmpezar enters a zone, in every scene', async (player) => {
    const entered = spy();
    mundo.alEntrar('camp', entered);
    juego.alEmpezar(() => (player.posicion = [0, 0, 20]));
    await ticks(3);
    juego.cambiarEscena('yard');
    await ticks(3);
    equal(entered.ticks, [1, 4]);
});

test('a player can leave and join while the world is frozen', { seats: 2 }, async () => {
    const [left, joined] = [spy(), spy()];
    juego.alSalirJugador(left);
    juego.alEntrarJugador(joined);
    juego.cambiarEscena('tiles', { espera: 0.1 });
    hold('leave join', 2);
    await ticks();
    equal([left.ticks, joined.ticks], [[1], [0, 0, 1]]);
});

test('a scene that is not there is refused', () => {
    refuses(() => juego.cambiarEscena('tile'), /no scene "tile"; did you mean "tiles"/);
});

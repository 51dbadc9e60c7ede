// `juego`, but for changing scene.
import { cube, equal, hold, ids, lacks, near, now, refuses, same, shows, spy, test, ticks } from './kit.js';

const TWO = { seats: 2 };

test('the top level runs with the scene loaded, then alEmpezar, then alEntrarJugador for each seat', TWO, async () => {
    const order = [mundo.pieza('crate').id];
    juego.alEntrarJugador((player) => order.push(player.asiento));
    juego.alEmpezar(() => order.push('start'));
    await ticks(3);
    equal(order, ['crate', 'start', 1, 2]);
});

test('a tick is motion, then events, then timers, then alActualizar', async (player) => {
    const order = [];
    juego.alActualizar(() => order.push('update'));
    juego.despues(0, () => order.push('timer'));
    juego.alPulsar('arriba', () => order.push(player.posicion[2] > 0 ? 'moved' : 'still'));
    hold('up');
    await ticks();
    equal(order, ['moved', 'timer', 'update']);
});

test('alActualizar is given the length of a tick, and tiempo adds them up', async () => {
    const update = spy();
    juego.alActualizar(update);
    same(juego.tiempo, 0);
    await ticks(90);
    equal([update.calls.length, update.calls[0], juego.tiempo], [90, [1 / 60], 1.5]);
});

test('despues fires once and cada keeps its beat', async () => {
    const [once, often, uneven] = [spy(), spy(), spy()];
    juego.despues(0.1, once);
    juego.cada(0.2, often);
    juego.cada(0.025, uneven);
    await ticks(60);
    equal([once.ticks, often.ticks, uneven.calls.length], [[6], [12, 24, 36, 48, 60], 40]);
});

test('timers fire in the order that they are due, and one set by another waits for the next tick', async () => {
    const order = [];
    juego.despues(0.03, () => order.push('b'));
    juego.despues(0.03, () => juego.despues(0, () => order.push(now())));
    juego.despues(0.02, () => order.push('a'));
    await ticks(5);
    equal(order, ['a', 'b', 3]);
});

test('every handler and timer can be cancelled, twice over', TWO, async (player) => {
    const never = spy();
    const plain = ['alEmpezar', 'alActualizar', 'alEntrarJugador', 'alSalirJugador', 'alCaer'].map((name) =>
        juego[name](never),
    );
    const others = [
        juego.alPulsar('salto', never),
        juego.despues(0, never),
        juego.cada(0, never),
        mundo.alTocar('floor', never),
    ];
    others.push(
        mundo.alChocar('floor', '#jugador', never),
        mundo.alEntrar('camp', never),
        mundo.alSalir('camp', never),
    );
    for (const subscription of [...plain, ...others, ...others]) {
        subscription.cancelar();
    }
    hold('jump');
    hold('leave', 2);
    for (const place of [
        [0, 0, 20],
        [0, -99, 0],
        [0, 0, 0],
    ]) {
        player.posicion = place;
        await ticks(2);
    }
    equal(never.calls, []);
});

test('a handler that another cancels in the same tick is not called', async () => {
    const never = spy();
    juego.despues(0, () => later.forEach((subscription) => subscription.cancelar()));
    const later = [juego.despues(0, never), juego.alActualizar(never)];
    await ticks(2);
    equal(never.calls, []);
});

test('alPulsar fires once for each press, with the player', TWO, async (first, second) => {
    const [action, other] = [spy(), spy()];
    juego.alPulsar('accion', action);
    juego.alPulsar('accion2', other);
    for (const controls of ['action', 'action jump', 'none', 'action action2']) {
        hold(controls, 2);
        await ticks(2);
    }
    equal([action.ticks, other.ticks], [[1, 7], [7]]);
    same(action.calls[0][0], second);
    refuses(() => juego.alPulsar('acion', action), /did you mean "accion"/);
});

test('alCaer is told who fell or was crushed, and not of reaparecer', async (player) => {
    const fell = spy();
    juego.alCaer(fell);
    player.reaparecer();
    mundo.actor('sentry').posicion = [0, -99, 0];
    await ticks(2);
    mundo.crear(cube([0, 3, 0], { tamano: [9, 1, 9] })).moverA([0, 0.5, 0], 0.5);
    await ticks(20);
    equal(ids(fell.calls.flat()).slice(0, 2), ['sentry', player.id]);
});

test('players leave and join', TWO, async (first, second) => {
    const [joined, left] = [spy(), spy()];
    await ticks();
    juego.alEntrarJugador(joined);
    juego.alSalirJugador(left);
    second.puntos = 5;
    second.datos.keys = 1;
    hold('leave', 2);
    await ticks(2);
    same(left.calls[0][0], second);
    equal(
        [juego.jugadores().length, second.existe, second.asiento, second.datos, second.puntos],
        [1, false, 2, { keys: 1 }, 5],
    );
    hold('join=Ana', 2);
    await ticks(2);
    const [[newcomer]] = joined.calls;
    same(newcomer, juego.jugadores()[1]);
    equal([newcomer === second, newcomer.nombre, newcomer.puntos, newcomer.datos], [false, 'Ana', 0, {}]);
});

test('a player who leaves can still be named', TWO, async () => {
    const names = [];
    juego.alSalirJugador((player) => names.push(player.nombre));
    hold('join=Ana', 2);
    await ticks(2);
    hold('leave', 2);
    await ticks(2);
    equal(names, ['Ana']);
});

test('a seat that changes hands in one tick is a leave and then a join', TWO, async (first, second) => {
    const seen = [];
    await ticks();
    juego.alSalirJugador((player) => seen.push(['leave', player === second]));
    juego.alEntrarJugador((player) => seen.push(['join', player === second, player.nombre]));
    hold('leave join=Eva', 2);
    await ticks(2);
    equal(seen, [
        ['leave', true],
        ['join', false, 'Eva'],
    ]);
});

test('the scene, the difficulty and the settings can be read, but not assigned', () => {
    equal([juego.escena, juego.dificultad, juego.ajustes.lives, juego.ajustes.motto], ['yard', 'normal', 3, 'go']);
    for (const name of ['escena', 'dificultad', 'ajustes', 'tiempo']) {
        refuses(() => (juego[name] = 1), /can be read, but not assigned/);
    }
});

test('guardado starts empty, and holds up to 64 KB of JSON', () => {
    equal(juego.guardado, {});
    juego.guardado = 'x'.repeat(65534);
    refuses(() => (juego.guardado = 'x'.repeat(65535)), /up to 65536 bytes/);
    refuses(() => (juego.guardado = { best: NaN }), /best must be finite/);
    same(juego.guardado.length, 65534);
});

test('ganar names a winner and a message, and the first ending stands', TWO, (first, second) => {
    juego.ganar(second, { mensaje: { es: 'Bien', en: 'Well done' } });
    juego.perder();
    shows({ over: true, won: true });
    shows({ message: 'Well done', winner: 2 });
});

test('ganar with no player is a win for all', () => {
    juego.ganar();
    shows({ over: true, won: true });
    lacks({ winner: 1 });
});

test('perder ends the game', () => {
    juego.perder({ mensaje: 'Too late' });
    shows({ over: true, won: false });
    shows({ message: 'Too late' });
});

test('detenerBots does nothing to people', async (player) => {
    juego.detenerBots(5);
    hold('up');
    await ticks(30);
    near(player.velocidad, [0, 0, 6]);
});

test('a misspelled member is an error that offers the right one', (player) => {
    refuses(() => juego.alEmpesar(() => {}), /juego has no member "alEmpesar"; did you mean "alEmpezar"/);
    refuses(() => (player.rapides = 1), /did you mean "rapidez"/);
    refuses(() => mundo.pieza('crate').posision, /did you mean "posicion"/);
    refuses(() => juego.cada(1, () => {}).cancel(), /did you mean "cancelar"/);
    refuses(() => hud.texto('a', 'b', { colour: 'rojo' }), /did you mean "color"/);
    refuses(() => mundo.crear(cube([0, 0, 0], { solido: false })), /solida/);
});

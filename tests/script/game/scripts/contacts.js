// alTocar, alChocar, alEntrar and alSalir.
import { cube, equal, hold, ids, near, refuses, same, spy, test, ticks } from './kit.js';

const coinAt = (posicion, more) => mundo.crear({ molde: 'coin', posicion, ...more });

test('alTocar fires once when contact begins, with the normal toward the player', async (player) => {
    const [wall, touched] = [mundo.crear(cube([0, 1, 2], { id: 'wall', tamano: [9, 2, 1] })), spy()];
    mundo.alTocar('wall', touched);
    hold('up');
    await ticks(60);
    same(touched.calls.length, 1);
    const [[piece, who, normal]] = touched.calls;
    equal([piece === wall, who === player], [true, true]);
    near(normal, [0, 0, -1]);
});

test('with cada it repeats while the contact lasts, and begins again with the next', async (player) => {
    const touched = spy();
    coinAt([0, 1, 0]);
    mundo.alTocar('#coin', touched, { cada: 0.25 });
    await ticks(40);
    player.posicion = [9, 0, 0];
    await ticks(30);
    player.posicion = [0, 0, 0];
    await ticks(20);
    equal(touched.ticks, [1, 16, 31, 71, 86]);
});

test('cada also repeats for a contact that began before the handler, or before the tag', async () => {
    const [early, late] = [spy(), spy()];
    mundo.alTocar('#hot', late, { cada: 0.25 });
    await ticks(5);
    mundo.alTocar('floor', early, { cada: 0.25 });
    mundo.pieza('floor').etiquetas.push('hot');
    await ticks(40);
    equal([early.calls.length, late.calls.length], [3, 3]);
});

test('a selector is matched when the event occurs', async (player) => {
    const touched = spy();
    mundo.alTocar('#late', touched);
    await ticks(3);
    mundo.pieza('prize').etiquetas = ['late'];
    player.posicion = [-20, 0, 0];
    await ticks(3);
    equal(
        touched.calls.map(([piece]) => piece.id),
        ['prize'],
    );
});

test('landing on an actor is a stomp, and walking into one is not', async (player) => {
    const touched = spy();
    mundo.alTocar('#guard', touched);
    player.posicion = [30, 6, 30];
    await ticks(60);
    player.posicion = [30, 0, 27];
    hold('up');
    await ticks(30);
    equal(ids(touched.calls.map(([actor]) => actor)), ['sentry', 'sentry']);
    same(touched.calls[0][2][1] > 0.7, true);
    near(touched.calls[1][2], [0, 0, -1]);
});

test('a stomp counts at any speed, on a low actor too', async (player) => {
    const touched = spy();
    mundo.alTocar('#guard', touched);
    mundo.crearActor({ molde: 'guard', posicion: [5, 0, 5], tamano: [0.8, 0.5, 0.8] });
    player.posicion = [5.3, 200, 5];
    await ticks(400);
    equal(
        touched.calls.map(([, , normal]) => normal[1] > 0.7),
        [true],
    );
});

test('an actor that walks into a player touches them, and alTocar ignores what actors touch', async () => {
    const [touched, never] = [spy(), spy()];
    mundo.crearActor({ molde: 'guard', posicion: [3, 0, 0], patrulla: [[-9, 0, 0]] });
    coinAt([2, 1, 0]);
    mundo.alTocar('#guard', touched);
    mundo.alTocar('#coin', never);
    await ticks(120);
    equal([touched.calls.length, never.calls], [1, []]);
    near(touched.calls[0][2], [-1, 0, 0]);
});

test('a coin that two players touch at once is taken by one', { seats: 2 }, async () => {
    const [takers, never] = [[], spy()];
    coinAt([0, 1, 0]);
    mundo.alTocar('#coin', (coin, player) => {
        coin.eliminar();
        takers.push(player.asiento);
    });
    mundo.alTocar('#coin', never);
    mundo.alChocar('#coin', '#jugador', never);
    await ticks(3);
    equal([takers, never.calls], [[1], []]);
});

test('a queued event is not given to the piece that replaces a deleted one', async () => {
    const seen = [];
    const [, second] = ['a', 'b'].map((id) => coinAt([0, 1, 0], { id }));
    mundo.alTocar('#coin', (coin) => {
        seen.push(coin.id);
        second.eliminar();
        coinAt([40, 9, 0]);
    });
    await ticks(3);
    equal(seen, ['a']);
});

test('alChocar gives the two in the order of its selectors, with the normal toward the second', async () => {
    const [forward, backward] = [spy(), spy()];
    mundo.alChocar('#coin', 'crate', forward);
    mundo.alChocar('crate', '#coin', backward);
    coinAt([17, 1, 0], { id: 'rolling' }).velocidad = [3, 0, 0];
    await ticks(60);
    equal(
        [forward.calls.length, ids(forward.calls[0].slice(0, 2)), ids(backward.calls[0].slice(0, 2))],
        [1, ['rolling', 'crate'], ['crate', 'rolling']],
    );
    near(forward.calls[0][2], [1, 0, 0]);
    near(backward.calls[0][2], [-1, 0, 0]);
});

test('the normal of alChocar means the same for players', async (player) => {
    const [forward, backward] = [spy(), spy()];
    mundo.alChocar('#jugador', 'crate', forward);
    mundo.alChocar('crate', '#jugador', backward);
    player.posicion = [20, 3, 0];
    await ticks(30);
    near(forward.calls[0][2], [0, -1, 0]);
    near(backward.calls[0][2], [0, 1, 0]);
});

test('alChocar meets two actors, two players, and an actor with a piece, once each', { seats: 2 }, async () => {
    const [actors, players, mixed] = [spy(), spy(), spy()];
    mundo.alChocar('#guard', '#guard', actors);
    mundo.alChocar('#jugador', '#jugador', players);
    mundo.alChocar('#guard', '#coin', mixed);
    mundo.crearActor({ molde: 'guard', posicion: [27, 0, 30], patrulla: [[40, 0, 30]] });
    coinAt([28, 1, 30]);
    await ticks(150);
    equal([actors.calls.length, players.calls.length, mixed.calls.length], [1, 1, 1]);
});

test('zones tell of players and actors who enter and leave', async (player) => {
    const [entered, left] = [spy(), spy()];
    mundo.alEntrar('#safe', entered);
    mundo.alSalir('camp', left);
    for (const who of [player, mundo.actor('sentry')]) {
        who.posicion = [0, 0, 20];
        await ticks(3);
        who.posicion = [9, 0, 20];
        await ticks(3);
    }
    const visits = [
        ['camp', player.id],
        ['camp', 'sentry'],
    ];
    equal([entered.calls.map(ids), left.calls.map(ids)], [visits, visits]);
    const [[zone]] = entered.calls;
    same(zone, left.calls[1][0]);
    equal(
        [zone.etiquetas, zone.datos, zone.posicion, player.aparicion],
        [['safe'], { beds: 2 }, [0, 2, 20], 'control-2'],
    );
});

test('a player who leaves the game leaves its zones', { seats: 2 }, async (first, second) => {
    const left = spy();
    mundo.alSalir('camp', left);
    second.posicion = [0, 0, 20];
    await ticks(2);
    hold('leave', 2);
    await ticks(2);
    same(left.calls[0][1], second);
});

test('a selector and a callback are required', () => {
    refuses(
        () => mundo.alTocar(mundo.pieza('crate'), () => {}),
        /must be a selector: "id" or "#tag", not the piece "crate"/,
    );
    refuses(() => mundo.alChocar('a', '\0', () => {}), /must be a selector/);
    refuses(() => mundo.alChocar('a', () => {}), /must be a selector/);
    refuses(() => mundo.alEntrar('camp'), /callback must be a function, not undefined/);
});

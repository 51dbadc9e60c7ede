import { equal, hold, near, refuses, same, test, ticks } from './kit.js';

const wall = (posicion, tamano) => mundo.crear({ forma: 'caja', posicion, tamano, material: 'gris' });
const actorAt = (posicion) => mundo.crearActor({ posicion, rapidez: 6 });
const apart = (a, b) => Math.hypot(...a.posicion.map((part, axis) => part - b.posicion[axis]));
const walk = (who, where) => new Promise((arrive) => who.caminarA(where, arrive));

test('caminarA goes round a wall, stops on the point and tells once', async () => {
    wall([0, 3, -10], [12, 6, 1]);
    const actor = actorAt([0, 0, -5]);
    const told = [];
    actor.caminarA([0.3, 0, -15.2], (who) => told.push(who));
    await ticks(400);
    near(actor.posicion, [0.3, 0, -15.2], 0.05);
    equal(told.length, 1);
    same(told[0], actor);
});

test('caminarA jumps onto a ledge', async () => {
    const actor = actorAt([15, 0, 0]);
    await walk(actor, [20, 2, 0]);
    near(actor.posicion, [20, 2, 0], 0.05);
});

test('caminarA takes a player to the nearest thing that a selector names, and gives the controls back', async () => {
    const [player] = juego.jugadores();
    const entered = [];
    mundo.alEntrar('#safe', (zone) => entered.push(zone.id));
    await walk(player, '#safe');
    equal(entered, ['camp']);
    await ticks(20);
    const [, , z] = player.posicion;
    hold('down');
    await ticks(30);
    equal(player.posicion[2] < z - 2, true);
});

test('caminarA waits at a shut door, and goes on when it opens', async () => {
    [-1, 1].forEach((side) => wall([2 * side, 3, -20], [1, 6, 5]));
    wall([0, 3, -22], [5, 6, 1]);
    const door = wall([0, 3, -18], [5, 6, 1]);
    const actor = actorAt([0, 0, -20]);
    let isOpen = false;
    juego.despues(4, () => {
        door.eliminar();
        isOpen = true;
    });
    await walk(actor, [0, 0, -12]);
    equal(isOpen, true);
});

test('a player who is sent out of reach gets the controls back', { scene: 'tiles' }, async () => {
    const [player] = juego.jugadores();
    player.caminarA([2.5, 50, 0], () => same('arrived', 'out of reach'));
    await ticks(900);
    const [x] = player.posicion;
    hold('right');
    await ticks(10);
    equal(player.posicion[0] > x + 0.5, true);
});

test('an order that is repeated in every tick is still carried out', async () => {
    wall([0, 3, -10], [12, 6, 1]);
    const actor = actorAt([0, 0, -5]);
    juego.alActualizar(() => actor.caminarA([0, 0, -15]));
    await ticks(400);
    near(actor.posicion, [0, 0, -15], 0.1);
});

test('a new order, a patrol or null replaces the last order', async () => {
    const [player] = juego.jugadores();
    const stops = [(who) => who.caminarA(null), (who) => who.perseguir(null), (who) => who.patrullar(null)];
    for (const stop of stops) {
        const actor = actorAt([0, 0, -30]);
        actor.perseguir(player);
        actor.caminarA([0, 0, -34], () => same('arrived', 'stopped'));
        await ticks(5);
        stop(actor);
        await ticks(60);
        near(actor.posicion, [0, 0, -30], 1);
    }
});

test('chasers go round a wall, follow a target that moves, and keep apart', async () => {
    const [player] = juego.jugadores();
    wall([0, 3, -10], [16, 6, 1]);
    const pack = Array.from({ length: 12 }, () => actorAt([0, 0, -15]));
    pack.forEach((actor) => actor.perseguir(player));
    for (const place of [player.posicion, [0, 0, -20]]) {
        player.posicion = place;
        await ticks(420);
        near(Math.min(...pack.map((actor) => apart(actor, player))), 0, 0.8);
        near(Math.max(...pack.map((actor) => apart(actor, player))), 2, 2);
        const gaps = pack.flatMap((actor, index) => pack.slice(index + 1).map((other) => apart(actor, other)));
        equal(Math.min(...gaps) > 0.6, true);
    }
});

test('a chaser jumps blocks and a gap in a side view', { scene: 'tiles' }, async () => {
    const [player] = juego.jugadores();
    const chaser = actorAt([20, 0, 0]);
    juego.alCaer((who) => same(who, null));
    chaser.perseguir(player);
    await ticks(600);
    near(apart(chaser, player), 0, 0.5);
});

test('a chaser stops when its target is gone', async () => {
    const [chaser, quarry] = [actorAt([0, 0, -30]), actorAt([30, 0, -30])];
    chaser.perseguir(quarry);
    await ticks(30);
    quarry.eliminar();
    await ticks(2);
    actorAt([30, 0, -30]);
    await ticks(120);
    near(chaser.posicion, [3, 0, -30], 1);
});

test('wrong orders say what was expected', () => {
    const actor = actorAt([0, 0, -30]);
    refuses(() => actor.caminarA([1, 2]), /caminarA: destino/);
    refuses(() => actor.caminarA('nowhere'), /caminarA: no other .* "nowhere"/);
    refuses(() => actor.caminarA([1, 2, 3], 4), /alLlegar/);
    refuses(() => actor.perseguir([1, 2, 3]), /perseguir: the target/);
});

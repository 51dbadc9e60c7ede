import { cube, equal, hold, ids, near, refuses, same, shows, spy, test, ticks } from './kit.js';

test('pieces are found by id and by tag, and have one handle each', () => {
    same(mundo.pieza('crate'), mundo.piezas('#wood')[0]);
    equal(ids(mundo.piezas()), ['floor', 'crate', 'gem', 'ferry', 'prize']);
    equal([ids(mundo.piezas('gem')), mundo.piezas('#none'), mundo.pieza('none')], [['gem'], [], null]);
    equal([mundo.pieza('camp'), mundo.pieza('sentry'), mundo.pieza('spikes')], [null, null, null]);
});

test('a piece reads as its scene wrote it', () => {
    const { id, etiquetas, datos, posicion, rotacion, material, solida, visible, velocidad, gravedad, existe } =
        mundo.pieza('crate');
    equal([id, etiquetas, datos, posicion, rotacion], ['crate', ['wood', 'box'], { weight: 5 }, [20, 1, 0], [0, 0, 0]]);
    equal([material, solida, visible, velocidad, gravedad, existe], ['madera', true, true, [0, 0, 0], 0, true]);
});

test('what is assigned is read back', async () => {
    const gem = mundo.pieza('gem');
    const set = {
        posicion: [1, 9, 3],
        rotacion: [0, 45, 0],
        material: { color: 'rojo', acabado: 'neon' },
        solida: false,
    };
    Object.assign(set, { visible: false, espejo: true, animacion: 'quieto', etiquetas: ['a'], datos: [1] });
    Object.assign(gem, set);
    await ticks(2);
    Object.entries(set).forEach(([name, value]) => equal(gem[name], value));
    shows({ gem: { position: [1, 9, 3], rotation: [0, 45, 0] } });
});

test('a sprite and its animation are checked by name', () => {
    const gem = mundo.pieza('gem');
    equal([gem.lamina, gem.animacion, gem.espejo], ['gema', 'brillar', false]);
    refuses(() => (gem.animacion = 'brilar'), /did you mean "brillar"/);
    refuses(() => (gem.lamina = 'hero'), /did you mean "heroe"/);
    refuses(() => (mundo.pieza('crate').lamina = 'gema'), /only for a piece whose "forma" is "lamina"/);
    gem.lamina = 'heroe';
    equal([gem.lamina, gem.animacion], ['heroe', null]);
});

test('tags that are changed in place are matched', () => {
    const crate = mundo.pieza('crate');
    crate.etiquetas.push('new');
    crate.etiquetas.splice(0, 1);
    equal([ids(mundo.piezas('#new')), mundo.piezas('#wood')], [['crate'], []]);
    crate.etiquetas.pop();
    equal([crate.etiquetas, mundo.piezas('#new')], [['box'], []]);
});

test('a tag that is refused is not kept', () => {
    const crate = mundo.pieza('crate');
    refuses(() => crate.etiquetas.push('#bad'), /#/);
    equal(crate.etiquetas, ['wood', 'box']);
});

test('a vector that is read is a copy', () => {
    const crate = mundo.pieza('crate');
    const place = crate.posicion;
    place[1] += 1;
    equal(crate.posicion, [20, 1, 0]);
    crate.posicion = place;
    equal(crate.posicion, [20, 2, 0]);
});

test('a created piece stops a player until it is not solid, seen or not', async (player) => {
    const wall = mundo.crear(cube([0, 1, 2], { tamano: [9, 2, 1] }));
    wall.visible = false;
    hold('up');
    await ticks(40);
    near(player.posicion, [0, 0, 1.05], 0.02);
    wall.solida = false;
    await ticks(40);
    same(player.posicion[2] > 4, true);
});

test('a piece starts from its mould, and its own keys replace those', () => {
    const [plain, red] = [{}, { material: 'rojo', etiquetas: ['red'] }].map((own) =>
        mundo.crear({ molde: 'coin', posicion: [0, 5, 0], ...own }),
    );
    plain.datos.worth = 2;
    equal([plain.material, plain.solida, plain.etiquetas], ['ambar', false, ['coin']]);
    equal([red.material, red.etiquetas, red.datos], ['rojo', ['red'], { worth: 1 }]);
    equal(mundo.pieza('prize').datos, { worth: 10 });
    refuses(() => mundo.crear({ molde: 'coins', posicion: [0, 0, 0] }), /did you mean "coin"/);
    refuses(() => mundo.crear({ molde: 'guard', posicion: [0, 0, 0] }), /actor/);
});

test('a definition is checked as in a scene', () => {
    refuses(() => mundo.crear({ forma: 'caja' }), /posicion/);
    refuses(() => mundo.crear(cube([0, NaN, 0])), /posicion must be finite/);
    refuses(() => mundo.crear(cube([0, 0, 0], { id: 'camp' })), /"camp" is taken/);
    same(mundo.crear(cube([0, 0, 0], { dificultades: ['facil'] })), null);
});

for (const [kind, more, limit] of [
    ['sprites', { forma: 'lamina', lamina: 'gema' }, 400 - 1],
    ['bodies', { fisica: 'dinamica' }, 150],
    ['pieces', {}, 4000 - 6],
]) {
    test(`crear gives null at the limit of ${kind}, until one is removed`, async () => {
        const made = Array.from({ length: limit }, (_, i) => mundo.crear(cube([(i % 64) * 2, 50, (i >> 6) * 2], more)));
        equal([made.includes(null), mundo.crear(cube([0, 9, 0], more))], [false, null]);
        made[0].eliminar();
        await ticks();
        same(mundo.crear(cube([0, 9, 0], more)).existe, true);
    });
}

test('a removed piece keeps its datos and posicion, and cannot be changed', async () => {
    const crate = mundo.pieza('crate');
    crate.eliminar();
    crate.eliminar();
    await ticks();
    equal([crate.existe, crate.datos, crate.posicion, mundo.pieza('crate')], [false, { weight: 5 }, [20, 1, 0], null]);
    refuses(() => (crate.posicion = [0, 0, 0]), /the piece "crate" no longer exists/);
    refuses(() => crate.moverA([0, 0, 0], 1), /no longer exists/);
    refuses(() => crate.impulsar([0, 1, 0]), /no longer exists/);
});

test('an old handle never names the piece that takes its place', async () => {
    const old = mundo.crear(cube([0, 9, 0], { id: 'a' }));
    old.eliminar();
    await ticks(2);
    const fresh = mundo.crear(cube([0, 8, 0], { id: 'a' }));
    old.eliminar();
    equal([old === fresh, old.existe, fresh.existe], [false, false, true]);
});

test('moverA arrives on time, and carries whoever stands on it', async (player) => {
    const [lift, arrived] = [mundo.crear(cube([0, 2, 0], { tamano: [3, 1, 3] })), spy()];
    player.posicion = [0, 2.5, 0];
    lift.moverA([4, 6, 0], 1, arrived);
    await ticks(30);
    near(lift.posicion, [2, 4, 0]);
    await ticks(40);
    equal([lift.posicion, arrived.ticks], [[4, 6, 0], [60]]);
    near(player.posicion, [4, 6.5, 0], 0.05);
});

test('a journey that is replaced or cut short never arrives', async () => {
    const never = spy();
    const pieces = [0, 1, 2].map((i) => mundo.crear(cube([i * 2, 9, 0])));
    pieces.forEach((piece) => piece.moverA([0, 20, 0], 0.1, never));
    pieces[0].moverA([0, 30, 0], 0.1);
    pieces[1].posicion = [5, 5, 5];
    pieces[2].eliminar();
    await ticks(20);
    equal([never.calls, pieces[0].posicion, pieces[1].posicion], [[], [0, 30, 0], [5, 5, 5]]);
});

test('velocidad moves a piece, impulsar adds to it, and gravedad pulls it', async () => {
    const piece = mundo.crear(cube([0, 40, 0]));
    piece.velocidad = [1, 0, 0];
    piece.impulsar([1, 0, 3]);
    await ticks(60);
    near(piece.posicion, [2, 40, 3]);
    piece.gravedad = 1;
    await ticks(60);
    near(piece.posicion, [4, 26, 6]);
    near(piece.velocidad, [2, -28, 3]);
});

test('a moving piece that is put elsewhere keeps its velocity', async () => {
    const piece = mundo.crear(cube([0, 40, 0]));
    piece.velocidad = [6, 0, 0];
    await ticks(10);
    piece.posicion = [0, 30, 0];
    await ticks(10);
    near(piece.posicion, [1, 30, 0]);
});

test('a piece tells its size', () => {
    equal(mundo.crear(cube([0, 9, 0], { tamano: [1, 2, 3], rotacion: [0, 90, 0] })).tamano, [1, 2, 3]);
});

test('alResolver is told of a panel and who solved it', async (player) => {
    const [panel, solved] = [mundo.crear(cube([0, 1, -2], { acertijo: 'corner', etiquetas: ['lock'] })), spy()];
    mundo.alResolver('#lock', solved);
    for (const controls of ['action', 'none', 'up', 'none', 'right', 'none']) {
        hold(controls);
        await ticks();
    }
    same(solved.calls.length, 1);
    same(solved.calls[0][0], panel);
    same(solved.calls[0][1], player);
});

test('a panel\'s path is read, restored and cleared', async () => {
    const [panel, solved] = [mundo.crear(cube([0, 1, -2], { acertijo: 'corner', etiquetas: ['lock'] })), spy()];
    const after = (/** @type {string | null} */ camino) => [Object.assign(panel, { camino }).camino, panel.resuelto];
    mundo.alResolver('#lock', solved);
    equal([panel.camino, panel.resuelto], [null, false]);
    equal(after('0,1:RU'), ['0,1:RU', false]);
    equal(after('0,1:UUR'), ['0,1:U', false]);
    equal(after('0,1:UR'), ['0,1:UR', true]);
    await ticks(2);
    same(solved.calls.length, 0);
    equal(after(null), [null, false]);
    for (const controls of ['action', 'none', 'up', 'none', 'right', 'none']) {
        hold(controls);
        await ticks();
    }
    equal([panel.camino, panel.resuelto, solved.calls.length], ['0,1:UR', true, 1]);
    refuses(() => after('north'), /a start and its moves/);
    refuses(() => (mundo.pieza('crate').camino = '0,1:UR'), /only for a piece with an "acertijo"/);
});

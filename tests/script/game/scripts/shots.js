// mundo.rayo and mundo.lanzar.
import { cube, equal, near, refuses, same, spy, test, ticks } from './kit.js';

const bullet = (posicion) => cube(posicion, { forma: 'esfera', tamano: [0.2, 0.2, 0.2], etiquetas: ['bullet'] });

test('a ray reports the nearest thing within its distance', () => {
    const { pieza, punto, normal, distancia } = mundo.rayo([10, 1, 0], [5, 0, 0], 50);
    same(pieza, mundo.pieza('crate'));
    near([...punto, ...normal, distancia], [19, 1, 0, -1, 0, 0, 9], 1e-3);
    equal([mundo.rayo([10, 1, 0], [1, 0, 0], 8.9), mundo.rayo([10, 1, 0], [0, 1, 0], Infinity)], [null, null]);
    refuses(() => mundo.rayo([0, 0, 0], [0, 0, 0], 1), /direccion must be a direction/);
});

test('a ray meets players and actors, but not the one that it starts in', (player) => {
    same(mundo.rayo([-5, 1, 0], [1, 0, 0], 50).pieza, player);
    same(mundo.rayo([0, 1, 0], [1, 0, 0], 50).pieza.id, 'crate');
    same(mundo.rayo([30, 9, 30], [0, -1, 0], 50).pieza.id, 'sentry');
    same(mundo.rayo(player.posicion, [0, -1, 0], 1).pieza.id, 'floor');
});

test('ignorar takes things and selectors', (player) => {
    const hit = (ignorar) => mundo.rayo([-5, 1, 0], [1, 0, 0], 50, { ignorar })?.pieza.id;
    equal([hit(player), hit('#jugador'), hit([player, '#wood'])], ['crate', 'crate', undefined]);
});

test('a ray follows changes at once', () => {
    const hit = () => mundo.rayo([10, 1, 0], [1, 0, 0], 50)?.distancia;
    const made = mundo.crear(cube([15, 1, 0]));
    near(hit(), 4.5);
    made.posicion = [13, 1, 0];
    near(hit(), 2.5);
    made.eliminar();
    near(hit(), 9);
});

test('a projectile reports its first hit and vanishes, however fast it is', async () => {
    const hit = spy();
    mundo.crear(cube([10, 1, 0], { id: 'sheet', tamano: [0.05, 2, 2], etiquetas: ['wood'] }));
    mundo.alChocar('#bullet', '#wood', hit);
    const shot = mundo.lanzar(bullet([5, 1, 0]), [3000, 0, 0]);
    await ticks(3);
    equal([hit.calls.length, hit.calls[0][0] === shot, hit.calls[0][1].id, shot.existe], [1, true, 'sheet', false]);
    near(shot.posicion, [9.875, 1, 0]);
});

test('it flies straight for duracion seconds', async () => {
    const shot = mundo.lanzar(bullet([0, 9, 0]), [10, 0, 0], { duracion: 0.5 });
    await ticks(29);
    same(shot.existe, true);
    await ticks(2);
    same(shot.existe, false);
    near(shot.posicion, [5, 9, 0]);
});

test('it passes through what it ignores, which is by default whoever it starts in', async (player) => {
    const hit = spy();
    mundo.crearActor({ id: 'target', molde: 'guard', posicion: [25, 0, 0] });
    ['#jugador', '#wood', '#guard'].forEach((selector) => mundo.alChocar('#bullet', selector, hit));
    mundo.lanzar(bullet([0, 1, 0]), [60, 0, 0]);
    mundo.lanzar(bullet([0, 1.5, 0]), [60, 0, 0], { ignorar: [player, 'crate'] });
    await ticks(40);
    equal(
        hit.calls.map(([, thing]) => thing.id),
        ['crate', 'target'],
    );
});

test('one that hits a player is a touch, and does not push them', async (player) => {
    const touched = spy();
    mundo.alTocar('#bullet', touched);
    mundo.lanzar(bullet([-5, 1, 0]), [10, 0, 0]);
    await ticks(60);
    equal([touched.calls.length, mundo.piezas('#bullet')], [1, []]);
    near(touched.calls[0][2], [1, 0, 0]);
    near(player.posicion, [0, 0, 0]);
});

test('gravedad bends its flight', async () => {
    const hit = spy();
    mundo.alChocar('#bullet', 'floor', hit);
    const shot = mundo.lanzar(bullet([0, 14.1, 5]), [5, 0, 0]);
    shot.gravedad = 1;
    await ticks(70);
    near([hit.ticks[0] / 60, ...shot.posicion], [1, 5, 0.1, 5], 0.05);
});

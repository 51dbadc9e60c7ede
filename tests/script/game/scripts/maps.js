// Tile maps and their blocks.
import { equal, hold, near, refuses, same, spy, test as testIn, ticks } from './kit.js';

const test = (name, body) => testIn(name, { scene: 'tiles' }, body);

test('a map tells its size and its tiles', () => {
    const map = mundo.mapa('level');
    equal([map === mundo.mapa('level'), map.columnas, map.filas, mundo.mapa('none')], [true, 40, 5, null]);
    equal([map.baldosa(2, 1), map.baldosa(3, 1), map.baldosa(40, 0), map.baldosa(0, -1)], ['ñ', '.', null, null]);
    equal(
        [map.baldosa(0, 0), map.baldosa(0, 0, 'sky'), map.baldosa(0, 0, 0), map.baldosa(0, 4, 'ground')],
        ['.', '#', '#', '#'],
    );
    refuses(() => map.baldosa(0.5, 0), /columna must be a whole number/);
    refuses(() => map.baldosa(0, 0, 'sea'), /capa must be "sky" or "ground"/);
});

test('celdaEn finds the cell of a point, in either plane', (player) => {
    const [level, plan] = [mundo.mapa('level'), mundo.mapa('plan')];
    equal(
        [level.celdaEn([2.5, 2.5, 0]), level.celdaEn(player.posicion)],
        [
            { columna: 2, fila: 1 },
            { columna: 2, fila: 3 },
        ],
    );
    equal([plan.celdaEn([105, 0, 103]), plan.celdaEn([99, 0, 103])], [{ columna: 2, fila: 1 }, null]);
});

test('collision follows poner at once', async (player) => {
    const map = mundo.mapa('level');
    map.poner(4, 3, '#');
    near(mundo.rayo([3.5, 0.5, 0], [1, 0, 0], 9).distancia, 0.5);
    hold('right');
    await ticks(30);
    near(player.posicion, [3.55, 0, 0], 0.02);
    hold('none');
    map.poner(3, 4, '.');
    await ticks(30);
    same(player.posicion[1] < -1, true);
});

test('a map never grows, and takes only its own tiles', () => {
    const map = mundo.mapa('level');
    refuses(() => map.poner(40, 0, '#'), /never grows/);
    refuses(() => map.poner(0, 0, 'x'), /not one of the "baldosas"/);
    map.poner(5, 0, '#', 'sky');
    equal([map.baldosa(5, 0, 'sky'), mundo.rayo([5.5, 9, 0], [0, -1, 0], 7)], ['#', null]);
});

test('a block names the cell that was touched or hit', async () => {
    const touched = spy();
    mundo.alTocar('#brick', touched);
    hold('jump');
    await ticks(20);
    const [[block, , normal]] = touched.calls;
    equal([block.datos, normal], [{ mapa: 'level', baldosa: 'ñ', columna: 2, fila: 1 }, [0, -1, 0]]);
    equal([...block.etiquetas].sort(), ['brick', 'mapa', 'mapa-level']);
    same(mundo.rayo([2.5, 9, 0], [0, -1, 0], 20).pieza, block);
    equal(mundo.rayo([9.5, 2, 0], [0, -1, 0], 20).pieza.datos, { mapa: 'level', baldosa: '#', columna: 9, fila: 4 });
});

test('a block that is taken away is gone, and its queued events are dropped', async () => {
    const [first, never] = [spy(), spy()];
    mundo.alTocar('#brick', first);
    mundo.alTocar('#brick', ({ datos }) => mundo.mapa(datos.mapa).poner(datos.columna, datos.fila, '.'));
    mundo.alTocar('#brick', never);
    hold('jump');
    await ticks(20);
    equal([first.calls[0][0].existe, first.calls[0][0].datos.columna, never.calls], [false, 2, []]);
});

test('cada follows a player along a floor, cell by cell', async () => {
    const touched = spy();
    mundo.mapa('level').poner(6, 3, '.');
    mundo.alTocar('#mapa', touched, { cada: 1 / 6 });
    hold('right');
    await ticks(31);
    equal(
        touched.calls.map(([block]) => block.datos.columna),
        [2, 3, 4, 5],
    );
});

test('spikes of tiles send a player back', async (player) => {
    mundo.alTocar('#peligro', (bloque, jugador) => jugador.reaparecer());
    player.posicion = [6.5, 0, 0];
    await ticks(2);
    near(player.posicion, [2.5, 0, 0]);
});

test('a tile with a mould places a piece or an actor, and blocks are not pieces', async () => {
    await ticks(30);
    equal(
        mundo.piezas().map((coin) => [coin.posicion, coin.etiquetas]),
        [
            [[6.5, 3.5, 0], ['coin']],
            [[7.5, 3.5, 0], ['coin']],
        ],
    );
    near(mundo.actores('#guard')[0].posicion, [13.5, 0, 0]);
    same(mundo.mapa('level').baldosa(6, 0), '.');
});

test('alChocar meets blocks', async () => {
    const hit = spy();
    mundo.alChocar('#coin', '#mapa', hit);
    mundo.lanzar({ molde: 'coin', posicion: [8.5, 0.5, 0] }, [20, 0, 0]);
    await ticks(20);
    equal(
        hit.calls.map(([, block]) => [block.datos.columna, block.datos.fila]),
        [[10, 3]],
    );
});

test('a new scene has its tiles as they were written', async () => {
    const old = mundo.mapa('level');
    old.poner(2, 1, '.');
    juego.cambiarEscena('tiles');
    await ticks(2);
    same(mundo.mapa('level').baldosa(2, 1), 'ñ');
    refuses(() => old.baldosa(2, 1), /a scene that has ended/);
});

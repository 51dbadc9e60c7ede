// What players and actors have in common, and what only players have.
import { equal, hold, near, refuses, same, shows, test, ticks } from './kit.js';

async function peakOf(character, count) {
    let peak = 0;
    for (let i = 0; i < count; i++) {
        await ticks();
        peak = Math.max(peak, character.posicion[1]);
    }
    return peak;
}

test('a new player', { seats: 2 }, async (first, second) => {
    await ticks();
    const { asiento, esJugador, existe, etiquetas, datos, posicion, rumbo, enSuelo, rapidez, salto } = second;
    equal(
        [asiento, esJugador, existe, etiquetas, datos, rumbo, enSuelo, rapidez, salto],
        [2, true, true, ['jugador'], {}, 0, true, 6, 2.65],
    );
    equal(
        [second.congelado, second.aparicion, second.visible, second.puntos, second.animacion],
        [false, 'start', true, 0, null],
    );
    equal([first.nombre, second.nombre], ['P1', 'P2']);
    equal([first.id === second.id, first.datos === second.datos], [false, false]);
    near(posicion, [0, 0, 0]);
});

test('assigning posicion teleports, and the player then falls', async (player) => {
    player.posicion = [5, 3, 5];
    equal(player.posicion, [5, 3, 5]);
    await ticks(2);
    same(player.enSuelo, false);
    await ticks(40);
    near(player.posicion, [5, 0, 5]);
});

test('rapidez is how fast it walks, and rumbo where it faces', async (player) => {
    player.rumbo = -90;
    same((player.rumbo + 360) % 360, 270);
    player.rumbo = 0;
    player.rapidez = 10;
    hold('left');
    await ticks(30);
    near(player.velocidad, [10, 0, 0]);
    near(player.rumbo, 90, 1);
});

test('salto is the height of a jump', async (player) => {
    player.salto = 5;
    hold('jump');
    near(await peakOf(player, 60), 5, 0.03);
});

test('a salto of 0 forbids jumping', async (jugador) => {
    jugador.salto = 0;
    hold('jump');
    near(await peakOf(jugador, 10), 0);
});

test('a frozen player does not walk, and its controls can still be read', async (player) => {
    player.congelado = true;
    hold('up left jump action2');
    await ticks(20);
    near(player.posicion, [0, 0, 0]);
    equal(player.controles, { x: -1, y: 1, salto: true, accion: false, accion2: true });
    player.congelado = false;
    hold('stick=0.5,-0.25 action');
    await ticks(20);
    equal(player.controles, { x: 0.5, y: -0.25, salto: false, accion: true, accion2: false });
    same(player.posicion[0] < -0.5, true);
});

test('mira is the point aimed at, or else one straight ahead', async (player) => {
    near(player.mira, [0, 0.9, 10]);
    equal(player.apunta, false);
    hold('aim=3,0.5,-4');
    await ticks();
    equal(player.mira, [3, 0.5, -4]);
    equal(player.apunta, true);
});

test('impulsar adds to the velocity', async (player) => {
    await ticks();
    player.velocidad = [0, 4, 0];
    player.impulsar([0, 10, 0]);
    near(player.velocidad, [0, 14, 0]);
    near(await peakOf(player, 60), (14 * 14) / (2 * 28), 0.15);
});

test('a push along the ground moves a player, who then stops', async (player) => {
    await ticks();
    player.impulsar([12, 0, 0]);
    await ticks(90);
    same(player.posicion[0] > 0.5, true);
    near(player.velocidad, [0, 0, 0]);
});

test('aparicion is where a player comes back to', async (jugador) => {
    jugador.aparicion = 'control-2';
    near(jugador.posicion, [0, 0, 0]);
    jugador.reaparecer();
    near([...jugador.posicion, jugador.rumbo], [10, 0, 10, 90]);
    jugador.posicion = [0, -99, 0];
    await ticks(2);
    near(jugador.posicion, [10, 0, 10]);
    refuses(() => (jugador.aparicion = 'control-3'), /did you mean "control-2"/);
});

test('apariencia is a sprite or a colour', (jugador) => {
    jugador.apariencia = { lamina: 'heroe' };
    equal(jugador.apariencia, { lamina: 'heroe' });
    jugador.apariencia = { color: 'rojo' };
    equal(jugador.apariencia, { color: 'rojo' });
    refuses(() => (jugador.apariencia = { lamina: 'hero' }), /did you mean "heroe"/);
    refuses(() => (jugador.animacion = 'brillar'), /needs a sprite/);
});

test('puntos is the score in the state', (player) => {
    player.puntos += 2.5;
    shows({ seat: 1, score: 2.5 });
    refuses(() => (player.puntos = NaN), /puntos must be a finite number, not NaN/);
    refuses(() => (player.puntos = '3'), /not "3"/);
});

test('a player is not an actor', (player) => {
    refuses(() => player.eliminar(), /no member "eliminar"/);
    refuses(() => mundo.actor('sentry').asiento, /no member "asiento"/);
    equal([mundo.actor(player.id), mundo.actores('#jugador')], [null, []]);
});

// `hud` and `camara`, as far as the state shows them. test_effects.c has the rest.
import { hold, lacks, near, refuses, shows, test, ticks } from './kit.js';

const TWO = { seats: 2 };

test('each kind of thing goes on the HUD', () => {
    hud.texto('text', { es: 'Hola', en: 'Hello' });
    hud.barra('bar', 1.5);
    hud.icono('icon', 'gema', 3);
    hud.tabla('table', [
        ['Ana', 3],
        ['a\tb', { es: 'sí' }],
    ]);
    shows({
        hud: [
            { id: 'text', type: 'texto', text: 'Hello' },
            { id: 'bar', type: 'barra', value: 1 },
            { id: 'icon', type: 'icono', value: 3 },
            { id: 'table', type: 'tabla', text: 'Ana\t3\na b\tsí\n' },
        ],
    });
});

test('an id is replaced, and quitar takes it away', () => {
    hud.texto('a', 1);
    hud.texto('b', 2);
    hud.texto('a', '%s <b>{0}</b>');
    hud.quitar('b');
    hud.quitar('never there');
    shows({ hud: [{ id: 'a', type: 'texto', text: '%s <b>{0}</b>' }] });
});

test('a clock runs either way and stops at hasta', async () => {
    hud.reloj('down', { desde: 1, hasta: 0 });
    hud.reloj('up', { desde: 0 });
    await ticks(30);
    shows({ id: 'down', type: 'reloj', value: 0.5 });
    await ticks(90);
    shows({
        hud: [
            { id: 'down', type: 'reloj', value: 0 },
            { id: 'up', type: 'reloj', value: 2 },
        ],
    });
});

test('a notice lasts its time', async () => {
    hud.aviso('Go', 0.5);
    await ticks(29);
    shows({ text: 'Go' });
    await ticks();
    lacks({ text: 'Go' });
});

test('a player\'s own things go when they do', TWO, async (first, second) => {
    hud.texto('own', 'one', { jugador: first });
    hud.texto('own', 'two', { jugador: second });
    shows({ seat: 2, text: 'two' });
    hold('leave', 2);
    await ticks();
    shows({ hud: [{ id: 'own', type: 'texto', seat: 1, text: 'one' }] });
});

test('what the HUD cannot show is refused', () => {
    refuses(() => hud.texto('a', undefined), /must be text.*not undefined/);
    refuses(() => hud.barra('a', 0 / 0), /not NaN/);
    refuses(() => hud.icono('a', 'gemas', 1), /did you mean "gema"/);
    refuses(() => hud.texto('a', 'b', { ancla: 'ariba' }), /arriba/);
    refuses(() => hud.texto('a', 'b', { jugador: mundo.actor('sentry') }), /must be a player/);
    refuses(() => Array.from({ length: 65 }, (_, i) => hud.texto(`n${i}`, i)), /up to 64/);
});

test('a view is set for all or for one, and null restores the scene', TWO, async (first, jugador) => {
    camara.vista('isometrica');
    lacks({ view: 'tercera' });
    await ticks();
    jugador.posicion = [0, 0, 3];
    camara.vista({ tipo: 'lateral', plano: { eje: 'z', valor: 0 } }, { transicion: 1 }, jugador);
    await ticks(30);
    near(jugador.posicion, [0, 0, 0]);
    shows({ view: 'lateral' });
    shows({ view: 'isometrica' });
    await ticks();
    camara.vista(null);
    lacks({ view: 'lateral' });
    lacks({ view: 'isometrica' });
});

test('a zone\'s view rules over the script\'s while the player is in it', async (player) => {
    player.posicion = [0, 0, -20];
    camara.vista('isometrica');
    await ticks();
    shows({ view: 'cenital' });
    await ticks();
    player.posicion = [0, 0, 0];
    shows({ view: 'isometrica' });
});

test('a view for all is also for whoever joins later', TWO, async () => {
    hold('leave', 2);
    await ticks();
    camara.vista('plano');
    hold('join', 2);
    await ticks();
    shows({ seat: 2 });
    lacks({ view: 'tercera' });
});

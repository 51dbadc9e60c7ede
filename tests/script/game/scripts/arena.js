// A small game that leans on all that could differ between computers: chance, the date, inexact maths and sorting.
const score = (player, points) => (player.puntos += points * juego.ajustes.lives);

juego.guardado.plays = (juego.guardado.plays ?? 0) + 1;
juego.alEntrarJugador((player) => score(player, juego.guardado.plays));

juego.cada(0.2, () => {
    const angle = Math.random() * 2 * Math.PI;
    const reach = 2 + Math.log1p(Date.now()) ** 0.7 * Math.random();
    const posicion = [
        reach * Math.cos(angle),
        Math.exp(Math.random()),
        juego.escena === 'yard' ? reach * Math.sin(angle) : 0,
    ];
    const made =
        Math.random() < 0.7
            ? mundo.crear({ molde: 'coin', posicion })
            : mundo.crearActor({ molde: 'guard', posicion, patrulla: 'bordes' });
    juego.despues(4, () => made.eliminar());
});

juego.alPulsar('accion', ({ posicion: [x, y, z] }) => {
    const [target] = mundo.actores().sort((a, b) => Math.hypot(...a.posicion) - Math.hypot(...b.posicion));
    const angle = target ? Math.atan2(target.posicion[2] - z, target.posicion[0] - x) : 0;
    mundo.lanzar({ molde: 'coin', posicion: [x, y + 1, z], etiquetas: ['shot'] }, [
        20 * Math.cos(angle),
        0,
        20 * Math.sin(angle),
    ]);
});

mundo.alChocar('#shot', '#guard', (shot, guard) => guard.eliminar());
mundo.alTocar('#guard', (guard, player, normal) => player.impulsar(normal.map((part) => 4 * Math.tanh(part))), {
    cada: 0.3,
});
mundo.alTocar('#coin', (coin, player) => {
    coin.eliminar();
    hud.texto('score', score(player, Math.cbrt(coin.posicion[1])), { jugador: player });
});
juego.despues(8, () => juego.cambiarEscena('tiles', { espera: 0.2 }));

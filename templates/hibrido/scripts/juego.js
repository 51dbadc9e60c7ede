// A contest for coins through three views. The scene's zones change the view, and the script need not know.
const coinsLeft = () => mundo.piezas('#moneda').length;
const COINS = coinsLeft();
const showJade = () => hud.barra('jade', 1 - coinsLeft() / COINS, { color: 'jade' });

/** @type {(player: Jugador, points: number) => void} */
function reward(player, points) {
    player.puntos = Math.max(player.puntos + points, 0);
    const ranked = juego.jugadores().sort((a, b) => b.puntos - a.puntos);
    hud.tabla('puntos', ranked.map(({ nombre, puntos }) => [nombre, puntos]));
}

juego.alEmpezar(() => {
    hud.texto('titulo', { es: 'Jade', en: 'Jade', pl: 'Jadeit' });
    showJade();
    sonido.musica('calma');
});
juego.alEntrarJugador((player) => reward(player, 0));

mundo.alTocar('#moneda', (coin, player) => {
    mundo.particulas(coin.posicion, { color: 'jade' });
    coin.eliminar();
    sonido.tocar(coinsLeft() > 0 ? 'moneda' : 'portal');
    reward(player, 100);
    showJade();
    if (coinsLeft() === 0) {
        mundo.pieza('campana').moverA([50.5, -0.2, -41], 1.5);
        hud.aviso({ es: '¡La pagoda se abre!', en: 'The pagoda opens!', pl: 'Pagoda się otwiera!' });
    }
});

mundo.alTocar('#peligro', (danger, player, normal) => {
    if (danger.etiquetas.includes('guardian') && normal[1] > 0.7) {
        // A guardian that is stomped on is only stunned: a timer wakes it up.
        sonido.tocar('pisoton');
        player.velocidad = [0, 11, 0];
        danger.etiquetas = [];
        danger.congelado = true;
        danger.parpadear(4);
        juego.despues(4, () => {
            danger.etiquetas = ['guardian', 'peligro'];
            danger.congelado = false;
        });
    } else {
        player.reaparecer();
        reward(player, -25);
    }
});
juego.alCaer((who) => who.esJugador && reward(who, -25));

mundo.alEntrar('meta', (zone, who) => {
    if (coinsLeft() > 0) {
        hud.aviso({ es: 'Aún falta jade', en: 'Some jade is missing', pl: 'Brakuje jeszcze jadeitu' });
    } else if (who.esJugador) {
        reward(who, Math.max(Math.round(600 - 3 * juego.tiempo), 100));
        juego.ganar(); // the end screen ranks the players by their points
    }
});

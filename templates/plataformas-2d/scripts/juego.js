// Points and lives. Each player has their own points, and all share the hearts.
const HEARTS = juego.dificultad === 'dificil' ? 3 : 5;
let hearts = HEARTS + juego.jugadores().length - 1;

const coinsLeft = () => mundo.piezas('#moneda').length;

function showHud() {
    hud.icono('vidas', 'corazon', hearts);
    hud.icono('monedas', 'moneda', coinsLeft());
}

/** @type {(player: Jugador, points: number) => void} */
function reward(player, points) {
    player.puntos += points;
    // With `jugador`, only that player's part of the screen shows it.
    hud.texto('puntos', player.puntos, { jugador: player, ancla: 'arriba-derecha', color: 'ambar' });
}

juego.alEmpezar(() => {
    showHud();
    sonido.musica('aventura');
});
juego.alEntrarJugador((player) => reward(player, 0));

mundo.alTocar('#moneda', (coin, player) => {
    mundo.particulas(coin.posicion, { color: 'ambar', cantidad: 8 });
    coin.eliminar();
    sonido.tocar(coinsLeft() > 0 ? 'moneda' : 'premio');
    reward(player, 10);
    showHud();
});

// One tag covers tiles (spikes, water), pieces (bats) and actors (the crabs, "C" in the map).
mundo.alTocar('#peligro', (danger, player, normal) => {
    if (danger.etiquetas.includes('cangrejo') && normal[1] > 0.7) {
        mundo.particulas(danger.posicion, { color: 'coral' });
        sonido.tocar('pisoton');
        danger.eliminar();
        player.velocidad = [0, 11, 0];
        reward(player, 50);
    } else if (juego.tiempo >= (player.datos.safeUntil ?? 0)) {
        // `datos` holds whatever you like. Here it stops two spikes from taking two hearts at once.
        player.datos.safeUntil = juego.tiempo + 0.1;
        player.reaparecer();
        hearts--;
        showHud();
        if (hearts === 0) {
            juego.perder({ mensaje: { es: 'No quedan vidas.', en: 'No lives left.', pl: 'Koniec żyć.' } });
        }
    }
});

mundo.alEntrar('meta', (zone, who) => {
    if (coinsLeft() > 0) {
        hud.aviso({ es: 'Aún faltan monedas', en: 'Some coins are missing', pl: 'Brakuje jeszcze monet' });
    } else if (who.esJugador) {
        juego.jugadores().forEach((player) => reward(player, 100 * hearts));
        juego.ganar();
    }
});

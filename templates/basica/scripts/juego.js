// A race against the clock: collect every coin, together, and the arch opens.
const COINS = mundo.piezas('#moneda').length;
let collected = 0;

function showCoins() {
    const count = `${collected} / ${COINS}`;
    // Wherever a text goes, it may be given in three languages.
    hud.texto('monedas', { es: `Monedas ${count}`, en: `Coins ${count}`, pl: `Monety ${count}` });
}

juego.alEmpezar(() => {
    showCoins();
    hud.reloj('tiempo', { desde: 0 });
    sonido.musica('aventura');
});

// "#moneda" selects all that has this tag. Without the "#" it would be an id.
mundo.alTocar('#moneda', (coin) => {
    mundo.particulas(coin.posicion, { color: 'ambar' });
    coin.eliminar();
    collected++;
    showCoins();
    sonido.tocar(collected < COINS ? 'moneda' : 'puerta');
    if (collected === COINS) {
        mundo.pieza('arco-velo').eliminar();
        hud.aviso({ es: '¡El arco está abierto!', en: 'The arch is open!', pl: 'Brama otwarta!' });
    }
});

// A player comes back at their last checkpoint: in the scene, a zone with an "aparicion".
mundo.alTocar('#lava', (lava, player) => player.reaparecer());

// The normal points at the player, so it points up when they land on the guard.
mundo.alTocar('#guardia', (guard, player, normal) => {
    if (normal[1] > 0.7) {
        mundo.particulas(guard.posicion, { color: 'coral' });
        sonido.tocar('pisoton');
        guard.eliminar();
        player.velocidad = [0, 10, 0];
    } else {
        player.reaparecer();
    }
});

mundo.alEntrar('meta', (zone, who) => {
    if (collected < COINS) {
        hud.aviso({ es: 'Aún faltan monedas', en: 'Some coins are missing', pl: 'Brakuje jeszcze monet' });
    } else if (who.esJugador) {
        // The manifest's "puntajes" reads a score as seconds, and keeps the lowest.
        juego.jugadores().forEach((player) => (player.puntos = juego.tiempo));
        juego.ganar();
    }
});

// Seen from above: find the gems before the time runs out, and throw sparks at the ghosts.
let deadline = juego.dificultad === 'facil' ? 240 : 150;

const gemsLeft = () => mundo.piezas('#gema').length;
const showGems = () => hud.icono('gemas', 'gema', gemsLeft());
const showClock = () => hud.reloj('tiempo', { desde: deadline - juego.tiempo, hasta: 0 });

/** @type {(thing: Pieza | Actor, color: string, sound: string) => void} */
function burst(thing, color, sound) {
    mundo.particulas(thing.posicion, { color });
    sonido.tocar(sound, { posicion: thing.posicion });
    thing.eliminar();
}

juego.alEmpezar(() => {
    showGems();
    showClock();
    hud.aviso({ es: 'Acción lanza una chispa', en: 'Action throws a spark', pl: 'Akcja rzuca iskrę' });
    sonido.musica('calma');
});

// High enough to clear water and spikes, and too low to get onto a wall.
juego.alEntrarJugador((player) => (player.salto = 1.5));

juego.alPulsar('accion', (player) => {
    const [x, y, z] = player.posicion;
    const angle = (player.rumbo * Math.PI) / 180; // a heading of 0 is +Z, and 90 is +X
    const spark = { molde: 'chispa', posicion: [x, y + 0.6, z] };
    mundo.lanzar(spark, [14 * Math.sin(angle), 0, 14 * Math.cos(angle)], { duracion: 0.5, ignorar: '#jugador' });
    sonido.tocar('disparo', { posicion: player.posicion });
});
mundo.alChocar('#chispa', '#espectro', (spark, ghost) => burst(ghost, 'hielo', 'golpe'));

mundo.alTocar('#peligro', (danger, player) => player.reaparecer());
mundo.alTocar('#tinaja', (jar) => {
    burst(jar, 'madera', 'premio');
    deadline += 5;
    showClock();
    hud.aviso('+5 s', 1);
});
mundo.alTocar('#gema', (gem) => {
    burst(gem, 'menta', 'recoger');
    showGems();
});

mundo.alEntrar('meta', (zone, who) => {
    if (gemsLeft() > 0) {
        hud.aviso({ es: 'Aún faltan gemas', en: 'Some gems are missing', pl: 'Brakuje jeszcze klejnotów' });
    } else if (who.esJugador) {
        juego.jugadores().forEach((player) => (player.puntos = Math.round(10 * (deadline - juego.tiempo))));
        juego.ganar();
    }
});

juego.alActualizar(() => {
    if (juego.tiempo >= deadline) {
        juego.perder({ mensaje: { es: 'Se acabó el tiempo.', en: 'Time is up.', pl: 'Czas minął.' } });
    }
});

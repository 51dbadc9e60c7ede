// 200 actors chase a player who walks from corner to corner of a yard with 48 walls.
const [player] = juego.jugadores();

for (let i = 0; i < 49; i++) {
    const posicion = [8 * (i % 7) - 24, 2, 8 * Math.floor(i / 7) - 24];
    if (i !== 24) {
        mundo.crear({ forma: 'caja', posicion, tamano: i % 2 ? [9, 4, 1] : [1, 4, 9], material: 'azul' });
    }
}
for (let i = 0; i < 200; i++) {
    const posicion = [1.2 * (i % 50) - 30, 0, [-31, -29.5, 29.5, 31][Math.floor(i / 50)]];
    mundo.crearActor({ posicion, rapidez: 4 }).perseguir(player);
}

const corners = [[20, 0, 20], [-20, 0, 20], [-20, 0, -20], [4, 0, -4]];
const walkOn = () => corners.length > 0 && player.caminarA(corners.shift(), walkOn);
walkOn();

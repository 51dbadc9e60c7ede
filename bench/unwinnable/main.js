// The goal hangs out of reach over a wide floor with 400 blocks, and a gate that never rests keeps up the bot's hopes.
for (let i = 0; i < 400; i++) {
    const posicion = [9 * (i % 20) - 85, 1, 9 * Math.floor(i / 20) - 85];
    mundo.crear({ forma: i % 2 ? 'caja' : 'cilindro', posicion, tamano: [3, 1 + (i % 4), 3], material: 'azul' });
}
const gate = mundo.crear({ forma: 'caja', posicion: [36, 1, 36], tamano: [2, 2, 2], material: 'rojo' });
juego.cada(2, () => gate.moverA([36, 1, gate.posicion[2] > 38 ? 36 : 40], 1));

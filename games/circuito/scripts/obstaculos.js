// What is in the way: things that knock you flying, tiles that give way, and things to knock over.
const KNOCK = { facil: 4, normal: 6, dificil: 7 }[juego.dificultad];
/** Seconds that a tile holds once it is stepped on, and then that it is away. */
const TILE_HOLDS = { facil: 1.4, normal: 0.9, dificil: 0.7 }[juego.dificultad];
const TILE_AWAY = 1.5;
const KICK = 10;
const KICK_REACH = 2.4;

mundo.alTocar('#lava', (lava, player) => player.reaparecer());

mundo.alTocar('#peligro', (danger, player, [x, , z]) => {
    const level = Math.max(Math.hypot(x, z), 0.3);
    player.velocidad = [(KNOCK * x) / level, 9, (KNOCK * z) / level];
    mundo.particulas(player.posicion, { color: 'coral' });
    sonido.tocar('golpe', { posicion: player.posicion });
});

// A kick scatters the neighbours too, or a wall would be left standing as an arch.
mundo.alTocar('#trasto', (kicked, player, normal) => {
    if (normal[1] > 0.7 || (player.controles.x === 0 && player.controles.y === 0)) {
        return;
    }
    for (const thing of mundo.piezas('#trasto')) {
        const [x, y, z] = thing.posicion.map((part, axis) => part - player.posicion[axis]);
        const level = Math.max(Math.hypot(x, z), 0.5);
        if ((thing === kicked || level < KICK_REACH) && Math.abs(y) < 4) {
            thing.velocidad = [(KICK * x) / level, 4 + 2 * y, (KICK * z) / level];
        }
    }
    sonido.tocar('pisoton', { posicion: kicked.posicion });
});

mundo.alTocar('#fragil', (tile) => {
    if (tile.datos.isGoing) {
        return;
    }
    const { posicion, material } = tile;
    tile.datos = { isGoing: true };
    tile.material = { color: 'naranja', acabado: 'neon', patron: 'rejilla' };
    sonido.tocar('pitido', { posicion });
    juego.despues(TILE_HOLDS, () => {
        tile.solida = false;
        tile.material = { color: 'naranja', acabado: 'cristal' };
        tile.moverA([posicion[0], posicion[1] - 6, posicion[2]], TILE_AWAY / 2, () => {
            tile.moverA(posicion, TILE_AWAY / 2, () => {
                tile.solida = true;
                tile.material = material;
                tile.datos = {};
            });
        });
    });
});

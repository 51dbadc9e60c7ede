// Finishes what the scene only sketches: a trunk gets its crown, a wall its tiles, a panel its stand.
import { add, bar } from './vectors.js';

/**
 * Creates an ornament, `offset` from a piece's centre.
 * @type {(piece: Pieza, forma: string, offset: Terna, tamano: Terna, material: Color | Material) => Pieza}
 */
const adorn = (piece, forma, offset, tamano, material) =>
    mundo.crear({ forma, posicion: add(piece.posicion, offset), tamano, material, fisica: 'ninguna' });

/** @type {(color: Color) => Material} */
const leaves = (color) => ({ color, textura: 'hojas', repetir: [5, 2] });

/** @param {Pieza} trunk */
function growCrown(trunk) {
    const { copa: colour, ancho: width } = trunk.datos;
    const top = trunk.tamano[1] / 2;
    adorn(trunk, 'esfera', [0, top + width * 0.36, 0], [width * 0.75, width * 0.5, width * 0.75], leaves(colour));
    for (let bough = 0; bough < 3; bough++) {
        // Where it stands turns it, so that no two trees are alike.
        const angle = trunk.posicion[0] + trunk.posicion[2] + bough * 2.1;
        const tip = [Math.sin(angle) * width * 0.27, top + 0.35 + bough * 0.25, Math.cos(angle) * width * 0.27];
        adorn(trunk, 'esfera', tip, [width * 0.62, width * 0.42, width * 0.62], leaves(`${colour}-clara`));
        bar(add(trunk.posicion, [0, top - 1, 0]), add(trunk.posicion, tip), 0.18, 'corteza');
    }
}

/** @param {Pieza} wall */
function tileWall(wall) {
    const [width, height, depth] = wall.tamano;
    adorn(wall, 'caja', [0, height / 2 + 0.08, 0], [width + 0.24, 0.16, depth + 0.24], 'teja');
}

/** Its stones are of one size, whatever its own. @param {Pieza} block */
function cutStones(block) {
    const [width, height, depth] = block.tamano;
    block.material = { color: 'caliza', textura: 'sillares', repetir: [Math.max(width, depth) / 2.4, height / 2.4] };
}

/** @param {Pieza} column */
function capColumn(column) {
    for (const end of [-1, 1]) {
        adorn(column, 'caja', [0, end * (column.tamano[1] / 2 - 0.11), 0], [0.85, 0.24, 0.85], 'marmol');
    }
}

/** The board is what shows while the panel is dark. @param {Pieza} panel */
function standPanel(panel) {
    const heading = (panel.rotacion[1] * Math.PI) / 180;
    const behind = [-0.06 * Math.sin(heading), 0, -0.06 * Math.cos(heading)];
    adorn(panel, 'caja', behind, [1.62, 1.62, 0.1], 'grafito').rotacion = panel.rotacion;
    adorn(panel, 'cilindro', [0, -1.15, 0], [0.16, 0.8, 0.16], 'grafito');
    adorn(panel, 'caja', [0, -1.48, 0], [0.6, 0.14, 0.6], 'marmol');
}

/** @param {Pieza} beacon */
function topBeacon(beacon) {
    const unlit = { color: 'grafito', acabado: 'brillante' };
    beacon.datos.gem = adorn(beacon, 'esfera', [0, 1.55, 0], [0.75, 0.75, 0.75], unlit);
}

export function dressGarden() {
    mundo.piezas('#arbol').forEach(growCrown);
    mundo.piezas('#muro').forEach(tileWall);
    mundo.piezas('#sillar').forEach(cutStones);
    mundo.piezas('#columna').forEach(capColumn);
    mundo.piezas('#panel').forEach(standPanel);
    mundo.piezas('#faro').forEach(topBeacon);
    mundo.piezas('#invisible').forEach((piece) => (piece.visible = false));
}

/** Now and then, a tree lets a few petals go. */
export function shedPetals() {
    const trees = mundo.piezas('#arbol');
    const tree = trees[Math.floor(Math.random() * trees.length)];
    mundo.particulas(add(tree.posicion, [0, 1.6, 0]), { color: tree.datos.copa, cantidad: 3 });
}

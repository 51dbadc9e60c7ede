// Plays Talos from inside a copy of the game, for talos_tape.py, and logs its inputs as the lines of a tape.
// It only reads the world, and takes no random numbers, so the tape does the same in the real game.

const HEADINGS = [[0, 0], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];
const MOMENTS = [0.15, 0.3, 0.5]; // the seconds ahead at which a course is judged
const SPEED = 6.5;
const THINK_TICKS = 6;
const WALLS = { ignorar: ['#jugador', '#automata', '#disparo', '#brasa', '#premio', '#anfora'] };

let held = { x: 0, y: 0, salto: false, accion: false, accion2: true };
let lastLine = '';

/** Everything to keep away from, as circles that move. */
function threats() {
    const circle = (thing, radius) => ({ at: thing.posicion, velocity: thing.velocidad, radius });
    const marks = mundo.piezas().filter((piece) => ['diana', 'flecha', 'portal'].includes(piece.lamina));
    const hasTalos = mundo.actores().some((foe) => foe.datos.kind.radius > 1);
    const markRadius = { diana: hasTalos ? 2.4 : 2.8, flecha: hasTalos ? 1.9 : 1.2, portal: 1 };
    return [
        ...mundo.actores().map((foe) => circle(foe, foe.datos.kind.radius + (foe.datos.kind.radius > 1 ? 2.3 : 0.9))),
        ...mundo.piezas('#brasa').map((ember) => circle(ember, 0.8)),
        ...marks.map((piece) => circle(piece, markRadius[piece.lamina])),
    ];
}

function costOf([x, y], [fromX, , fromZ], dangers, goal) {
    const speed = SPEED / (Math.hypot(x, y) || 1);
    const wall = x || y ? mundo.rayo([fromX, 0.5, fromZ], [x, 0, -y], 5, WALLS) : null;
    const longest = wall ? Math.max(wall.distancia - 0.6, 0) / SPEED : Infinity;
    let cost = 0;
    for (const moment of MOMENTS) {
        const seconds = Math.min(moment, longest);
        const [atX, atZ] = [fromX + speed * x * seconds, fromZ - speed * y * seconds];
        for (const { at, velocity, radius } of dangers) {
            const gap = Math.hypot(at[0] + velocity[0] * moment - atX, at[2] + velocity[2] * moment - atZ) - radius;
            cost += gap < 0 ? 10 - 10 * gap : Math.max(1.5 - gap, 0);
        }
        cost += goal.pull * Math.hypot(goal.at[0] - atX, goal.at[2] - atZ);
    }
    return cost;
}

function think(player) {
    const dangers = threats();
    const prize = mundo.piezas('#premio')[0];
    const goal = prize ? { at: prize.posicion, pull: 1 } : { at: [0, 0, 0], pull: 0.25 };
    // Every change of course is a line of the tape, so one has to be worth `terquedad`.
    const costs = HEADINGS.map(([x, y]) =>
        costOf([x, y], player.posicion, dangers, goal) + (x === held.x && y === held.y ? 0 : juego.ajustes.terquedad));
    const least = Math.min(...costs);
    const [x, y] = HEADINGS[costs.indexOf(least)];
    return { ...held, x, y, salto: least > 25 };
}

/** Stands in for `player.controles`. */
export function autopilot(player) {
    const tick = Math.round(60 * juego.tiempo) - 1;
    if (tick % THINK_TICKS === 0) {
        held = think(player);
        const arrows = [['left', '', 'right'][held.x + 1], ['down', '', 'up'][held.y + 1]];
        const line = [...arrows, held.salto && 'jump', 'action2'].filter(Boolean).join(' ');
        if (line !== lastLine) {
            console.log(`${tick} 1 ${line}`);
        }
        lastLine = line;
    }
    return held;
}

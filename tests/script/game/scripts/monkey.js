// Uses random members of the API, each with arguments that suit it or with odd ones, and catches what they throw.
// Math.random is the room's, so a seed repeats a run.
const { floor, random } = Math;
const { apply, getOwnPropertyDescriptor, getPrototypeOf, ownKeys } = Reflect;
const pick = (list) => list[floor(random() * list.length)];
const between = (low, high) => low + random() * (high - low);

const known = [juego, mundo, mundo, mundo, camara, hud, sonido];
const things = [];
let depth = 0;

const thing = () => pick(random() < 0.3 ? juego.jugadores() : things);
const place = () => [between(-4, 24), between(-1, 5), pick([0, between(-4, 24)])];
const push = () => [between(-9, 9), between(-9, 9), between(-9, 9)];
const tag = () => pick(['coin', 'guard', 'wood', 'mapa', 'safe', 'jugador']);
const selector = () => pick([`#${tag()}`, `#${tag()}`, 'floor', 'crate', 'a']);
const seconds = () => pick([0, 0.05, 0.3]);
const callback = () => (a, b) => {
    remember(a, b);
    return random() < 0.05 && act();
};
const piece = () => ({
    posicion: place(),
    tamano: [between(0.1, 3), between(0.1, 3), between(0.1, 3)],
    material: 'rojo',
    etiquetas: [tag()],
    ...pick([
        { molde: 'coin' },
        { forma: 'lamina', lamina: 'gema' },
        { forma: pick(['caja', 'cuna', 'cilindro', 'cono']) },
    ]),
    ...pick([
        {},
        {},
        { id: 'a' },
        { fisica: 'dinamica' },
        { fisica: 'ninguna' },
        { acertijo: 'corner' },
        { impulso: push() },
    ]),
    ...pick([
        {},
        {},
        {},
        { movimiento: { tipo: 'giro', velocidad: push() } },
        { movimiento: { tipo: 'vaiven', hasta: place(), duracion: 1 } },
    ]),
});
const patrol = () => pick(['bordes', [place(), place()], null]);
const actor = () => ({
    molde: 'guard',
    posicion: place(),
    patrulla: patrol() ?? 'bordes',
    tamano: [between(0.1, 3), between(0.1, 3), 1],
});
const word =
    (...words) =>
        () =>
            pick(words);
const cell = () => floor(between(0, 5));
const flag = word(true, false);
const few = () => between(0, 9);
const ignoring = () => pick([undefined, { ignorar: [thing(), selector()] }]);
const player = () => pick([undefined, ...juego.jugadores()]);

const LIMITS = { min: [0, 0, 0], max: [9, 9, 9] };

// A member that is not here gets only odd arguments.
const SUITED = {
    alPulsar: [word('accion', 'salto'), callback], despues: [seconds, callback], cada: [few, callback],
    alCaer: [callback], alEmpezar: [callback], alEntrarJugador: [callback], alSalirJugador: [callback],
    detenerBots: [seconds],
    cambiarEscena: [() => (random() < 0.1 ? pick(['yard', 'tiles']) : 'none'), () => ({ espera: seconds() / 3 })],
    pieza: [word('crate', 'floor', 'ferry', 'a')], piezas: [selector], actor: [word('sentry')], actores: [selector],
    crear: [piece], crearActor: [actor], lanzar: [piece, push, ignoring], rayo: [place, push, few, ignoring],
    alTocar: [selector, callback, word(undefined, { cada: 0.1 })], alChocar: [selector, selector, callback],
    alEntrar: [selector, callback], alSalir: [selector, callback], alResolver: [selector, callback],
    mapa: [word('level', 'plan')], particulas: [place], baldosa: [cell, cell], celdaEn: [place],
    poner: [cell, cell, word('#', '.', '/', '=', '^', '_')], moverA: [place, seconds, callback], impulsar: [push],
    caminarA: [() => pick([place(), selector()]), callback], perseguir: [thing], patrullar: [patrol],
    parpadear: [seconds], posicion: [place], rotacion: [push], velocidad: [push], gravedad: [few], rumbo: [few],
    rapidez: [few], salto: [few], puntos: [few], solida: [flag], visible: [flag], espejo: [flag], congelado: [flag],
    camino: [word('0,1:UR', '0,1:R', null)],
    etiquetas: [() => [tag()]], material: [word('azul', { color: 'rojo', patron: 'cuadros' })],
    lamina: [word('gema', 'heroe')], animacion: [word('brillar', null)], aparicion: [word('start', 'control-2', null)],
    nombre: [tag], apariencia: [word({ lamina: 'gema' }, { lamina: 'heroe' }, { color: 'azul' }, null)],
    vista: [word('lateral', 'primera', null, { tipo: 'plano', limites: LIMITS }), word({}), player],
    seguir: [thing, player], sacudir: [few, seconds], texto: [tag, tag], barra: [tag, few],
    icono: [tag, word('gema'), few], reloj: [tag, word({ desde: 9, hasta: 0 })], tabla: [tag, () => [[tag(), few()]]],
    aviso: [tag], quitar: [tag], tocar: [word('moneda', 'clic')], musica: [word('calma', null)],
};

const ODD = [
    undefined,
    null,
    true,
    NaN,
    Infinity,
    -Infinity,
    -0,
    -1,
    0.5,
    5e-324,
    4096,
    -4096,
    86400,
    2 ** 31,
    1e12,
    1e308,
    9n,
];
ODD.push(
    '',
    '#',
    '##1',
    '\0',
    '\ud800',
    '%n%s',
    'ñ'.repeat(3000),
    Symbol('odd'),
    {},
    [],
    [[]],
    Array(3),
    Object.create(null),
    mundo,
);

/** A value with one part of it made odd, or one that does something else each time that it is read. */
function spoil(value) {
    if (typeof value !== 'object' || value === null || random() < 0.2) {
        return random() < 0.8 ? pick(ODD) : thing();
    }
    if (random() < 0.3) {
        return new Proxy(value, { get: (target, key) => (act(), random() < 0.1 ? pick(ODD) : target[key]) });
    }
    const key = pick(Object.keys(value));
    return key === undefined
        ? value
        : Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: spoil(value[key]) });
}

function remember(...values) {
    for (const value of values.flat()) {
        if (
            typeof value === 'object' &&
            value !== null &&
            ('existe' in value || 'poner' in value || 'cancelar' in value)
        ) {
            things[things.length < 40 ? things.length : floor(random() * 40)] = value;
        }
    }
}

function membersOf(object) {
    const members = [];
    for (
        let level = object;
        level !== null && !ownKeys(level).includes('hasOwnProperty');
        level = getPrototypeOf(level)
    ) {
        members.push(...ownKeys(level).map((name) => ({ name, ...getOwnPropertyDescriptor(level, name) })));
    }
    return members.filter(({ name }) => !['constructor', 'ganar', 'perder', 'guardado', 'alActualizar'].includes(name));
}

const listed = new WeakMap();

function pickMember(object) {
    const kind = 'existe' in object ? getPrototypeOf(object) : object;
    return pick(listed.get(kind) ?? listed.set(kind, membersOf(kind)).get(kind));
}

function act() {
    try {
        if (++depth < 3) {
            const object = random() < 0.4 ? pick(known) : thing();
            const { name, value, get, set } = pickMember(object);
            const values = (SUITED[name] ?? [few]).map((make) => (random() < 0.15 ? spoil(make()) : make()));
            const result = apply(value ?? pick([get, set, set]), random() < 0.03 ? thing() : object, values);
            remember(result?.constructor === Object ? result.pieza : result);
        }
    } catch {
        // Being refused is the most that a call may suffer.
    }
    depth--;
}

/** Makes one of the built-in functions that the API relies on tell lies now and then. */
export function tamper() {
    const [owner, name] = pick([
        [Math, 'abs'],
        [Math, 'max'],
        [Math, 'min'],
        [JSON, 'stringify'],
        [JSON, 'parse'],
        [Number, 'isInteger'],
        [Map.prototype, 'get'],
        [Map.prototype, 'delete'],
        [Array.prototype, 'indexOf'],
        [Array.prototype, 'map'],
    ]);
    const honest = owner[name];
    owner[name] = function (...values) {
        const truth = apply(honest, this, values);
        return depth > 0 && random() < 0.2 ? pick([0, 1, 77, true, '[1]', pick(ODD)]) : truth;
    };
}

juego.alEmpezar(() => remember(mundo.piezas(), mundo.actores(), mundo.mapa('level'), mundo.mapa('level')));
juego.alActualizar(() => {
    for (let i = 0; i < 12; i++) {
        act();
    }
});

// The script API of Dédalo, for editors and for tsc. The reference is docs/scripts.md.
// Times are seconds of game time, angles are degrees, and Y is up.

/** `[x, y, z]`. One that is read from a thing is a copy: to move the thing, assign it back. */
type Vector = [x: number, y: number, z: number];
/** `[x, y, z]` as it is given to the engine, which checks that there are three numbers. */
type Terna = readonly number[];
/** `'id'` names one thing, `'#tag'` all that bear the tag, and `'#jugador'` the players. */
type Selector = string;
/** Text or a number, or text in each language. */
type Texto = string | number | { es?: string; en?: string; pl?: string };
/** One of these words. Any text passes here, so that it can come from a variable; the engine checks it. */
type Palabra<Words extends string> = Words | (string & {});

/** A base colour, or one of the scene's `paleta`. */
type Color = Palabra<
    | 'tinta' | 'papel' | 'verde' | 'violeta' | 'coral' | 'ambar' | 'blanco' | 'gris' | 'grafito' | 'piedra' | 'cielo'
    | 'azul' | 'noche' | 'menta' | 'bosque' | 'lima' | 'rosa' | 'magenta' | 'rojo' | 'naranja' | 'amarillo' | 'arena'
    | 'tierra' | 'madera' | 'hielo'
>;
type Dificultad = 'facil' | 'normal' | 'dificil';
type Control = 'izquierda' | 'derecha' | 'arriba' | 'abajo' | 'salto' | 'accion' | 'accion2';
type TipoDeVista = Palabra<'tercera' | 'primera' | 'lateral' | 'plano' | 'cenital' | 'isometrica'>;
/** Points to walk between, or `'bordes'` to turn at walls and ledges. */
type Patrulla = readonly Terna[] | Palabra<'bordes'>;

// Definitions, written as in a scene

interface Material {
    /** Default `blanco`. */
    color?: Color;
    /** `neon` glows and `cristal` is see-through. Default `mate`. */
    acabado?: Palabra<'mate' | 'brillante' | 'neon' | 'metal' | 'cristal'>;
    /** Drawn with one cell a unit. Default `liso`. */
    patron?: Palabra<'liso' | 'cuadros' | 'franjas' | 'rejilla'>;
    /** A picture of `texturas/`, without its extension. */
    textura?: string;
    /** How often the texture repeats across and up each face. */
    repetir?: readonly number[];
}

interface Movimiento {
    /** `giro` turns; `vaiven` goes and returns. */
    tipo: Palabra<'giro' | 'vaiven'>;
    /** `giro`: degrees a second about the world's axes. */
    velocidad?: Terna;
    /** `vaiven`: where its centre goes. */
    hasta?: Terna;
    /** `vaiven`: seconds each way. */
    duracion?: number;
    /** `vaiven`: seconds at each end. */
    espera?: number;
    /** `vaiven`: how far into its cycle it starts, from 0 to 1. */
    fase?: number;
}

interface Apariencia {
    /** A sprite, facing right. */
    lamina?: string;
    /** The colour of a figure of blocks. */
    color?: Color;
}

interface Vista {
    /** The camera, and how the controls move the player. */
    tipo: TipoDeVista;
    /** `tercera`: how far behind the camera is. */
    distancia?: number;
    /** Degrees seen from bottom to top. */
    fov?: number;
    /** The visible height, in units. */
    zoom?: number;
    /** `lateral`: the plane that players are held in. */
    plano?: { eje?: Palabra<'z' | 'x'>; valor?: number };
    /** Keeps what is seen inside this box. */
    limites?: { min: Terna; max: Terna };
}

interface Definicion {
    /** One of the manifest's `moldes` to start from. The other keys replace its own. */
    molde?: string;
    /** A name that no other piece, zone or actor has. */
    id?: string;
    /** A piece's centre, or an actor's feet. */
    posicion?: Terna;
    /** Its full extent. */
    tamano?: Terna;
    /** Tags, for naming many things at once as `'#tag'`. */
    etiquetas?: readonly string[];
    /** Anything, for the script. */
    datos?: any;
    /** It exists only in these. */
    dificultades?: readonly Palabra<Dificultad>[];
}

/** It needs `forma`, `posicion`, `tamano` and `material`, of its own or from its `molde`. */
interface DefinicionDePieza extends Definicion {
    /** `cuna` and `rampa` rise toward +Z; `lamina` shows a sprite. */
    forma?: Palabra<'caja' | 'cuna' | 'rampa' | 'cilindro' | 'esfera' | 'cono' | 'lamina'>;
    /** About Z first, then X, then Y. */
    rotacion?: Terna;
    /** A colour's name, or a whole material. */
    material?: Color | Material;
    /** One that is not solid still reports touches. Default true. */
    solida?: boolean;
    /** `dinamica` is a rigid body; `ninguna` is only drawn. Default `fija`. */
    fisica?: Palabra<'fija' | 'dinamica' | 'ninguna'>;
    /** A rigid body's mass. Default 1. */
    masa?: number;
    /** A rigid body's friction. Default 0.5. */
    friccion?: number;
    /** How much a rigid body bounces, from 0 to 1. */
    rebote?: number;
    /** A spring pad: the velocity given to whoever touches it. */
    impulso?: Terna;
    /** Movement that repeats for ever. */
    movimiento?: Movimiento;
    /** The sprite to show. */
    lamina?: string;
    /** One of the sprite's animations. */
    animacion?: string;
    /** Mirrors the sprite. */
    espejo?: boolean;
    /** The sprite faces the camera instead of +Z. */
    mirarCamara?: boolean;
    /** A puzzle's path under `acertijos/`, without `.json`. */
    acertijo?: string;
}

/** It needs `posicion`. */
interface DefinicionDeActor extends Definicion {
    /** How it is drawn. */
    apariencia?: Apariencia;
    /** Units a second. Default 3. */
    rapidez?: number;
    /** Without one it stands still. */
    patrulla?: Patrulla;
}

// Things

/** What every thing has. A zone and a map's block have nothing more. Two handles of one thing are `===`. */
interface Cosa {
    /** Its name in the scene, or null. */
    readonly id: string | null;
    /** False once it has been deleted, has left, or its scene has ended. */
    readonly existe: boolean;
    /** Whether it is a player. */
    readonly esJugador: boolean;
    /** Its centre. */
    get posicion(): Vector;
    /** Its tags. Those of a zone or a block cannot be changed. */
    etiquetas: string[];
    /** Anything that the script wants to keep with it. A block's is `{mapa, baldosa, columna, fila}`. */
    datos: any;
}

/** What pieces, players and actors have. */
interface Movil extends Cosa {
    /** A piece's centre, or a character's feet. Assigning teleports. */
    get posicion(): Vector;
    set posicion(value: Terna);
    /** Units a second. */
    get velocidad(): Vector;
    set velocidad(value: Terna);
    /** Whether it is drawn. It collides either way. */
    visible: boolean;
    /** An animation of its sprite; assigning restarts it. With null, a character's follows what it does. */
    animacion: string | null;
    /** Adds to its velocity. */
    impulsar(vector: Terna): void;
}

interface Pieza extends Movil {
    /** Its full extent. */
    readonly tamano: Vector;
    /** About Z first, then X, then Y. */
    get rotacion(): Vector;
    set rotacion(value: Terna);
    /** A colour's name or a material, as it was written. To change it, assign a whole one. */
    material: Color | Material;
    /** Whether it blocks the way. One that is not solid still reports touches. */
    solida: boolean;
    /** Its sprite, if its `forma` is `lamina`. */
    get lamina(): string | null;
    set lamina(value: string);
    /** Whether its sprite is mirrored. */
    espejo: boolean;
    /** The path on its panel, such as `'0,2:RUURR'`, or null. Assigning a solution solves it, with no `alResolver`. */
    camino: string | null;
    /** Whether its panel is solved. */
    readonly resuelto: boolean;
    /** A factor of the scene's gravity: 0 floats, 1 falls as players do. */
    get gravedad(): number;
    set gravedad(value: number | boolean);
    /** Glides there, easing in and out and carrying whoever stands on it. It ends a declared `vaiven`. */
    moverA(posicion: Terna, segundos: number, alLlegar?: (pieza: Pieza) => void): void;
    /** Deletes it. Its `datos` and `posicion` stay readable. */
    eliminar(): void;
}

/** What players and actors have. */
interface Personaje extends Movil {
    /** What it is called on screen. */
    nombre: string;
    /** Its heading: 0 faces +Z and 90 faces +X. */
    rumbo: number;
    /** Whether it stands on something. */
    readonly enSuelo: boolean;
    /** How fast it walks, in units a second. */
    rapidez: number;
    /** How high it jumps; 0 forbids jumping. */
    salto: number;
    /** While true, it ignores its controls. */
    congelado: boolean;
    /** The id of the spawn that it returns to. With null, an actor returns to where it began. */
    aparicion: string | null;
    /** How it is drawn; null restores the default. To change it, assign a whole one. */
    apariencia: Readonly<Apariencia> | null;
    /** Its score. With null, a player is left out of the ranking. */
    puntos: number | null;
    /** Blinks for a while. That is only a look. */
    parpadear(segundos: number): void;
    /** Sends it back to its spawn. */
    reaparecer(): void;
    /**
     * Finds its way to a point, a thing, or the nearest thing that a selector names; null stops it.
     * A player's controls do nothing meanwhile.
     */
    caminarA(destino: Terna | string | Personaje | Pieza | null, alLlegar?: (quien: this) => void): void;
}

interface Jugador extends Personaje {
    /** Its seat, from 1. */
    readonly asiento: number;
    /** What it holds now. `x` (right) and `y` (up) go from -1 to 1. */
    readonly controles: { x: number; y: number; salto: boolean; accion: boolean; accion2: boolean };
    /** The point that it aims at, or else one straight ahead. */
    readonly mira: Vector;
    /** Whether it aims at all. One who only has keys does not, and a game can then aim for them. */
    readonly apunta: boolean;
}

interface Actor extends Personaje {
    /** Gives it a patrol; null stops it. */
    patrullar(patrulla: Patrulla | null): void;
    /** Chases something round walls and over gaps, keeping apart from other actors; null stops it. */
    perseguir(objetivo: Personaje | Pieza | null): void;
    /** Deletes it. Its `datos` and `posicion` stay readable. */
    eliminar(): void;
}

/** Whatever a selector matched. Only the game knows which kind that is, so the members of all kinds pass here. */
interface Cualquiera extends Pieza, Jugador, Actor {}
/** A player or an actor: ask `esJugador`. */
interface Alguien extends Jugador, Actor {}

/** A tile map. Columns and rows count from 0. A layer is named by its id or its index. */
interface Mapa {
    /** Its name in the scene. */
    readonly id: string;
    /** How many columns it has. */
    readonly columnas: number;
    /** How many rows it has. */
    readonly filas: number;
    /** A cell's character: `'.'` if it is empty, and null off the map. With no `capa`, the uppermost tile. */
    baldosa(columna: number, fila: number, capa?: string | number): string | null;
    /** Changes a cell, and its drawing and collision at once. `'.'` empties it. */
    poner(columna: number, fila: number, caracter: string, capa?: string | number): void;
    /** The cell that holds a point, or null off the map. */
    celdaEn(posicion: Terna): { columna: number; fila: number } | null;
}

interface Suscripcion {
    /** Stops the handler or the timer. */
    readonly cancelar: () => void;
}

interface Impacto {
    /** What the ray hit. */
    pieza: Cualquiera;
    /** Where. */
    punto: Vector;
    /** The way that the surface faces there. */
    normal: Vector;
    /** How far from the origin. */
    distancia: number;
}

/** A thing or a selector, or a list of them. */
type Ignorados = Cosa | Selector | readonly (Cosa | Selector)[];

/** Where and for whom something is shown on the HUD. */
interface Colocacion {
    /** Only this player sees it. Default: everyone. */
    jugador?: Jugador | null;
    /** A corner, an edge or the middle of the screen. */
    ancla?: Palabra<
        | 'arriba-izquierda' | 'arriba' | 'arriba-derecha' | 'izquierda' | 'centro'
        | 'derecha' | 'abajo-izquierda' | 'abajo' | 'abajo-derecha'
    >;
    /** A colour's name, or `#rrggbb`. */
    color?: Color;
}

// The globals

interface Juego {
    /** Each time a scene starts. */
    alEmpezar(fn: () => void): Suscripcion;
    /** At the end of every tick. `dt` is 1/60. */
    alActualizar(fn: (dt: number) => void): Suscripcion;
    /** Once for each player, when the game starts or they join it. */
    alEntrarJugador(fn: (jugador: Jugador) => void): Suscripcion;
    /** When a player has left. */
    alSalirJugador(fn: (jugador: Jugador) => void): Suscripcion;
    /** When a player presses a control. */
    alPulsar(control: Control, fn: (jugador: Jugador) => void): Suscripcion;
    /** When a player or an actor has fallen out of the world or been crushed. */
    alCaer(fn: (quien: Alguien) => void): Suscripcion;
    /** Once, after a time. */
    despues(segundos: number, fn: () => void): Suscripcion;
    /** Again and again, starting after that time. */
    cada(segundos: number, fn: () => void): Suscripcion;
    /** The players, by seat. */
    jugadores(): Jugador[];
    /** Seconds since the game started, across scenes. */
    readonly tiempo: number;
    /** The id of this scene. */
    readonly escena: string;
    /** The difficulty being played. */
    readonly dificultad: Dificultad;
    /** The manifest's `ajustes`, after any `--set`. */
    readonly ajustes: Readonly<Record<string, any>>;
    /** Up to 64 KB of JSON that is kept between plays. It starts as `{}`. */
    guardado: any;
    /** Changes scene at the end of the tick, or after showing `mensaje` over a frozen world for `espera` seconds. */
    cambiarEscena(id: string, opciones?: { espera?: number; mensaje?: Texto }): void;
    /** Ends the game as won: by that player, or by all. */
    ganar(jugador?: Jugador | { mensaje?: Texto } | null, opciones?: { mensaje?: Texto }): void;
    /** Ends the game as lost. */
    perder(opciones?: { mensaje?: Texto }): void;
    /** Makes every bot, or that player's, let go of its controls for a while. It does nothing to people. */
    detenerBots(segundos: number, jugador?: Jugador | null): void;
}

interface Mundo {
    /** The piece with that id, or null. */
    pieza(id: string): Pieza | null;
    /** The pieces that match, or all of them. */
    piezas(selector?: Selector): Pieza[];
    /** Adds a piece. Null at a limit. */
    crear(pieza: DefinicionDePieza): Pieza | null;
    /** The actor with that id, or null. */
    actor(id: string): Actor | null;
    /** The actors that match, or all of them. */
    actores(selector?: Selector): Actor[];
    /** Adds an actor. Null at a limit. */
    crearActor(actor: DefinicionDeActor): Actor | null;
    /** Fires a projectile, which reports its first hit and vanishes, or lasts `duracion` (5). Null at a limit. */
    lanzar(pieza: DefinicionDePieza, velocidad: Terna, opciones?: { duracion?: number; ignorar?: Ignorados }):
        Pieza | null;
    /**
     * When a player begins to touch a piece, a block or an actor, and then every `cada` seconds while that lasts.
     * `normal` points toward the player, so `normal[1] > 0.7` is a stomp.
     */
    alTocar(
        selector: Selector,
        fn: (pieza: Cualquiera, jugador: Jugador, normal: Vector) => void,
        opciones?: { cada?: number },
    ): Suscripcion;
    /** When any two things begin to touch. `normal` points from `a` to `b`. */
    alChocar(a: Selector, b: Selector, fn: (a: Cualquiera, b: Cualquiera, normal: Vector) => void): Suscripcion;
    /** When a player or an actor enters a zone. */
    alEntrar(selector: Selector, fn: (zona: Cosa, quien: Alguien) => void): Suscripcion;
    /** When a player or an actor leaves a zone. */
    alSalir(selector: Selector, fn: (zona: Cosa, quien: Alguien) => void): Suscripcion;
    /** When a player solves a piece's puzzle. */
    alResolver(selector: Selector, fn: (pieza: Pieza, jugador: Jugador) => void): Suscripcion;
    /** The first thing along a ray, or null. */
    rayo(origen: Terna, direccion: Terna, distancia: number, opciones?: { ignorar?: Ignorados }): Impacto | null;
    /** The tile map with that id, or null. */
    mapa(id: string): Mapa | null;
    /** A burst of sparks, which is only a look. Default: 14 of `ambar`. */
    particulas(posicion: Terna, opciones?: { color?: Color; cantidad?: number }): void;
}

interface Camara {
    /** Sets a player's view, or everyone's; null restores the scene's. `transicion` is 0.6 seconds by default. */
    vista(vista: Vista | TipoDeVista | null, opciones?: { transicion?: number } | null, jugador?: Jugador | null): void;
    /** Makes a player's camera, or everyone's, follow a thing; null returns it to its player. */
    seguir(objetivo: Cosa | null, jugador?: Jugador | null): void;
    /** Shakes the picture. */
    sacudir(fuerza: number, segundos: number): void;
}

/** Showing something again with the same `id` replaces it. */
interface Hud {
    /** A line of text. */
    texto(id: string, texto: Texto, opciones?: Colocacion): void;
    /** A bar, filled from 0 to 1. */
    barra(id: string, fraccion: number, opciones?: Colocacion): void;
    /** A sprite, `cantidad` (1) times. */
    icono(id: string, lamina: string, cantidad?: number, opciones?: Colocacion): void;
    /** A clock that counts by itself from the value `desde` (0) to the value `hasta` (for ever), up or down. */
    reloj(id: string, cuenta?: { desde?: number; hasta?: number } & Colocacion, opciones?: Colocacion): void;
    /** Rows of cells. */
    tabla(id: string, filas: readonly (readonly (Texto | null)[] | Texto)[], opciones?: Colocacion): void;
    /** A notice that goes away after `segundos` (2.5). */
    aviso(texto: Texto, segundos?: number, opciones?: Colocacion): void;
    /** Takes something away. */
    quitar(id: string, opciones?: { jugador?: Jugador | null }): void;
}

interface Sonido {
    /** Plays a file of `sonidos/` or a built-in effect: from a place, or for one player. */
    tocar(id: string, opciones?: { posicion?: Terna; jugador?: Jugador | null }): void;
    /** Loops music, across scenes; null stops it. */
    musica(id: string | null): void;
}

interface Console {
    /** Writes a line to the game's log. */
    log(...values: unknown[]): void;
    /** The same as `log`. */
    info(...values: unknown[]): void;
    /** The same as `log`. */
    warn(...values: unknown[]): void;
    /** The same as `log`. */
    error(...values: unknown[]): void;
}

/** The game: its events, timers, players and scenes, and how it ends. */
declare var juego: Juego;
/** What is in the scene, and what happens to it. */
declare var mundo: Mundo;
/** The players' cameras. */
declare var camara: Camara;
/** What is shown over the picture. */
declare var hud: Hud;
/** Effects and music. */
declare var sonido: Sonido;
/** The game's log. */
declare var console: Console;

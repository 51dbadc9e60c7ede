// The table of C functions in script/host.c. Things are numbers, with 0 for none; a "player" of 0 is everyone. Where
// text is optional, "" is none. A function that cannot do what it is asked throws a TypeError that says why.

export type Text = [es: string, en: string, pl: string];

export interface Host {
    /** Starts a callback's budget, and says where it is written. */
    begin(file: string, line: number): void;
    game(key: 'clock' | 'events' | 'isChanging' | 'isOver'): number;
    game(key: 'scene' | 'settings' | 'kept'): string;
    game(key: 'difficulty'): Dificultad;
    /** One of the numbers that the last call left behind. */
    result(index: number): number;
    random(): number;
    /** Which of some words, parted by spaces, a mistyped one was meant to be. */
    nearest(word: string, words: string): string;
    log(line: string): void;
    keep(json: string): void;
    holdBots(player: number, seconds: number): void;

    /** Its kind. Results: a normal or a place (3), who, what, and an amount. */
    event(index: number): string;
    /** The name of whoever last left a seat, counted from 1. */
    partedName(seat: number): string;
    has(thing: number): number;
    find(id: string): number;
    next(kind: 'piece' | 'player' | 'actor', after: number, selector: string): number;
    /** JSON: `{kind, id, tags, data, look}`. */
    describe(thing: number): string;
    get(thing: number, property: string, axis: number): any;
    set(thing: number, property: string, value: number | string, y: number, z: number): void;
    create(kind: 'piece' | 'actor', json: string): number;
    /** `ignored` is a JSON list of selectors, in which "##NUMBER" is a thing. */
    launch(json: string, vx: number, vy: number, vz: number, seconds: number, ignored: string): number;
    remove(thing: number): void;
    glide(piece: number, x: number, y: number, z: number, seconds: number): void;
    /** Of the other pieces, zones and characters that a selector names, the nearest; or 0. */
    closest(character: number, selector: string): number;
    /** In place of its last order or its patrol. With a `target` of 0 it walks to the point. */
    order(character: number, kind: 'walk' | 'chase' | 'stop', target: number, x: number, y: number, z: number): void;
    respawn(character: number): void;
    /** Results: the normal (3), the point (3) and the distance. */
    ray(x: number, y: number, z: number, dx: number, dy: number, dz: number, reach: number, ignored: string): number;
    /** `b`, or its cell that is touched, if they are in contact. Results: the normal toward `a` (3). */
    contact(a: number, b: number): number;
    /** The next thing that it touches, from this place in the list of contacts, or 0. Result 0 is where to go on. */
    touched(thing: number, from: number): number;
    /** A JSON list of selectors, two by two, whose contacts are wanted. */
    watch(json: string): void;

    /** JSON: a list of `{id, columns, rows, layers}`. */
    maps(): string;
    /** A layer of -1 is whichever suits. */
    tile(map: number, column: number, row: number, layer: number): string;
    putTile(map: number, column: number, row: number, layer: number, character: string): void;
    /** Whether the point is on the map. Results: the column and the row. */
    cell(map: number, x: number, y: number, z: number): number;

    /** `anchor` and `colour` are JSON. An icon's text is its sprite. */
    show(
        kind: string, id: string, player: number, anchor: string, colour: string,
        amount: number, until: number, ...text: Text
    ): void;
    hide(id: string, player: number): void;
    sound(name: string, player: number, hasPlace: number, x: number, y: number, z: number): void;
    music(name: string): void;
    particles(x: number, y: number, z: number, colour: string, count: number): void;
    shake(strength: number, seconds: number): void;
    view(player: number, json: string, transition: number): void;
    follow(player: number, thing: number): void;
    end(won: number, winner: number, ...message: Text): void;
    changeScene(id: string, wait: number, ...message: Text): void;
}

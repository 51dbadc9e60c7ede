// What players see and hear: `hud`, `camara` and `sonido`.
import * as check from './checks.js';
import { host } from './host.js';
import { strictGlobal } from './strict.js';
import { playerArgument, thingArgument } from './thing.js';

const PLACEMENT = ['jugador', 'ancla', 'color'];
const NOTICE_SECONDS = 2.5;
const TRANSITION_SECONDS = 0.6;
const FOR_EVER = 1e12;

/**
 * @param {string} kind
 * @param {unknown} id
 * @param {unknown} options
 * @param {{amount?: number, until?: number, text?: import('./table').Text}} content
 */
function show(kind, id, options, { amount = 0, until = 0, text = ['', '', ''] }) {
    const what = `hud.${kind}`;
    const { jugador, ancla, color } = check.options(what, options, PLACEMENT);
    host.show(
        kind,
        kind === 'aviso' ? '' : check.name(`${what}: id`, id),
        playerArgument(`${what}: jugador`, jugador),
        ancla === undefined ? '' : check.json(`${what}: ancla`, ancla),
        color === undefined ? '' : check.json(`${what}: color`, color),
        amount,
        until,
        ...text,
    );
}

/**
 * @param {unknown} rows
 * @returns {import('./table').Text}
 */
function tableText(rows) {
    if (!Array.isArray(rows)) {
        return check.expected('hud.tabla: filas', 'a list of rows, each a list of cells', rows);
    }
    const textOf = (/** @type {unknown} */ cell) => check.text('hud.tabla: a cell', cell ?? '');
    const cells = rows.map((row) => (Array.isArray(row) ? row : [row]).map(textOf));
    const inLanguage = (/** @type {number} */ language) =>
        cells.map((row) => `${row.map((cell) => cell[language].replace(/[\0\t\n\r]/g, ' ')).join('\t')}\n`).join('');
    return [inLanguage(0), inLanguage(1), inLanguage(2)];
}

/** @type {typeof globalThis.hud} */
export const hud = strictGlobal('hud', {
    texto(id, texto, opciones) {
        show('texto', id, opciones, { text: check.text('hud.texto: the text', texto) });
    },

    barra(id, fraccion, opciones) {
        const amount = Math.max(0, Math.min(check.number('hud.barra: the fraction', fraccion), 1));
        show('barra', id, opciones, { amount });
    },

    icono(id, lamina, cantidad = 1, opciones = undefined) {
        const amount = Math.max(check.number('hud.icono: cantidad', cantidad), 0);
        show('icono', id, opciones, { amount, text: [check.name('hud.icono: lamina', lamina), '', ''] });
    },

    reloj(id, cuenta, opciones) {
        const given = check.options('hud.reloj', cuenta, ['desde', 'hasta', ...PLACEMENT]);
        const { desde = 0, hasta = FOR_EVER, ...placement } = given;
        const amount = check.number('hud.reloj: desde', desde, 0);
        const until = check.number('hud.reloj: hasta', hasta, 0);
        show('reloj', id, { ...placement, ...check.options('hud.reloj', opciones, PLACEMENT) }, { amount, until });
    },

    tabla(id, filas, opciones) {
        show('tabla', id, opciones, { text: tableText(filas) });
    },

    aviso(texto, segundos = NOTICE_SECONDS, opciones = undefined) {
        const amount = check.seconds('hud.aviso: the time', segundos);
        show('aviso', '', opciones, { amount, text: check.text('hud.aviso: the text', texto) });
    },

    quitar(id, opciones) {
        const { jugador } = check.options('hud.quitar', opciones, ['jugador']);
        host.hide(check.name('hud.quitar: id', id), playerArgument('hud.quitar: jugador', jugador));
    },
});

/** @type {typeof globalThis.camara} */
export const camara = strictGlobal('camara', {
    vista(vista, opciones, jugador) {
        const { transicion = TRANSITION_SECONDS } = check.options('camara.vista', opciones, ['transicion']);
        host.view(
            playerArgument('camara.vista: jugador', jugador),
            vista === null ? '' : check.json('camara.vista: the view', vista),
            check.seconds('camara.vista: transicion', transicion),
        );
    },

    seguir(objetivo, jugador) {
        const target = objetivo === null ? 0 : thingArgument('camara.seguir: the target', objetivo);
        host.follow(playerArgument('camara.seguir: jugador', jugador), target);
    },

    sacudir(fuerza, segundos) {
        const strength = check.number('camara.sacudir: fuerza', fuerza, 0);
        host.shake(strength, check.seconds('camara.sacudir: the time', segundos));
    },
});

/** @type {typeof globalThis.sonido} */
export const sonido = strictGlobal('sonido', {
    tocar(id, opciones) {
        const { posicion, jugador } = check.options('sonido.tocar', opciones, ['posicion', 'jugador']);
        const where = check.vector('sonido.tocar: posicion', posicion ?? [0, 0, 0]);
        const player = playerArgument('sonido.tocar: jugador', jugador);
        host.sound(check.name('sonido.tocar: id', id), player, posicion ? 1 : 0, ...where);
    },

    musica(id) {
        host.music(check.nameOrNull('sonido.musica: id', id));
    },
});

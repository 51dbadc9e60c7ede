// The wings of the last level: one flap for each jump, a glide while jump stays held, and winds to rise on.
import { puff } from './efectos.js';
import { hasJustBounced, setRise } from './heroe.js';

const FLAP_SPEED = 12;
const GLIDE_FALL = -2;
const WIND_RISE = 9;
/** A press this near the ground is an early jump, which the engine keeps until the landing. */
const NEARLY_LANDED = 0.7;
/** The engine still jumps for this long after a ledge. */
const LEDGE_GRACE = 0.11;

const hasWings = () => juego.escena === 'torres';

/** @param {Jugador} player */
export function dress(player) {
    player.apariencia = { lamina: (player.asiento === 1 ? 'icaro' : 'perdix') + (hasWings() ? '-alado' : '') };
    player.animacion = null;
}

/** @param {Jugador} player */
function isFlying(player) {
    const groundBelow = mundo.rayo(player.posicion, [0, -1, 0], NEARLY_LANDED, { ignorar: '#jugador' });
    return juego.tiempo - player.datos.stoodAt > LEDGE_GRACE && !groundBelow && !hasJustBounced(player);
}

juego.alPulsar('salto', (player) => {
    if (!hasWings() || !isFlying(player)) {
        return;
    }
    player.datos.isGliding = true;
    if (!player.datos.hasFlapped) {
        player.datos.hasFlapped = true;
        setRise(player, Math.max(FLAP_SPEED, player.velocidad[1]));
        player.animacion = 'batir';
        puff(player.posicion, 'humo');
        sonido.tocar('salto', { posicion: player.posicion });
    }
});

/** @param {Jugador} player */
function glide(player) {
    const rise = player.velocidad[1];
    if (player.datos.isInWind) {
        setRise(player, Math.max(rise, Math.min(rise + 1.4, WIND_RISE)));
    } else if (rise < GLIDE_FALL) {
        setRise(player, GLIDE_FALL);
    }
    if (player.animacion !== 'planear' && (rise < 0 || player.datos.isInWind)) {
        player.animacion = 'planear';
    }
}

juego.alActualizar(() => {
    for (const player of hasWings() ? juego.jugadores() : []) {
        const { datos } = player;
        if (player.enSuelo) {
            Object.assign(datos, { stoodAt: juego.tiempo, hasFlapped: false, isGliding: false });
        }
        datos.isGliding &&= player.controles.salto;
        if (datos.isGliding) {
            glide(player);
        } else if (!datos.isSoaring && ['planear', 'batir'].includes(player.animacion ?? '')) {
            player.animacion = null;
        }
    }
});

mundo.alEntrar('#viento', (zone, who) => who.esJugador && (who.datos.isInWind = true));
mundo.alSalir('#viento', (zone, who) => who.esJugador && (who.datos.isInWind = false));

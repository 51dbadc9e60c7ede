// The load that bench/scripts.c times. `floors` has its guards and coins in its map; `field` gets them here.
/// <reference path="../../../schemas/dedalo.d.ts" />

/**
 * @param {number} height
 * @returns {Vector}
 */
const anywhere = (height) => [Math.random() * 80 - 40, height, Math.random() * 80 - 40];

function fillField() {
    for (let i = 0; i < 200; i++) {
        mundo.crearActor({ molde: 'guard', posicion: anywhere(0), patrulla: [anywhere(0), anywhere(0), anywhere(0)] });
        mundo.crear({ molde: 'coin', posicion: anywhere(1) });
        mundo.crear({ molde: 'coin', posicion: anywhere(1) });
    }
}

let made = 0;
function churn() {
    const coin = mundo.crear({ id: `coin-${made++}`, molde: 'coin', posicion: anywhere(1), datos: { made } });
    coin?.etiquetas.push(`batch-${made}`);
    coin?.moverA(anywhere(2), 0.5);
    juego.despues(1, () => coin?.eliminar());
    mundo.lanzar({ molde: 'coin', posicion: anywhere(3) }, [0, -4, 8]);
    if (made % 20 === 0) {
        const guard = mundo.crearActor({ molde: 'guard', posicion: anywhere(0) });
        juego.despues(2, () => guard?.eliminar());
        hud.texto('made', made);
    }
}

if (juego.ajustes.churn) {
    juego.alActualizar(churn);
    juego.cada(300, () => juego.cambiarEscena('field'));
} else {
    juego.alEmpezar(() => juego.escena === 'field' && fillField());
    mundo.alTocar('#guard', (_, player) => player.parpadear(1));
    juego.alActualizar(() => {
        let sum = 0;
        for (const guard of mundo.actores()) {
            sum += guard.posicion[0];
        }
        hud.texto('sum', Math.round(sum));
    });
}

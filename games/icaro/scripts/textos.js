// Everything that players read.
export const TEXTS = {
    terrazas: { es: 'I · Las terrazas de Creta', en: 'I · The terraces of Crete', pl: 'I · Tarasy Krety' },
    cuevas: { es: 'II · Bajo el palacio', en: 'II · Under the palace', pl: 'II · Pod pałacem' },
    torres: { es: 'III · Las torres del cielo', en: 'III · The towers in the sky', pl: 'III · Podniebne wieże' },
    alPalacio: {
        es: 'El taller de Dédalo está bajo el palacio…',
        en: 'Daedalus has his workshop under the palace…',
        pl: 'Warsztat Dedala jest pod pałacem…',
    },
    alCielo: {
        es: '¡Con tus plumas, Dédalo termina las alas!',
        en: 'With your feathers, Daedalus finishes the wings!',
        pl: 'Z twoich piór Dedal kończy skrzydła!',
    },
    secreto: { es: '¡Un secreto!', en: 'A secret!', pl: 'Sekret!' },
    desmayo: { es: '¡Ay! Pierdes 300 puntos', en: 'Ouch! You lose 300 points', pl: 'Auć! Tracisz 300 punktów' },
    corre: { es: '¡El Minotauro! ¡Corre!', en: 'The Minotaur! Run!', pl: 'Minotaur! Uciekaj!' },
    aguila: {
        es: '¡El águila de bronce! Toma los soles, o písala',
        en: 'The bronze eagle! Grab the suns, or stomp on it',
        pl: 'Spiżowy orzeł! Łap słońca albo skacz na niego',
    },
    vuela: { es: '¡Vuela, Ícaro!', en: 'Fly, Icarus!', pl: 'Leć, Ikarze!' },

    /** @param {number} golden */
    final: (golden) => ({
        es: `Esta vez, la cera aguantó. Plumas doradas: ${golden} de 9.`,
        en: `This time, the wax held. Golden feathers: ${golden} of 9.`,
        pl: `Tym razem wosk wytrzymał. Złote pióra: ${golden} z 9.`,
    }),

    /**
     * By the `texto` of a zone tagged `consejo`.
     * @type {Record<string, Texto>}
     */
    consejos: {
        saltar: {
            es: 'Mantén el salto para subir más',
            en: 'Hold jump to go higher',
            pl: 'Przytrzymaj skok, by skoczyć wyżej',
        },
        pisar: { es: 'Cae sobre los bichos', en: 'Land on the critters', pl: 'Skacz na stwory' },
        golpear: { es: 'Golpea los bloques desde abajo', en: 'Bump blocks from below', pl: 'Uderzaj bloki od dołu' },
        rebotar: {
            es: 'Mantén el salto y rebota en las gaviotas',
            en: 'Hold jump and bounce on the gulls',
            pl: 'Trzymaj skok i odbijaj się od mew',
        },
        losas: { es: 'Las losas no aguantan mucho', en: 'Those slabs will not hold', pl: 'Te płyty zaraz runą' },
        alas: {
            es: 'Salta otra vez en el aire para aletear, y mantén para planear',
            en: 'Jump again in the air to flap, and hold to glide',
            pl: 'Skocz znów w powietrzu i trzymaj, by szybować',
        },
        viento: { es: 'Planea en el viento para subir', en: 'Glide in the wind to rise', pl: 'Szybuj z wiatrem' },
    },
};

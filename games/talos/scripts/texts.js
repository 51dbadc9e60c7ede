// Everything that players read.
export const TEXTS = {
    howToShoot: {
        es: 'Mantén el clic o Acción para disparar.\nMayús (Acción 2) apunta por ti.',
        en: 'Hold click or Action to shoot.\nShift (Action 2) aims for you.',
        pl: 'Strzelaj myszą lub Akcją.\nShift (Akcja 2) celuje za ciebie.',
    },
    howToDash: {
        es: 'Saltar es un quiebro: nada te toca mientras dura.',
        en: 'Jump is a dash: nothing can touch you during it.',
        pl: 'Skok to unik: w jego trakcie nic cię nie trafi.',
    },
    aboutBulls: {
        es: 'Un toro que choca con un muro recibe doble daño.',
        en: 'A bull that hits a wall takes double damage.',
        pl: 'Byk, który uderzy w mur, dostaje podwójne obrażenia.',
    },
    aboutTripods: {
        es: 'Los trípodes estallan: rómpelos junto a los demás.',
        en: 'Tripods explode: break them next to the others.',
        pl: 'Trójnogi wybuchają: rozbijaj je obok innych wrogów.',
    },
    aboutTalos: {
        es: 'Esquiva su embestida y dispara mientras brilla el clavo de su tobillo.',
        en: 'Dodge his charge, then shoot while the nail in his ankle shines.',
        pl: 'Uniknij szarży i strzelaj, gdy świeci gwóźdź w jego kostce.',
    },
    howToRevive: {
        es: '¡Quédate junto a tu compañera para levantarla!',
        en: 'Stand by your partner to revive her!',
        pl: 'Stań przy towarzyszce, by ją podnieść!',
    },
    wave: (n, of) => ({ es: `Oleada ${n} de ${of}`, en: `Wave ${n} of ${of}`, pl: `Fala ${n} z ${of}` }),
    flawless: (n) => ({ es: `¡Sin un rasguño! +${n}`, en: `Not a scratch! +${n}`, pl: `Bez draśnięcia! +${n}` }),
    combo: (n) => ({ es: `Combo ×${n}`, en: `Combo ×${n}`, pl: `Kombo ×${n}` }),
    tridente: { es: 'Tridente', en: 'Trident', pl: 'Trójząb' },
    rayo: { es: 'Rayo', en: 'Thunderbolt', pl: 'Piorun' },
    fuego: { es: 'Fuego griego', en: 'Greek fire', pl: 'Ogień grecki' },
    talosWakes: { es: '¡Talos despierta!', en: 'Talos wakes!', pl: 'Talos się budzi!' },
    talosRages: { es: '¡Talos se enfurece!', en: 'Talos is enraged!', pl: 'Talos wpada w szał!' },
    won: {
        es: 'Talos ha caído. El Argo puede zarpar.',
        en: 'Talos has fallen. The Argo can sail.',
        pl: 'Talos upadł. Argo może odpłynąć.',
    },
    lost: { es: 'El bronce guarda Creta.', en: 'Bronze still guards Crete.', pl: 'Brąz nadal strzeże Krety.' },
};

// All that players read.
export const TEXTS = {
    go: { es: '¡YA!', en: 'GO!', pl: 'START!' },
    verde: { es: 'CORRE', en: 'RUN', pl: 'BIEGNIJ' },
    ambar: { es: '¡FRENA!', en: 'BRAKE!', pl: 'HAMUJ!' },
    rojo: { es: 'NO TE MUEVAS', en: 'KEEP STILL', pl: 'ANI DRGNIJ' },
    seen: { es: '¡Te moviste en rojo!', en: 'You moved on red!', pl: 'Ruch na czerwonym!' },
    best: { es: 'Récord', en: 'Best', pl: 'Rekord' },
    nobody: { es: 'Nadie llegó a tiempo.', en: 'Nobody finished in time.', pl: 'Nikt nie zdążył do mety.' },

    /** @param {number} index */
    stage: (index) =>
        index < 4
            ? { es: `Control ${index + 1}`, en: `Split ${index + 1}`, pl: `Punkt ${index + 1}` }
            : { es: 'Meta', en: 'Finish', pl: 'Meta' },
};

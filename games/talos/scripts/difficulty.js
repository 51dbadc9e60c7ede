// `pace` scales the automata's speed and their shots', and `crowd` how many come.
export const LEVEL = {
    facil: { hearts: 6, pace: 0.8, crowd: 0.75 },
    normal: { hearts: 5, pace: 1, crowd: 1 },
    dificil: { hearts: 3, pace: 1.2, crowd: 1.25 },
}[juego.dificultad];

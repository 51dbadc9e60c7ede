// JavaScript itself, as a game sees it.
import { equal, near, same, test, ticks } from './kit.js';

test('Date is the time of the game, in UTC', async () => {
    equal([Date.now(), new Date().toISOString()], [0, '1970-01-01T00:00:00.000Z']);
    await ticks(90);
    equal([Date.now(), new Date().getSeconds(), new Date(2020, 6, 1).getTime()], [1500, 1, Date.UTC(2020, 6, 1)]);
    equal([new Date().getTimezoneOffset(), Date(), new Date() instanceof Date], [0, new Date(1500).toString(), true]);
});

test('Math.random is even from 0 up to 1', () => {
    const draws = Array.from({ length: 4000 }, Math.random);
    equal([draws.every((draw) => draw >= 0 && draw < 1), new Set(draws).size], [true, 4000]);
    near(draws.reduce((sum, draw) => sum + draw) / 4000, 0.5, 0.02);
});

test('Math and ** give the nearest double', () => {
    equal(
        [Math.sin(1), Math.exp(1), Math.log(10), 2 ** 0.5, 10 ** 15, Math.hypot(3, 4)],
        [0.8414709848078965, Math.E, Math.LN10, Math.SQRT2, 1e15, 5],
    );
});

test('there are no globals but those of the language and the API', () => {
    const language =
        /^(\w*Error|\w*Array|(de|en)codeURI\w*|(un)?escape|parse(Int|Float)|is(NaN|Finite)|(Weak)?(Map|Set)|Iterator)$/;
    const rest = Object.getOwnPropertyNames(globalThis).filter((name) => !language.test(name));
    same(
        rest.sort().join(' '),
        'ArrayBuffer BigInt Boolean DataView Date Function Infinity JSON Math NaN Number Object ' +
        'Promise Proxy Reflect RegExp String Symbol camara console eval globalThis hud juego mundo sonido undefined',
    );
});

test('a module of the package can be imported while the game runs', async () => {
    same((await import('./kit.js')).test, test);
});

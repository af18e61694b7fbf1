import { newGame } from '@inarow/engine';
import { expect, test } from 'vitest';
import { environment, settle, until, windowOn } from '../../test/matches.js';
import { offerIn, WorkerThinker } from '../index.js';
import { directThinker, serveSearches } from '../worker.js';
import { restoreSettings } from '../saving/backup.js';
import {
  dailyPuzzle,
  puzzleRatingOf,
  puzzleRun,
  startDailyPuzzle,
  startPuzzles,
  streaksOf,
} from './index.js';

/** Copies every message as a real worker would, so that only plain data gets through. */
const thinker = new WorkerThinker(({ onMessage }) => {
  const receive = serveSearches((message) => onMessage(structuredClone(message)));
  return { post: (message) => receive(structuredClone(message)), terminate() {} };
});

/** Always sets one puzzle. */
const setting = (game, moves, turns, motif = 'win') => ({
  run: (job, request) =>
    job === 'puzzle'
      ? Promise.resolve({ game, moves: moves.split(' '), turns, motif, rating: 900 })
      : thinker.run(job, request),
});
const WIN_IN_ONE = setting('tictactoe', 'a1 a2 b1 b2', 1);

const idle = (trainer) => until(trainer, ({ phase }) => !/loading|checking/.test(phase));
const newStore = () => windowOn().store;

/** A store whose clock stands at `clock.date`, which a test may change. */
const storeAt = (clock) =>
  windowOn(new Map(), {}, { ...environment, now: () => Date.parse(clock.date) }).store;

async function does(trainer, command, ...args) {
  await idle(trainer);
  trainer[command](...args);
  return idle(trainer);
}

test.each(['a3', 'c1'])(
  'any winning move is accepted, and the defence answers: %s',
  async (move) => {
    const trainer = startPuzzles({ store: newStore(), thinker: setting('tictactoe', 'a1 c3', 3) });
    expect((await idle(trainer)).prompt).toBe('X to move and win in 3 turns.');
    const block = { a3: 'a2', c1: 'b1' }[move];
    expect(await does(trainer, 'play', move)).toMatchObject({
      text: `${move} is right. O answers ${block}.`,
      prompt: 'X to move and win in 2 turns.',
    });
  },
);

test('a wrong move is shown its refutation, and can be taken back', async () => {
  const trainer = startPuzzles({ store: newStore(), thinker: WIN_IN_ONE });
  const { phase, position, text } = await does(trainer, 'play', 'a3');
  expect([phase, position.lastMove, text]).toEqual([
    'wrong',
    'c2',
    "a3 leaves O's line in row 2 unblocked, so O can win at c2.",
  ]);
  expect((await does(trainer, 'step', -1)).position.lastMove).toBe('a3');
  await does(trainer, 'retry');
  expect((await does(trainer, 'play', 'c1')).text).toBe('Solved! Three in a row from a1 to c1.');
});

test('following the hints solves a puzzle of every game that the menu mixes', async () => {
  const trainer = startPuzzles({ store: newStore(), thinker, seed: 1, count: 5 });
  const games = new Set();
  do {
    games.add((await idle(trainer)).position.game.spec);
    while (trainer.state.phase === 'solving') {
      expect((await does(trainer, 'hint')).hinted).toBe(null);
      await does(trainer, 'play', (await does(trainer, 'hint')).hinted);
    }
    expect(trainer.state.phase).toBe('solved');
  } while (trainer.next());
  expect(games.size).toBe(5);
});

test('the streak is kept, and a wrong move, a hint, a skip or the solution ends it', async () => {
  const store = newStore();
  const solved = async (...before) => {
    const trainer = startPuzzles({ thinker: WIN_IN_ONE, store });
    for (const command of before) await does(trainer, ...command);
    return (await does(trainer, 'play', 'c1')).standing;
  };
  expect([await solved(), await solved()]).toEqual(['Streak: 1', 'Streak: 2']);
  expect(await solved(['play', 'c1'], ['retry'])).toBe('Streak: 3');
  expect(await solved(['next'])).toBe('Streak: 1 (best 3)');
  for (const slip of [[['play', 'a3'], ['retry']], [['hint']], [['reveal'], ['retry']]]) {
    await solved();
    expect(await solved(...slip)).toBe('Streak: 0 (best 3)');
  }
});

test('the daily streak counts each day once, and ends with a day missed', async () => {
  const clock = {};
  const store = storeAt(clock);
  const solveOn = async (date) => {
    clock.date = date;
    return (await does(startDailyPuzzle({ thinker: WIN_IN_ONE, store }), 'play', 'c1')).standing;
  };
  expect(await solveOn('2027-01-01T23:59Z')).toBe('Solved today');
  expect(await solveOn('2027-01-02T00:00Z')).toBe('Solved today; streak: 2 days');
  expect(await solveOn('2027-01-02T09:00Z')).toBe('Solved today; streak: 2 days');
  expect(streaksOf(await store.settings.read(), Date.parse('2027-01-03'))).toMatchObject({
    days: 2,
    isDailySolved: false,
  });
  expect(await solveOn('2027-01-04T09:00Z')).toBe('Solved today');
});

test('two windows add to one streak', async () => {
  const { store, files } = windowOn();
  const waiting = startPuzzles({ thinker: WIN_IN_ONE, store: windowOn(files).store });
  await idle(waiting);
  const busy = startPuzzles({ thinker: WIN_IN_ONE, store });
  for (let solved = 0; solved < 3; solved++) {
    await does(busy, 'play', 'c1');
    await does(busy, 'next');
  }
  expect((await does(waiting, 'play', 'c1')).standing).toBe('Streak: 4');
});

test('whatever would end a streak asks first, and only while there is one to lose', async () => {
  const trainer = startPuzzles({ thinker: WIN_IN_ONE, store: newStore() });
  const questions = ({ offers }) =>
    ['hint', 'reveal', 'next'].map((id) => offerIn(offers, id).question);
  expect(questions(await idle(trainer))).toEqual([null, null, null]);
  expect(questions(await does(trainer, 'play', 'c1'))).toEqual([null, null, null]);
  expect(questions(await does(trainer, 'next'))).toEqual(
    Array(3).fill(expect.stringContaining('That ends your streak of 1.')),
  );
  expect(questions(await does(trainer, 'hint'))).toEqual([null, null, null]);
});

test('a daily puzzle whose solution was seen is not called solved', async () => {
  const trainer = startDailyPuzzle({ thinker: WIN_IN_ONE, store: newStore() });
  await does(trainer, 'reveal');
  await does(trainer, 'retry');
  const { text, standing } = await does(trainer, 'play', 'c1');
  expect([text, standing]).toEqual([
    expect.stringMatching(/^You saw the solution/),
    'Not solved yet today',
  ]);
  expect(text).not.toContain('Solved');
});

test('past midnight the daily puzzle no longer says that it was solved today', async () => {
  const clock = { date: '2027-01-01T23:59Z' };
  const trainer = startDailyPuzzle({ thinker: WIN_IN_ONE, store: storeAt(clock) });
  expect((await does(trainer, 'play', 'c1')).standing).toBe('Solved today');
  clock.date = '2027-01-02T00:00Z';
  expect((await does(trainer, 'refresh')).standing).toBe('A new daily puzzle is ready');
});

test('damaged streaks count as none', () => {
  const preferences = { 'puzzle-streak': '-3', 'puzzle-best': 'many', 'daily-last': '1e99' };
  expect(streaksOf({ preferences }, Date.UTC(2027, 0))).toEqual({
    current: 0,
    best: 0,
    days: 0,
    isDailySolved: false,
  });
});

test('the daily puzzles of a week are the same on every machine', async () => {
  const week = [];
  for (let day = 1; day <= 7; day++) {
    const daily = dailyPuzzle(Date.parse(`2027-01-0${day}T12:00Z`));
    const { game, moves, turns, solutions } = await puzzleRun(daily, directThinker)();
    week.push(`${game}: after ${moves.length} moves, ${solutions} wins in ${turns}`);
  }
  expect(week).toMatchInlineSnapshot(`
    [
      "quarto:blocks=off,call=auto: after 17 moves, c3 wins in 4",
      "ultimate:won=open,tiebreak=none: after 53 moves, b1 wins in 4",
      "mnk:size=9x9,k=5,players=2: after 11 moves, e7 wins in 3",
      "mnk:size=5x5,k=4,players=2: after 2 moves, b4,b2,c2 wins in 4",
      "quarto:blocks=on,call=auto: after 17 moves, a1 wins in 3",
      "ultimate:won=closed,tiebreak=none: after 43 moves, d3 wins in 4",
      "mnk:size=15x15,k=5,players=2: after 57 moves, f5 wins in 4",
    ]
  `);
});

test('a defence says what is asked, refutes a move that loses, and ends with the one that holds', async () => {
  const trainer = startPuzzles({
    store: newStore(),
    thinker: setting('tictactoe', 'a1', 3, 'defence'),
  });
  expect((await idle(trainer)).prompt).toBe('O to move and hold. Every move but one loses.');
  expect(await does(trainer, 'play', 'c3')).toMatchObject({
    phase: 'wrong',
    text: expect.stringContaining('c3'),
  });
  await does(trainer, 'retry');
  await does(trainer, 'hint');
  expect((await does(trainer, 'hint')).hinted).toBe('b2');
  expect((await does(trainer, 'play', 'b2')).text).toBe(
    'Solved! b2 holds: X cannot win by force within 3 turns.',
  );
});

const ratingIn = async (store, game = 'tictactoe') =>
  puzzleRatingOf((await store.settings.read()).preferences, game);

test('the first try at a puzzle changes the rating of its game, and the motif is told afterwards', async () => {
  const store = newStore();
  const trainer = startPuzzles({ store, thinker: WIN_IN_ONE });
  expect((await idle(trainer)).details).toEqual(['Your rating: none yet', 'Difficulty: 900']);
  const missed = (await does(trainer, 'play', 'a3')).details;
  const { rating, count } = await ratingIn(store);
  expect([rating < 900, count]).toEqual([true, 1]);
  expect(missed).toEqual([`Your rating: ${rating} (${rating - 900})`, 'Difficulty: 900']);
  await does(trainer, 'retry');
  expect((await does(trainer, 'play', 'c1')).details).toEqual([...missed, 'Motif: Forced wins']);
  await does(trainer, 'next');
  expect((await does(trainer, 'play', 'c1')).details[0]).toBe(`Your rating: ${rating}`);
  expect(await ratingIn(store, 'gomoku')).toBe(null);
});

test('two windows add to one rating, and count the same puzzle once', async () => {
  const { store, files } = windowOn();
  const trainers = [WIN_IN_ONE, WIN_IN_ONE, setting('tictactoe', 'a1 a3 b1 b3', 1)].map((thinker) =>
    startPuzzles({ thinker, store: windowOn(files).store }),
  );
  await Promise.all(trainers.map(idle));
  for (const trainer of trainers) await does(trainer, 'play', 'c1');
  const { rating, count } = await ratingIn(store);
  expect([rating > 1050, count]).toEqual([true, 2]);
});

test('puzzles are asked for at the rating, unless a seed is to repeat them', async () => {
  const store = newStore();
  const asked = [];
  const run = (job, request) => {
    if (job === 'puzzle') asked.push([request.settings.rating, request.settings.motif]);
    return WIN_IN_ONE.run(job, request);
  };
  const start = (options) =>
    startPuzzles({ store, thinker: { run }, game: 'tictactoe', ...options });
  await does(start(), 'play', 'c1');
  expect((await idle(start({ motif: 'win' }))).details).toContain('Motif: Forced wins');
  await idle(start({ seed: 1 }));
  expect(asked).toEqual([
    [900, undefined],
    [(await ratingIn(store)).rating, 'win'],
    [undefined, undefined],
  ]);
});

test('a backup brings the rating that rests on more puzzles, and its puzzles count no more', async () => {
  const [busy, idler] = [newStore(), newStore()];
  for (const thinker of [WIN_IN_ONE, setting('tictactoe', 'a1 a3 b1 b3', 1)]) {
    await does(startPuzzles({ store: busy, thinker }), 'play', 'c1');
  }
  await does(
    startPuzzles({ store: idler, thinker: setting('tictactoe', 'b1 b2 a1 c3', 1) }),
    'hint',
  );
  const [rating, lesser] = [await ratingIn(busy), await idler.settings.read()];
  await restoreSettings(idler, await busy.settings.read());
  await restoreSettings(busy, lesser);
  await does(startPuzzles({ store: idler, thinker: WIN_IN_ONE }), 'play', 'c1');
  expect([await ratingIn(busy), await ratingIn(idler)]).toEqual([rating, rating]);
});

test.each(['', 'many', '900 0 0.09 1 0', '1e99 50 0.09 1 0', '900 50 0.09'])(
  'a damaged rating counts as none: %j',
  (text) => {
    const name = `puzzle-rating ${newGame('tictactoe').game.spec}`;
    expect(puzzleRatingOf({ [name]: '900 50 0.09 1 0' }, 'tictactoe')).not.toBe(null);
    expect(puzzleRatingOf({ [name]: text }, 'tictactoe')).toBe(null);
  },
);

test('a run does not repeat itself', async () => {
  const next = puzzleRun({ game: 'tictactoe', seed: 1 }, directThinker);
  const boards = new Set();
  for (let made = 0; made < 25; made++) boards.add(String(newGame('tictactoe', await next())));
  expect(boards.size).toBe(25);
});

test('a search that fails is told, and can be tried again', async () => {
  let isBroken = true;
  const run = (job, request) =>
    isBroken ? Promise.reject(new Error('offline')) : WIN_IN_ONE.run(job, request);
  const trainer = startPuzzles({ store: newStore(), thinker: { run } });
  expect(await idle(trainer)).toMatchObject({
    phase: 'failed',
    text: 'That did not work: offline',
  });
  isBroken = false;
  expect((await does(trainer, 'retry')).phase).toBe('solving');
  trainer.play('c1');
  trainer.close();
  await settle();
  expect(trainer.state.phase).toBe('checking');
});

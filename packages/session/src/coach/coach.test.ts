import { expect, test } from 'vitest';
import {
  heldThinker,
  hosted,
  matchesIn,
  matchOf,
  playAll,
  settle,
  until,
} from '../../test/matches.js';
import { assistText, isOpen, offerIn, writeMatch } from '../index.js';
import { directThinker } from '../worker.js';
import { analyseGame } from './analyse-game.js';
import { Coach, Explorer } from './index.js';

async function coached(
  game,
  moves,
  { thinker = directThinker, specs = ['human', 'human'], threats } = {},
) {
  const { host } = await hosted(matchOf(game, specs));
  if (moves) await playAll(host, moves);
  return { host, coach: new Coach(host, { thinker, threats }) };
}

const settled = (explorer) => until(explorer, ({ searching }) => !searching);

test('a hint gives the idea, then the move, and is noted in the saved game', async () => {
  const { host, coach } = await coached('tictactoe', 'b2 a3 b1 b3');
  expect(assistText(host.state.round)).toBe('');
  coach.hint();
  const { hint, offers } = await until(coach, (state) => state.hint?.step !== 'thinking');
  expect(hint).toEqual({ step: 'idea', text: 'O threatens to win in the top row.', move: null });
  expect(offerIn(offers, 'hint').label).toBe('Show the move');
  coach.hint();
  expect([coach.state.hint.move, isOpen(coach.state.offers, 'hint')]).toEqual(['c3', false]);
  await playAll(host, 'c3');
  expect(coach.state.hint).toBe(null);
  await playAll(host, 'undo');
  const [saved] = matchesIn(writeMatch(host.state.match));
  expect(assistText(...saved.rounds)).toBe('Played with hints and undo');
});

test('a hint that arrives after the move is dropped, and counts for nothing', async () => {
  const thinker = heldThinker();
  const { host, coach } = await coached('tictactoe', '', { thinker });
  coach.hint();
  await playAll(host, 'a1');
  expect(thinker.requests[0].signal.aborted).toBe(true);
  await thinker.reply({ idea: 'Late.', move: 'b2', advice: 'Play b2.', highlights: [] });
  expect([coach.state.hint, host.state.round.assists]).toEqual([null, []]);
});

test('a hint that fails says why, and can be asked for again', async () => {
  const thinker = heldThinker();
  const { coach } = await coached('tictactoe', '', { thinker });
  coach.hint();
  thinker.requests[0].reject(new Error('the worker died'));
  await settle();
  expect(coach.state.hint.text).toBe('No hint: the worker died');
  coach.hint();
  await thinker.reply({ idea: 'Look.', move: 'b2', advice: 'Play b2.', highlights: [] });
  expect(coach.state.hint).toEqual({ step: 'idea', text: 'Look.', move: null });
});

test("there is no hint on a bot's turn, or after the end", async () => {
  expect((await coached('tictactoe', 'b2', { specs: ['human', 'easy'] })).coach.hint()).toBe(false);
  expect((await coached('tictactoe', 'a1 a2 b1 b2 c1')).coach.hint()).toBe(false);
});

test('threats are marked only when asked for, and noted only once one is shown', async () => {
  const { host, coach } = await coached('tictactoe', 'a1');
  coach.showThreats(true);
  expect(host.state.round.assists).toEqual([]);
  await playAll(host, 'a2 b1 b2');
  expect(coach.state.threatsText).toBe('X can win with c1. O threatens to win with c2.');
  expect(coach.state.marks.map(({ move, sign }) => `${move} ${sign}`)).toEqual(['c1 ++', 'c2 !!']);
  await settle();
  expect(host.state.round.assists).toEqual(['threats']);
  coach.showThreats(false);
  expect(coach.state.marks).toEqual([]);
});

test('in Quarto the marks are the pieces that would lose at once', async () => {
  const { host, coach } = await coached('quarto', 'TWCH a1 TBCD b2 TWQD c3', { threats: true });
  const tall = host.state.position.legalMoves.filter((piece) => piece.startsWith('T'));
  expect(coach.state.marks.map(({ move, sign }) => `${move} ${sign}`)).toEqual(
    tall.map((piece) => `${piece} ??`),
  );
  expect(coach.state.threatsText).toMatch(/ would let Ada win at once\.$/);
});

test('the analysis rates every move, and follows moves tried for either seat', async () => {
  const { host, coach } = await coached('tictactoe', 'b2');
  const explorer = analyseGame(coach);
  const drawn = await settled(explorer);
  expect(
    Object.fromEntries(drawn.ratings.map(({ move, sign, grade }) => [move, `${sign} ${grade}`])),
  ).toMatchObject({ a1: 'D best', a2: 'L3 bad' });
  expect([drawn.ratings.length, drawn.text, drawn.chances]).toEqual([
    8,
    'A draw with best play',
    [0.5, 0.5],
  ]);

  expect(explorer.play('b2').ok).toBe(false);
  explorer.play('a2');
  expect(await settled(explorer)).toMatchObject({
    text: 'X wins in 3',
    chances: [1, 0],
    tried: ['a2'],
  });
  while (explorer.forward()) await settled(explorer);
  expect(explorer.state).toMatchObject({ text: 'Ada wins', ratings: [] });
  const end = explorer.state.position;
  explorer.back();
  explorer.forward();
  expect(explorer.state.position).toBe(end);
  expect([host.state.position.moves, host.state.round.assists]).toEqual([['b2'], ['analysis']]);

  await playAll(host, 'a1');
  expect([explorer.state.position, explorer.state.tried]).toEqual([host.state.position, []]);
  expect((await explorer.keep()).ok).toBe(false);
  explorer.play('a2');
  await explorer.keep();
  explorer.close();
  await playAll(host, 'b1 c2 next');
  expect(host.state.round.assists).toEqual([]);
});

test('the analysis refines as the search reports, and stops when it is closed', () => {
  const thinker = heldThinker();
  const explorer = new Explorer(matchOf('mnk:players=3', ['human', 'human', 'human']).rounds[0], {
    thinker,
  });
  const [{ onProgress, signal }] = thinker.requests;
  expect(explorer.state.text).toBe('Analysing...');
  onProgress({
    best: 'b2',
    value: null,
    moves: [{ move: 'b2', chance: 0.6, value: null, line: ['b2', 'a1'] }],
  });
  expect(explorer.state).toMatchObject({
    searching: true,
    text: 'X is ahead: 60%',
    ratings: [{ line: ['b2', 'a1'] }],
  });
  expect(explorer.state.chances.reduce((a, b) => a + b)).toBeCloseTo(1, 3);
  explorer.close();
  expect(signal.aborted).toBe(true);
});

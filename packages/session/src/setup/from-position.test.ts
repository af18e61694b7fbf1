import { newGame } from '@inarow/engine';
import { expect, test } from 'vitest';
import {
  after,
  environment,
  hosted,
  matchesIn,
  matchOf,
  movesOf,
  PEOPLE,
  playAll,
  setupOf,
  talliesOf,
  windowOn,
} from '../../test/matches.js';
import {
  apply,
  assistText,
  currentRound,
  isHere,
  linkTo,
  playOnFrom,
  readLink,
  readMatches,
  runningSeat,
  setupAgainst,
  setupProblems,
  sideText,
  startMatch,
  turnsOf,
  writeMatch,
} from '../index.js';

/** O is to move, and wins with c2. */
const BOARD = 'xx./oo./x..';
const from = (moves = '', board = BOARD) => newGame('tictactoe', { board, turn: 2, moves });
const positionOf = (match) => currentRound(match).position.toJSON();

test('undo and restart stop at the given position, and the next game starts there', () => {
  const start = from('b1');
  const match = matchOf('tictactoe', PEOPLE, { from: start, wins: 1 });
  expect(apply(match, { type: 'undo', seat: 1 }, 0).error.message).toBe('there is nothing to undo');
  expect(positionOf(after(match, 'c1 restart'))).toEqual(start.toJSON());

  const rematch = after(match, 'c3 next');
  expect([rematch.rounds.length, positionOf(rematch)]).toEqual([1, start.toJSON()]);
  expect(currentRound(rematch).seats.map(({ name }) => name)).toEqual(['Bob', 'Ada']);
});

test('a game from a diagram is stored, resumed with its redo, and counted apart', async () => {
  const { store, files } = windowOn();
  const match = matchOf('tictactoe', ['easy', 'human'], { from: from() });
  const { host } = await hosted(match, { store });
  await playAll(host, 'b1 undo');

  const second = windowOn(files).store;
  const resumed = (await hosted(await second.unfinished(), { store: second })).host;
  expect(resumed.state.position.toJSON()).toEqual(from().toJSON());
  await playAll(resumed, 'redo undo c2');
  expect(await talliesOf(second)).toEqual(['Easy 0-0-0 +1-0-0']);
});

test.each([
  ['a start', () => matchOf('tictactoe', PEOPLE, { from: from() })],
  ['the next round', () => after(matchOf('tictactoe', PEOPLE, { from: from() }), 'c2 next')],
  ['a link', () => ({ rounds: [readLink(linkTo({ position: from() })).value] })],
  ['a record', () => matchesIn(`[Game "tictactoe"][FormatVersion "2"][Board "${BOARD}"]`)[0]],
  [
    'playing on',
    () => playOnFrom(readLink(linkTo({ position: from('c2') })).value, 0, environment),
  ],
])('%s from a diagram is no fair game, whoever takes its seats later', (_, make) => {
  const round = currentRound(make());
  expect([round.position.setup, assistText(round)]).toEqual([
    from().setup,
    'Played with a set-up position',
  ]);
});

test('given moves start every round, and count as help in each', () => {
  const start = newGame('tictactoe', { moves: 'b2 a2' });
  const match = after(matchOf('tictactoe', PEOPLE, { from: start }), 'resign next');
  expect([movesOf(match), currentRound(match).assists]).toEqual(['b2 a2', ['position']]);
});

test.each([
  ["an arena's opening", '[SetupMoves "2"][Result "1"] b2 a1'],
  ['a diagram that is already won', '[FormatVersion "2"][Board "xxx/oo./..."]'],
])('after %s, the next game starts from the empty board', (_, rest) => {
  const [match] = readMatches(`[Game "tictactoe"]${rest}`, environment).value;
  expect(positionOf(after(match, 'next'))).toEqual(newGame('tictactoe').toJSON());
});

test('games that differ only in their diagrams are two, however often they are imported', async () => {
  const { store } = windowOn();
  const record = (board) => `[Game "tictactoe"][FormatVersion "2"][Board "${board}"] c1`;
  const added = [];
  for (const board of ['x../.../...', '.x./.../...', 'x../.../...']) {
    added.push((await store.add(matchesIn(record(board))[0])).type);
  }
  expect(added).toEqual(['new', 'new', 'known']);
});

test('a copy whose diagram was edited does not replace the stored game', async () => {
  const { store } = windowOn();
  const match = after(matchOf('tictactoe', PEOPLE, { from: from('', 'x../.../...') }), 'c1');
  await store.add(match);
  const [edited] = matchesIn(writeMatch(match).replace('x../', '.x./'));
  expect((await store.add(edited)).type).toBe('diverged');
  expect(positionOf(await store.load(match.id))).toEqual(positionOf(match));
});

test('the variations of a record survive playing on, and those of two copies are joined', async () => {
  const { store } = windowOn();
  const head = '[Game "tictactoe"][FormatVersion "2"][RoundId "one"]';
  const add = (moves) => store.add(readMatches(`${head} ${moves}`, environment).value[0]);
  await add('b2 a1! (a2 {weak} c1)');
  const { match } = await add('b2 a1 (b1)');
  expect(writeMatch(after(match, 'c3'))).toContain(
    '1. b2 a1! (1... b1) (1... a2 {weak} 2. c1) 2. c3',
  );
});

test('turns are numbered from 1 and clocks start after one turn each, whoever moves first', () => {
  const match = matchOf('tictactoe', PEOPLE, { from: from('', 'x../.../...'), clock: '1+0' });
  const turns = turnsOf(currentRound(after(match, 'b2 c1 b1')));
  expect(turns.map(({ number, player }) => `${number} ${player.name}`)).toEqual([
    '1 Bob',
    '2 Ada',
    '2 Bob',
  ]);
  expect(['b2', 'b2 c1'].map((moves) => runningSeat(currentRound(after(match, moves))))).toEqual([
    null,
    2,
  ]);
});

test('the user gets the side that they chose', () => {
  const start = newGame('mnk:size=4,players=3', { board: 'x.../..../..../....' });
  for (const seat of [1, 2, 3]) {
    const match = startMatch(setupAgainst(start, 'hard', seat), environment, { from: start }).value;
    const { seats } = currentRound(match);
    expect([seats.findIndex(isHere) + 1, seats.map(({ marker }) => marker).join('')]).toEqual([
      seat,
      'XOV',
    ]);
  }
  expect([1, 2].map((seat) => sideText(start, seat))).toEqual(['X', 'O, to move']);
});

test('a position that is over, or of another game, is refused', () => {
  const problems = (game, start, rest) =>
    setupProblems(setupOf(game, PEOPLE, rest), { from: start }).map(({ message }) => message);
  expect(problems('tictactoe', from('c2'))).toEqual(['the game is over in this position']);
  expect(problems('quarto', from())[0]).toMatch(/^the position is from mnk.*, not quarto/);
  expect(problems('quarto', newGame('quarto', { moves: 'TBQD' }), { empty: 3 })).toEqual([
    'a game starts from empty squares or from a given position, not from both',
  ]);
});

test.each([
  ['ultimate', `x........${'/.........'.repeat(8)},next=centre`, 'e5'],
  ['quarto', 'TBQD.../..../..../....,hand=SWCH', 'b2'],
])('a link to %s carries the diagram and its fields', (game, board, moves) => {
  const position = newGame(game, { board, moves });
  expect(readLink(linkTo({ position })).value.position.toJSON()).toEqual(position.toJSON());
});

import { newGame } from '@inarow/engine';
import { expect, test } from 'vitest';
import { heldThinker, hosted, matchOf, PEOPLE, playAll, until } from '../../test/matches.js';
import { newRound } from '../match/round.js';
import { unnamedPeople } from '../setup/setup.js';
import { directThinker } from '../worker.js';
import { analyseGame } from './analyse-game.js';
import { Coach, Explorer } from './index.js';

/** Limited by nodes, so that it finds the same on any machine. */
const steadyThinker = {
  run: (job, request) =>
    directThinker.run(job, { ...request, settings: { nodes: 20_000, seed: 1 } }),
};

function explorerOf(game, moves, thinker = heldThinker()) {
  const position = newGame(game, { moves });
  return new Explorer(newRound(unnamedPeople(position.game), position), { thinker });
}

const settled = (explorer) => until(explorer, ({ searching }) => !searching);

const listed = ({ state }) =>
  state.rows.map(
    ({ depth, moves }) =>
      '>'.repeat(depth) +
      moves.map(({ number, move, isCurrent }) => number + move + (isCurrent ? '*' : '')).join(' '),
  );

test('another move makes a variation, and the keys walk the tree', () => {
  const explorer = explorerOf('tictactoe', 'b2 a1 c3');
  explorer.goTo(['b2']);
  for (const move of ['a2', 'a1']) explorer.play(move);
  explorer.back();
  explorer.play('c1');
  expect(listed(explorer)).toEqual(['1.b2 a1', '>1...a2 2.a1', '>>2.c1*', '2.c3']);
  explorer.goTo([]);
  explorer.toEnd();
  expect(explorer.state.position.moves).toEqual(['b2', 'a2', 'c1']);
  explorer.variation(-1);
  expect(explorer.state.position.moves).toEqual(['b2', 'a2', 'a1']);
});

test('Reset returns to the move at which the analysis began, and the game is still ahead', async () => {
  const { host } = await hosted(matchOf('tictactoe', PEOPLE));
  await playAll(host, 'b2 a1 c3');
  const explorer = analyseGame(
    new Coach(host, { thinker: heldThinker() }),
    host.state.position.previous.previous,
  );
  explorer.play('a2');
  explorer.reset();
  expect(explorer.state.position.moves).toEqual(['b2']);
  expect(listed(explorer)).toEqual(['1.b2* a1', '>1...a2', '2.c3']);
});

test("Play it plays a whole turn of Quarto, and no move of the opponent's", async () => {
  const { host } = await hosted(matchOf('quarto', PEOPLE));
  await playAll(host, 'TBQD');
  const explorer = analyseGame(new Coach(host, { thinker: heldThinker() }));
  for (const move of ['b2', 'SWCH', 'c3']) explorer.play(move);
  await explorer.keep();
  expect(host.state.position.moves).toEqual(['TBQD', 'b2', 'SWCH']);
});

test.each(['h8 i9 g8 i8 g10 i7', 'h8 i9'])(
  'after %s a few moves are marked, and all on request',
  async (moves) => {
    const explorer = explorerOf('gomoku', moves, steadyThinker);
    const { marks, ratings, effort, position } = await settled(explorer);
    expect(marks.length).toBeLessThanOrEqual(5);
    expect(marks[0].move).toBe(ratings[0].move);
    expect(marks.map(({ sign }) => sign)).not.toContain('L2');
    expect(effort).toMatch(/^Depth \d+, [\d.]+[kM]? nodes/);
    explorer.toggle('all');
    expect(explorer.state.marks).toHaveLength(position.legalMoves.length);
  },
);

test('a line is previewed as numbered marks, and one call adds it to the tree', () => {
  const explorer = explorerOf('quarto', 'TBQD a1 SWCH');
  const line = ['b2', 'TWCH', 'c3'];
  explorer.previewLine(line);
  const { shown, numbers, position } = explorer.state;
  expect([shown.position.at('c3'), position.at('c3'), [...numbers]]).toEqual([
    'TWCH',
    null,
    [
      ['b2', 1],
      ['c3', 2],
    ],
  ]);
  expect([explorer.addLine(line), explorer.addLine(line)]).toEqual([true, false]);
  expect([listed(explorer), explorer.state.numbers.size]).toEqual([
    ['1.TBQD a1 SWCH 2.b2* TWCH c3'],
    0,
  ]);
  explorer.toggle('numbers');
  expect([...explorer.state.numbers]).toEqual([
    ['a1', 1],
    ['b2', 2],
  ]);
});

test('the search can go on without end, or be turned off', () => {
  const thinker = heldThinker();
  const explorer = explorerOf('gomoku', 'h8', thinker);
  explorer.toggle('endless');
  explorer.toggle('engine');
  explorer.play('h9');
  expect(thinker.requests.map(({ settings, signal }) => [settings.time, signal.aborted])).toEqual([
    [20_000, true],
    [Infinity, true],
  ]);
  expect(explorer.state).toMatchObject({ searching: false, text: 'The engine is off' });
});

test.each([
  ['tictactoe', 'a1 b2 a2', 'X threatens to win with a3.'],
  [
    'gomoku',
    'h8 a1 i8 a15 j8',
    /^X threatens to force a win in 2 turns, starting with (g8 or k8|k8 or g8)\.$/,
  ],
  ['gomoku:opening=swap', 'h8 a1 i8 black a15 j8', /^Player 2 threatens to force a win in 2 turns/],
  ['gomoku', 'h8 h9', /^No forced win for O was found/],
  ['ultimate', 'e5', 'Nothing is threatened at once.'],
])("the opponent's threat in %s after %s", async (game, moves, text) => {
  const explorer = explorerOf(game, moves, steadyThinker);
  explorer.toggle('threats');
  expect((await settled(explorer)).threat.text).toMatch(text);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { positionsOf, SEEDED, SPECS } from '../../test/random-games.js';
import { defineGame, newGame, tryNewGame } from '../index.js';
import { diagramOf } from './set-up.js';

const ultimate = (...rows) =>
  [...rows, ...Array(9).fill('')]
    .slice(0, 9)
    .map((row) => row.padEnd(9, '.'))
    .join('/');

test.each(SPECS.filter((spec) => !/opening|manual/.test(spec)))(
  'the diagram of a position of %s sets up the same position',
  (spec) => {
    fc.assert(
      fc.property(positionsOf(spec), (played) => {
        const set = newGame(spec, { board: diagramOf(played) });
        const facts = ({ turn, outcome, board, legalMoves, details }) => [
          turn,
          outcome,
          board,
          legalMoves,
          details,
        ];
        expect(facts(set)).toEqual(facts(played));
        if (played.outcome) return;
        const move = played.legalMoves[0];
        expect(facts(set.play(move))).toEqual(facts(played.play(move)));
        const json = set.play(move).toJSON();
        expect(String(newGame(json.game, json))).toBe(String(played.play(move)));
      }),
      SEEDED,
    );
  },
);

test('the numbers of marks may differ, and any seat may be to move', () => {
  const position = newGame('tictactoe', { board: 'XX. / ... / x..', turn: 1 });
  expect(position.setup).toBe('xx./.../x..,turn=1');
  expect(position.play('c3').outcome).toEqual({ winner: 1 });
  expect(newGame('tictactoe', { board: 'xx./.../x..' }).turn).toBe(2);
  expect(
    newGame('mnk:players=3', { board: '.../.../...,turn=v', moves: 'a1 b1' }).board[2],
  ).toEqual([3, 1, null]);
});

test('the empty board with seat 1 to move is the usual start', () => {
  expect(newGame('tictactoe', { board: '.../.../...' }).toJSON()).toEqual(
    newGame('tictactoe').toJSON(),
  );
});

test("renju's forbidden points are Black's, whatever the counts", () => {
  const board = '......../......../...x..../...x..../.xx...../......../......../........';
  expect(newGame('renju:size=8', { board, turn: 1 }).tryPlay('d4').error.message).toMatch(
    /double three/,
  );
  expect(newGame('renju:size=8', { board, turn: 2 }).tryPlay('d4').ok).toBe(true);
});

test('a line in Quarto that was never called is dead', () => {
  const board = 'TBQDTBQHTBCDTBCH/..../..../....';
  expect(newGame('quarto', { board }).outcome).toEqual({ winner: 1 });
  expect(newGame('quarto:call=manual', { board }).legalMoves).not.toContain('quarto');
});

test.each([
  ['tictactoe', 'x../...', 'needs 3 rows, joined by "/", and has 2'],
  ['tictactoe', 'x../..../...', 'row 2 from the top needs 3 squares, and has 4'],
  ['tictactoe', 'v../.../...', '"v" cannot stand on this board; use x, o or "."'],
  ['tictactoe', 'xxx/ooo/...', 'X and O each have a winning line'],
  ['tictactoe', 'xxx/.../xxx', 'X has more winning lines than one move can make'],
  ['tictactoe', 'xxx/.../...,turn=1', 'X already has a winning line'],
  ['tictactoe', 'x../.../...,turn=3', 'a seat from 1 to 2, not "3"'],
  ['tictactoe', 'x../.../...,trun=1', 'did you mean turn?'],
  ['tictactoe', 'x../.../...,turn=1,turn=1', 'gives turn twice'],
  ['tictactoe', '.'.repeat(5001), '5000 characters long at most'],
  ['gomoku:opening=swap2', '.', 'leave out opening=swap2'],
  ['ultimate:won=closed', ultimate('xxx', 'ooo'), 'but a won board is closed'],
  ['ultimate', ultimate('xxx', 'ooo'), 'as in owners=x........'],
  ['ultimate', `${ultimate('xxx')},owners=o........`, 'O has no line in the top-left board'],
  ['ultimate:won=closed', `${ultimate('xxx')},next=0`, 'the top-left board takes no more moves'],
  ['ultimate', `${ultimate()},next=center`, 'did you mean centre?'],
  ['ultimate', ultimate('xxxxxxxxx', '', '', 'ooooooooo'), 'each have a line of boards'],
  ['ultimate', ultimate('xxxxxxxxx', '', '', 'xxxxxxxxx'), 'more lines of boards than one move'],
  ['ultimate:won=closed', ultimate('...ooo', '', '...ooo'), 'O has more lines in the top'],
  ['quarto', 'TBQD.../TBQD.../..../....', 'TBQD is on the board twice'],
  ['quarto', 'TBQD.../..../..../....,hand=tbqd', 'both in hand and on the board'],
  ['quarto', '..../..../..../....,hand=tall', 'hand="tall" is not a piece'],
  ['quarto', 'TBQDTBQHTBCDTBCH/..../..../....,hand=SWCH', 'no piece can be in hand'],
])('%s refuses a wrong diagram with its cause: %#', (spec, board, cause) => {
  expect(tryNewGame(spec, { board }).error.message).toContain(cause);
});

test('in Ultimate, lines may cross, and an open board may have any', () => {
  const crossing = ultimate('xxx', 'x', 'x');
  expect(newGame('ultimate:won=closed', { board: crossing }).details.owners[0]).toBe(1);
  expect(newGame('ultimate', { board: ultimate('xxx', '', 'xxx') }).details.owners[0]).toBe(1);
  const board = ultimate('xxxxxxxxx', '', '', 'xxx', '', '', 'xxx');
  expect(newGame('ultimate', { board }).outcome).toEqual({ winner: 1 });
});

test('a turn needs a board, and has to agree with it', () => {
  expect(() => newGame('tictactoe', { turn: 2 })).toThrow('only be given with a board');
  expect(() => newGame('tictactoe', { board: 'x../.../...,turn=1', turn: 2 })).toThrow(
    'also given as 2',
  );
});

test("a game of one's own is not set up as the built-in game of its name", () => {
  const games = [defineGame({ name: 'quarto', rules: () => newGame('tictactoe').game.rules })];
  expect(() => newGame('quarto', { games, board: 'x../.../...' })).toThrow(
    'cannot start from a diagram',
  );
});

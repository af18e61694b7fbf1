import { expect, test } from 'vitest';
import { planMatch } from './plan.js';

const SPRT = { elo0: 0, elo1: 10, alpha: 0.05, beta: 0.05 };
const SET_UP = { openings: [['b2'], { board: 'xx./.../...,turn=2', moves: [] }] };
const plan = (game, players, more) => planMatch({ game, players: players.split(' '), ...more });

test('every player gets a name of its own, which is safe to print', () => {
  const { names } = plan('tictactoe', 'easy easy easy easy', { names: ['easy#2', ' ', '\x07'] });
  expect(names).toEqual(['easy#2', 'easy', '\ufffd', 'easy#3']);
});

test.each([
  ['tictactoe', 'random', {}, 'needs at least 2 players, not 1'],
  ['tictactoe', 'random human', {}, '"human" cannot play in the arena'],
  ['tictactoe', 'random mtcs', {}, 'did you mean mcts?'],
  ['quarto', 'random heuristic', {}, 'heuristic plays only k in a row'],
  ['quarto', 'random gomocup:x', {}, 'Gomocup is for k in a row with two seats'],
  ['gomoku', 'random codingame:x', {}, 'CodinGame is for Ultimate'],
  ['mnk:size=5,players=3', 'random random ugi:x', {}, 'UGI is for games with two seats'],
  [
    'tictactoe',
    'random codingame:x',
    SET_UP,
    'codingame:x cannot play opening 2, a set-up position',
  ],
  ['tictactoe', 'random ugi:', {}, 'a command must follow the colon'],
  ['tictactoe', 'random module:nowhere.js', {}, 'there is no file nowhere.js'],
  ['tictactoe', 'random random random', { sprt: SPRT }, 'exactly two players'],
  ['tictactoe', 'random random', { names: ['a', 'b', 'c'] }, 'more names than players'],
  ['tictactoe', 'random random', { games: 0 }, 'the number of games'],
  ['tictactoe', 'random random random', { games: 1e9 }, 'games at most'],
  ['tictactoe', 'random random', { openingMoves: 20 }, 'ask for fewer'],
])('%s with %s and %o is refused', (game, players, more, message) => {
  expect(() => plan(game, players, more)).toThrow(message);
});

test('the user is told what a CodinGame bot will not get', () => {
  const notes = (game, more) => plan(game, 'random codingame:x', more).notes.join('\n');
  expect(notes('ultimate:won=closed,tiebreak=boards')).toBe('');
  expect(notes('ultimate')).toContain('may expect its own rules');
  expect(notes('tictactoe', { openings: [['b2']] })).toContain('start from the empty board');
});

import { newGame, playGame } from '@inarow/engine';
import { after, scriptedPlayer } from '@inarow/engine/testing';
import { describe, expect, test } from 'vitest';
import { brainSpec } from '../../test/bots.js';
import { open } from '../../test/opened.js';

const SWAP2 = 'gomoku:opening=swap2';
const [THREE, FIVE] = ['h8 h9 i8', 'h8 h9 i8 more j8 k8'];

async function openBrain(game, ...words) {
  const brain = await open(brainSpec(...words), { game, name: 'Brain', time: 10, seed: 1 });
  /** The moves that the brain makes before the turn passes. */
  async function turn(moves) {
    const asked = after(game, moves);
    let position = asked;
    while (position.turn === asked.turn) {
      position = position.play(await brain.player.chooseMove({ position }));
    }
    return position.moves.slice(asked.moves.length).join(' ');
  }
  const requests = () => brain.sent().filter((line) => !/^(INFO|START)/.test(line));
  return { ...brain, turn, requests: () => requests().join(' ') };
}

describe('the rule', () => {
  test.each([
    ['freestyle', 0],
    ['standard', 1],
    ['renju', 4],
    ['caro', 9],
  ])('%s is sent as %i before each game', async (rule, code) => {
    const { move, sent } = await openBrain(`gomoku:rule=${rule}`);
    await move('');
    await move('');
    const told = sent().filter((line) => /^(INFO rule|START|RESTART|BEGIN)/.test(line));
    const game = [`INFO rule ${code}`, 'BEGIN'];
    expect(told.slice(-6)).toEqual(['START 15', ...game, 'RESTART', ...game]);
  });

  test('is found to be unknown before any game', async () => {
    await expect(openBrain('gomoku:rule=caro', 'freestyle')).rejects.toThrow('ERROR no rule 9');
  });

  test('makes a forbidden point an illegal move', async () => {
    const { move } = await openBrain('renju');
    await expect(move('b15 a1 c15 c1 d15 e1 a14 g1 a13 i1 a12 k1')).rejects.toThrow(
      /^illegal move: a15 \(sent as 0,0\): .*double four/,
    );
  });
});

test('a brain that knows no BOARD plays whole games as White', async () => {
  const { player, requests } = await openBrain('gomoku', 'turn-only');
  for (let game = 0; game < 2; game++) {
    const players = [scriptedPlayer('a1 b1 c1 d1 e1'), player];
    expect((await playGame({ position: newGame('gomoku'), players })).outcome.winner).toBe(1);
  }
  expect(requests()).toMatch(/^TURN 0,14 TURN 1,14 .* RESTART .*TURN 0,14 /);
});

describe('SWAP2BOARD', () => {
  test.each([
    ['', '', '7,7 7,6  8, 7', 'h8 h9 i8'],
    [THREE, '7,7 7,6 8,7 ', 'SWAP', 'black'],
    [THREE, '7,7 7,6 8,7 ', '9,7', 'white j8'],
    [THREE, '7,7 7,6 8,7 ', '9,7 10,7', 'more j8 k8'],
    [FIVE, '7,7 7,6 8,7 9,7 10,7 ', 'swap', 'black'],
    [FIVE, '7,7 7,6 8,7 9,7 10,7 ', '6,7', 'white g8'],
  ])('after "%s" lists %s, and the answer %s is %s', async (moves, stones, answer, played) => {
    const { turn, requests, notes } = await openBrain(SWAP2, 'plain', answer);
    expect(await turn(moves)).toBe(played);
    expect([requests(), notes]).toEqual([`SWAP2BOARD ${stones}DONE`, []]);
  });

  test.each([
    ['white j8', 'BOARD 7,7,1 7,6,2 8,7,1 9,7,2 DONE'],
    ['black', 'BOARD 7,7,2 7,6,1 8,7,2 DONE'],
  ])('is followed by BOARD when the opponent plays %s, and then by TURN', async (reply, board) => {
    const { turn, requests } = await openBrain(SWAP2, 'plain', '7,7 7,6 8,7');
    await turn('');
    await turn(`${THREE} ${reply}`);
    await turn(`${THREE} ${reply} a15 a1`);
    expect(requests()).toBe(`SWAP2BOARD DONE ${board} TURN 0,14`);
  });

  test.each([
    ['', 'SWAP', 'with 0 stones takes three points, not "SWAP"'],
    [THREE, '1,1 2,2 3,3', 'with 3 stones takes SWAP, one point or two'],
    [FIVE, '1,1 2,2', 'with 5 stones takes SWAP or one point'],
    ['', '7,7 7,7 8,8', 'h8 is taken'],
    [THREE, '1,1 15,0', '15,0 is off the board'],
  ])('after "%s" may not be answered with %s', async (moves, answer, reason) => {
    const { move } = await openBrain(SWAP2, 'plain', answer);
    await expect(move(moves)).rejects.toThrow(new RegExp(`^illegal move: .*${reason}`));
  });

  test('is sent again with owners to a brain that wants them', async () => {
    const { turn, requests, notes } = await openBrain(SWAP2, 'owners', '9,7');
    expect(await turn(THREE)).toBe('white j8');
    expect(requests()).toMatch(/ SWAP2BOARD 7,7,2 7,6,1 8,7,2 DONE$/);
    expect(notes).toEqual([]);
  });
});

describe('the opening is played for a brain', () => {
  test('that does not know SWAP2BOARD, which is asked only once', async () => {
    const { turn, sent, notes } = await openBrain(SWAP2, 'no-swap2');
    for (let game = 0; game < 2; game++) expect((await turn('')).split(' ')).toHaveLength(3);
    expect(await turn(`${THREE} black`)).toBe('a15');
    expect(sent().filter((line) => line === 'SWAP2BOARD')).toHaveLength(1);
    expect(notes).toEqual([expect.stringMatching(/^Brain does not know SWAP2BOARD, so \w+ plays/)]);
  });

  test('that is handed half a turn of swap2', async () => {
    const { turn, requests, notes } = await openBrain(SWAP2);
    expect((await turn('h8')).split(' ')).toHaveLength(2);
    expect([requests(), notes]).toEqual(['', [expect.stringContaining('half made')]]);
  });

  test('under swap, and the brain then plays the colour that it has', async () => {
    const { turn, move, requests, notes } = await openBrain('gomoku:opening=swap');
    expect(await move(THREE)).toMatch(/^(black|white)$/);
    expect(notes).toEqual([expect.stringContaining('cannot be told of the swap opening')]);
    expect(await turn(`${THREE} white`)).toBe('a15');
    expect(requests()).toBe('BOARD 7,7,2 7,6,1 8,7,2 DONE');
  });

  test.each(['pro', 'longpro'])('under %s, but only where it binds', async (opening) => {
    const { turn, requests } = await openBrain(`gomoku:opening=${opening}`);
    expect(await turn('')).toBe('h8');
    expect(await turn('h8 h9')).not.toMatch(/^[f-j]([6-9]|10)$/);
    expect(requests()).toBe('');
    expect(await turn('h8')).toBe('a15');
    expect(requests()).toBe('TURN 7,7');
  });

  test('and not at all, nor told of, if the game starts beyond it', async () => {
    const { turn, notes } = await openBrain('gomoku:opening=pro');
    expect([await turn('h8 h9 h12'), notes]).toEqual(['a15', []]);
  });
});

import { after } from '@inarow/engine/testing';
import { describe, expect, test } from 'vitest';
import { verdictOfMove, verdictOfPosition } from '../../../test/plain-minimax.js';
import { randomGame } from '../../../test/positions.js';
import { QUARTOS, quietPosition } from '../../../test/quarto.js';
import { analyse } from '../../analyse.js';

const verdictIn = ({ value, winIn, lossIn }) => ({ value, winIn, lossIn });
const solve = (position, options) => analyse({ position, time: Infinity, seed: 1, ...options });

/** The verdict that a line bears out, for the seat to move. */
function verdictOfLine(position, line) {
  const turns = { 1: 0, 2: 0 };
  let [at, last] = [position, null];
  for (const move of line) {
    if (at.turn !== last) turns[at.turn]++;
    [at, last] = [at.play(move), at.turn];
  }
  const { winner } = at.outcome;
  if (winner === null) return { value: 'draw' };
  return winner === position.turn
    ? { value: 'win', winIn: turns[winner] }
    : { value: 'loss', lossIn: turns[winner] };
}

describe.each(QUARTOS)('in %s', (spec) => {
  test('values and lengths are those of plain minimax, also with lines left uncalled', async () => {
    const positions = [
      ...Array.from({ length: 30 }, (_, seed) => randomGame(spec, seed).slice(24)).flat(),
      ...Array.from({ length: 10 }, (_, seed) => quietPosition(spec, 4, seed)),
    ];
    for (const position of positions) {
      const analysis = await solve(position);
      expect(verdictIn(analysis)).toEqual(verdictOfPosition(position));
      expect(analysis.moves).toHaveLength(position.legalMoves.length);
      for (const rated of analysis.moves) {
        expect(verdictIn(rated)).toEqual(verdictOfMove(position, rated.move));
        expect(verdictOfLine(position, rated.line)).toEqual(verdictIn(rated));
      }
    }
  });

  test('fewer lines or nodes tell less, and nothing else', async () => {
    for (let seed = 0; seed < 24; seed++) {
      const position = quietPosition(spec, 6 + (seed % 4), seed, { giving: seed % 3 === 0 });
      const whole = await solve(position);
      const truthOf = (move) => verdictIn(whole.moves.find((rated) => rated.move === move));
      for (const rated of whole.moves) {
        expect(verdictOfLine(position, rated.line)).toEqual(verdictIn(rated));
      }
      for (const lines of [1, 3]) {
        const { moves, ...verdict } = await solve(position, { lines });
        expect(verdictIn(verdict)).toEqual(verdictIn(whole));
        expect(moves.map(verdictIn)).toEqual(whole.moves.slice(0, lines).map(verdictIn));
      }
      for (const nodes of [1, 300, 3000]) {
        const { moves, value } = await solve(position, { nodes });
        expect([null, whole.value]).toContain(value);
        expect(moves).toHaveLength(position.legalMoves.length);
        for (const rated of moves) {
          const stated = Object.entries(verdictIn(rated)).filter(([, fact]) => fact);
          expect(truthOf(rated.move)).toMatchObject(Object.fromEntries(stated));
          expect(() => rated.line.reduce((at, move) => at.play(move), position)).not.toThrow();
        }
      }
    }
  });
});

test('a small budget finds every short loss long before the position can be solved', async () => {
  const { value, moves } = await solve(after('quarto', '0 0 1 1 2 2'), { nodes: 2000 });
  expect(value).toBeNull();
  expect(moves.filter(({ lossIn }) => lossIn === 1)).toHaveLength(9);
  expect(moves.slice(0, 4).map(({ chance }) => chance)).toEqual([0.5, 0.5, 0.5, 0.5]);
});

test('an uncalled line is called first, and a gift lets the opponent call it', async () => {
  const { moves } = await solve(after('quarto:call=manual', '0 0 1 1 2 2 3 3'));
  expect(moves[0]).toMatchObject({ move: 'quarto', winIn: 1, line: ['quarto'] });
  expect(moves[1]).toMatchObject({ lossIn: 1, line: [moves[1].move, 'quarto'] });
});

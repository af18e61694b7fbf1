import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { perft } from '../src/index.js';
import { historyOf } from '../src/internal.js';
import { after } from '../src/testing.js';

const rows = (name) =>
  readFileSync(new URL(`vectors/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('perft agrees with an independent implementation', () => {
  test.each(rows('perft'))('%# $game', ({ game, moves, counts }) => {
    const position = after(game, moves);
    expect(counts.map((_, depth) => perft(position, depth + 1))).toEqual(counts);
  });
});

describe('whole games agree with an independent implementation', () => {
  test.each(rows('games'))('%# $game', ({ game, moves, status, winner, branching }) => {
    const end = after(game, moves);
    expect(end.moves.join(' ')).toBe(moves);
    expect(end.outcome).toEqual(status === 'playing' ? null : { winner });
    const before = historyOf(end).slice(0, -1);
    expect(before.map(({ legalMoves }) => legalMoves.length)).toEqual(branching);
  });
});

describe('forbidden points agree with an independent implementation', () => {
  test.each(rows('renju'))('%#', ({ game, moves, forbidden, falseThrees }) => {
    const { details, legalMoves, board } = after(game, moves);
    const found = details.forbidden.map(({ square, reason }) => [square, reason]);
    expect(Object.fromEntries(found)).toEqual(forbidden);
    expect(legalMoves).toEqual(expect.arrayContaining(falseThrees));
    expect(legalMoves).toHaveLength(board.flat().filter((cell) => !cell).length - found.length);
  });
});

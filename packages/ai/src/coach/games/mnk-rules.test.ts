import { after } from '@inarow/engine/testing';
import { expect, test } from 'vitest';
import { NAMES } from '../../../test/coach/grammar.js';
import { checkHint } from '../../../test/coach/hints.js';
import { checkReason } from '../../../test/coach/reasons.js';
import { explain } from '../explain.js';
import { effectOf, hintFrom } from '../hint-words.js';
import { hint } from '../hint.js';
import { answerPuzzle } from '../puzzles/answer.js';
import { review } from '../review/review.js';
import { threatsOf } from '../threats.js';

/** After Black's h10, h8 is a double three, and White's three on the diagonal points at it. */
const NEAR_TRAP = 'f8 j6 g8 k5 h9 l4 m3 a1';
const TRAP = 'win at h8, where Black may not play because it makes a double three';

async function trueHint(position) {
  const given = await hint({ position, nodes: 1 });
  checkHint(position, hintFrom(position, { move: given.move, value: null }, NAMES));
  return given;
}

test('White is shown the four that Black may not block', async () => {
  expect(await trueHint(after('renju', `${NEAR_TRAP} h10`))).toEqual({
    idea: 'White can force a win in 2 turns. White can make a four that Black could block only on a forbidden point.',
    move: 'i7',
    advice: `Play i7: it threatens to ${TRAP}.`,
    highlights: [{ move: 'h8', role: 'target', text: 'a forbidden point' }],
  });
});

test('Black is told why the four cannot be blocked', async () => {
  const { idea, advice } = await trueHint(after('renju', `${NEAR_TRAP} h10 i7`));
  expect(idea).toContain(`White threatens to ${TRAP}.`);
  expect(advice).toContain('The game is still lost: White can win at once.');
});

test('Black is warned of the trap in time', () => {
  const position = after('renju', 'f8 j6 g8 k5 h9 a3 m3 a1 h10 l4');
  const given = hintFrom(position, { move: 'i7', value: null }, NAMES);
  expect(given.advice).toBe('Play i7: it stops O from winning on the forbidden point h8.');
  expect(checkHint(position, given)).toBe(true);
});

test('a move that forbids its own block is explained', () => {
  const mistake = {
    position: after('renju', NEAR_TRAP),
    move: 'h10',
    refutation: ['i7', 'o1', 'h8'],
    betterLine: ['h8'],
    before: { value: null },
    after: { value: 'loss' },
  };
  expect(explain(mistake).why).toBe(
    `h10 walks into a trap: after i7, White threatens to ${TRAP}; h8 was stronger.`,
  );
  expect(checkReason(explain(mistake, NAMES).why, mistake)).toBe(true);
});

test.each([
  ['renju', true],
  ['gomoku:rule=standard', false],
])('in a puzzle of %s, that four is right: %s', async (game, isRight) => {
  const position = after(game, `${NEAR_TRAP} h10`);
  expect(await answerPuzzle({ position, turns: 2, move: 'i7' })).toMatchObject({ isRight });
});

test('under caro, a mark beyond the gap blocks, and a four that it stops is no fork', () => {
  const three = 'e8 c8 f8 a1 g8 o1';
  expect(effectOf(after('gomoku', three), 'h8')).toBe('threatens to win at both d8 and i8');
  expect(effectOf(after('gomoku:rule=caro', three), 'h8')).toBe('threatens to win at d8');
  const walled = after('gomoku:rule=caro', 'e8 d8 f8 a1 g8 o1 h8');
  expect(effectOf(walled, 'j8')).toBe("blocks X's line in row 8");
});

test('a square that would make six is marked only where six win', () => {
  const moves = 'e8 a1 f8 o1 g8 a15 i8 o15 j8';
  expect(threatsOf(after('gomoku', moves))).toEqual([{ move: 'h8', seat: 1, kind: 'wins' }]);
  expect(threatsOf(after('gomoku:rule=standard', moves))).toEqual([]);
});

test('after a swap, a threat belongs to the seat that took its colour', () => {
  const position = after('gomoku:opening=swap', 'a8 a1 b8 black o1 c8 o15 d8');
  expect(threatsOf(position)).toEqual([{ move: 'e8', seat: 2, kind: 'wins' }]);
  expect(effectOf(position, 'e8')).toBe("blocks Black's line in row 8");
});

test('a review blames a lopsided proposal on its last stone, and the wrong colour on its chooser', async () => {
  const position = after('gomoku:opening=swap', 'h8 a1 i8 white');
  const { moves } = await review({ position, nodes: 20_000 });
  expect(moves.map(({ why }) => why)).toEqual([
    null,
    null,
    expect.stringContaining('Seat 2'),
    expect.stringContaining('Seat 1'),
  ]);
  expect(moves[3].better).toBe('black');
});

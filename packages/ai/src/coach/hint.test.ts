import { newGame, seededRandom } from '@inarow/engine';
import { historyOf, pick } from '@inarow/engine/internal';
import { describe, expect, test } from 'vitest';
import { isFatal, threatSquares } from '../../test/coach/board-facts.js';
import { holdsOutLongest } from '../../test/coach/effects.js';
import { NAMES, seatsIn } from '../../test/coach/grammar.js';
import { checkHint, isLost } from '../../test/coach/hints.js';
import { checkReason } from '../../test/coach/reasons.js';
import { wrongMarks } from '../../test/coach/threat-marks.js';
import { analyse } from '../analyse.js';
import { createBot } from '../create-bot.js';
import { explain, explainUnspoilt } from './explain.js';
import { hintFrom } from './hint-words.js';
import { hint } from './hint.js';
import { threatsOf } from './threats.js';

const LOST = /^The game is lost for /;
const STILL_LOST = /\. The game is still lost/;
/** More can be asked for, to hunt for a false sentence. */
const SEEDS = Number(process.env.COACH_SEEDS ?? 3);

const hintIn = (position, nodes = 3000) => hint({ position, nodes, names: NAMES });

/** Every position of tic-tac-toe that can be reached and is not over. */
function allOfTicTacToe() {
  const found = new Map([['', newGame('tictactoe')]]);
  for (const position of found.values()) {
    for (const next of position.legalMoves.map((move) => position.play(move))) {
      if (!next.outcome) found.set(next.board.join(), next);
    }
  }
  return [...found.values()];
}

const scores = new Map();

/** Minimax for tic-tac-toe. A win scores more the sooner it comes, and a loss the opposite. */
function scoreOf(position) {
  const board = position.board.join();
  if (!scores.has(board)) {
    scores.set(board, Math.max(...position.legalMoves.map((move) => scoreAfter(position, move))));
  }
  return scores.get(board);
}

function scoreAfter(position, move) {
  const next = position.play(move);
  if (!next.outcome) return 0 - scoreOf(next);
  return next.outcome.winner ? position.legalMoves.length : 0;
}

/** One position for each set of those that are rotations or reflections of each other. */
function upToSymmetry(positions) {
  const transposed = (rows) => rows.map((_, column) => rows.map((row) => row[column]));
  function keyOf({ board }) {
    const images = [board];
    for (let step = 0; step < 7; step++) {
      images.push(step % 2 ? transposed(images[step]) : images[step].toReversed());
    }
    return images.map(String).sort()[0];
  }
  return [...new Map(positions.map((position) => [keyOf(position), position])).values()];
}

/** In a lost game of k in a row, the move must take a square on which another seat would win. */
function expectBlock(position, move) {
  const rivals = seatsIn(position).filter((seat) => seat !== position.turn);
  const threats = rivals.flatMap((seat) => threatSquares(position, seat));
  if (threats.length > 0) expect(threats, `${position.moves}`).toContain(move);
}

describe('in every position of tic-tac-toe', () => {
  const positions = allOfTicTacToe();
  const distinct = upToSymmetry(positions);

  test('a hint is true, plays as minimax does, and says so if the game is lost', async () => {
    let lost = 0;
    for (const position of positions) {
      const given = await hintIn(position);
      const score = scoreOf(position);
      checkHint(position, given);
      expect(scoreAfter(position, given.move), `${position.moves}`).toBe(score);
      const isOver = score < 0;
      expect([LOST.test(given.idea), STILL_LOST.test(given.advice)]).toEqual([isOver, isOver]);
      if (isOver) expectBlock(position, given.move);
      lost += Number(isOver);
    }
    expect([positions.length, lost]).toEqual([4520, 632]);
  });

  test('up to symmetry, the words for any move are true when no result is known', () => {
    const isTrue = (position) => (move) =>
      checkHint(position, hintFrom(position, { move, value: null }, NAMES));
    expect(distinct.every((position) => position.legalMoves.every(isTrue(position)))).toBe(true);
  });

  test('the threat marks are true', () => {
    expect(positions.flatMap((position) => wrongMarks(position, threatsOf(position)))).toEqual([]);
  });

  test('up to symmetry, the reason for each move that changes the result is true', async () => {
    expect(distinct).toHaveLength(627);
    for (const position of distinct) {
      const [best, ...others] = (await analyse({ position, nodes: 10_000, seed: 1 })).moves;
      for (const played of others.filter(({ value }) => value !== best.value)) {
        const [move, ...refutation] = played.line;
        const verdicts = { before: best, after: played };
        const mistake = { position, move, refutation, betterLine: best.line, ...verdicts };
        for (const sentence of [explain(mistake, NAMES).why, explainUnspoilt(mistake, NAMES)]) {
          expect(checkReason(sentence, { ...mistake, better: best.move })).toBe(true);
        }
      }
    }
  });
});

/** A game that mixes sensible moves with careless ones, so that it is often decided early. */
async function carelessGame(spec, seed) {
  const random = seededRandom(seed);
  const bots = ['easy', 'easy', 'medium', 'simple'].map((level) => createBot(level, { seed }));
  let position = newGame(spec);
  while (!position.outcome) {
    position = position.play(await pick(random, bots).chooseMove({ position }));
  }
  return historyOf(position).slice(0, -1);
}

test.each([
  'gomoku',
  'mnk:size=5,k=4',
  'renju:size=9,opening=swap',
  'gomoku:size=9,rule=caro',
  'mnk:size=5,k=3,players=3',
  'ultimate',
  'ultimate:won=closed',
  'ultimate:won=closed,tiebreak=boards',
  'quarto',
  'quarto:blocks=on',
  'quarto:call=manual',
])('late in %s, hints and marks are true, and a lost game is called lost', async (spec) => {
  const seen = { lost: 0, won: 0, open: 0 };
  for (let seed = 1; seed <= SEEDS || Math.min(...Object.values(seen)) < 2; seed++) {
    for (const position of (await carelessGame(spec, seed)).slice(-5)) {
      const given = await hintIn(position);
      checkHint(position, given);
      checkHint(position, hintFrom(position, { move: given.move, value: null }, NAMES));
      expect(wrongMarks(position, threatsOf(position))).toEqual([]);
      const saysLost = LOST.test(given.idea);
      expect(STILL_LOST.test(given.advice)).toBe(saysLost);
      if (isLost(position, 1) || isLost(position, 2)) {
        expect(saysLost, `${position.moves}`).toBe(true);
        expect(holdsOutLongest(position, given.move)).not.toBe(false);
      }
      if (position.game.name === 'mnk' && isFatal(position.play(given.move))) {
        expectBlock(position, given.move);
      }
      seen[saysLost ? 'lost' : /^. can (force a )?win/.test(given.idea) ? 'won' : 'open']++;
    }
  }
});

test.each([
  ['tictactoe', 'a3 b3 c3 b1 b2', /a1|c1/],
  ['tictactoe', 'a3 b3 c3 a2 a1 b2', /b1|c2/],
  ['gomoku', 'h8 g7 i8 g6 j8 g5 k8', /g8|l8/],
])(
  'in %s after %s, the least search sees the loss and still blocks',
  async (game, moves, block) => {
    expect(await hintIn(newGame(game, { moves }), 1)).toMatchObject({
      idea: expect.stringMatching(/^The game is lost for . against best play.* threatens to win /),
      move: expect.stringMatching(block),
      advice: expect.stringMatching(/: it blocks .* The game is still lost: . can win at once\.$/),
    });
  },
);

test('the reasons that a hint gives cover all the pieces that it counts', () => {
  const moves = 'SBQH c2 SWCD a4 SBCH c4 TWCD d2 TBCH b1 SBQD c3 TWQD d4 TWCH b3';
  const position = newGame('quarto', { moves });
  const move = position.legalMoves.find((piece) => !isFatal(position.play(piece)));
  const given = hintFrom(position, { move, value: null }, NAMES);
  expect(given.idea).toBe(
    '7 of the 8 pieces would let O win at once: any short or black piece completes four in column c.',
  );
  expect(checkHint(position, given)).toBe(true);
});

test('a hint names a second line when one does not account for every losing piece', () => {
  const position = newGame('quarto', { moves: 'TWCH a1 TBCD b1 TWQD c1 SBCH a3 SBQD b3 TBQH c3' });
  const given = hintFrom(position, { move: 'SWCH', value: null }, NAMES);
  expect(given.idea).toMatch(/any tall piece completes four in the bottom row/);
  expect(given.idea).toMatch(/any black piece completes four in row 3/);
  expect(checkHint(position, given)).toBe(true);
});

test('the checker catches a fork stopped too late, and a reason that names the wrong pieces', () => {
  const forked = newGame('tictactoe', { moves: 'a3 b3 c3 b1 b2' });
  const advice = 'Play c2: it stops X from making two threats at once with c2.';
  expect(() => checkHint(forked, { idea: 'Look at row 2.', move: 'c2', advice })).toThrow('false');
  const position = newGame('quarto', { moves: 'TWCH a1 TBCD b2 TWQD c3' });
  const given = hintFrom(position, { move: 'SWCH', value: null }, NAMES);
  const idea = given.idea.replace('any tall', 'any short');
  expect(() => checkHint(position, { ...given, idea })).toThrow('false');
});

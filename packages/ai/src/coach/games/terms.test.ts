import { newGame, seededRandom } from '@inarow/engine';
import { expect, test } from 'vitest';
import { NAMES } from '../../../test/coach/grammar.js';
import { checkHint } from '../../../test/coach/hints.js';
import { checkReason } from '../../../test/coach/reasons.js';
import { randomGame } from '../../../test/positions.js';
import { explain } from '../explain.js';
import { hintFrom } from '../hint-words.js';

/** `played` and `better` are lines, and `values` what is proven of the better move and of the other. */
function mistakeOf({ game, moves, played, better, values = [null, null] }) {
  const [move, ...refutation] = played.split(' ');
  const [before, after] = values.map((value) => ({ value }));
  const position = newGame(game, { moves });
  return { position, move, refutation, betterLine: better.split(' '), before, after };
}

const FREE_MOVE = {
  game: 'ultimate:won=closed',
  moves: 'h2 d4 b2 f6 h8 e5 i7 g2',
  played: 'b5 g1',
  better: 'a4 b3',
};
const UNSAFE_SQUARES = {
  game: 'ultimate',
  moves: 'g6 b8 e6 e8 f6 h8 d6 b9 f9 i9 g7 c1 g1 c2 h5 e4 d3 b7 e2 d5 c5 i4 h2 d4 c3 g8 c6 i8',
  played: 'h6 e7',
  better: 'i6 g9',
};
const NO_SAFE_MOVE = {
  game: 'ultimate',
  moves:
    'h2 f5 h4 e2 d5 b5 d4 b1 e1 f3 g9 c9 i7 g3 a8 c6 h8 d6 b7 d1 a1 c2 g4 a2 a4 b2 e4 f2 h5 e5 f4 i3 i9 i8 i6 h7 e3 f7 h1 d2 b4 d3 b8 f6 g7 c3 g8 c5 i5 g6',
  played: 'b9 e7 f1 h3',
  better: 'c8 h6 e7 f1 h3',
  values: ['win', 'loss'],
};
const WRONG_END = {
  game: 'gomoku',
  moves: 'i9 j8 k9 j9 j10 l8 h8',
  played: 'g7 k11 l12',
  better: 'k11 i11',
};
const SPENT_FOUR = {
  game: 'gomoku',
  moves: 'e5 f6 e6 e4 f5 g4 g5 d5',
  played: 'h5 i5 f4',
  better: 'f4 f3',
};
const BY_THREES = {
  game: 'gomoku',
  moves: 'h9 f7 g10 f11 f9 h11 g9 i9 g11 g12',
  played: 'a1',
  better: 'e10 g8 f10 h10 e9 d9 h12 d8 i13',
  values: ['win', null],
};
const BY_FOURS = {
  game: 'gomoku',
  moves:
    'j10 j11 k10 i10 k12 k11 l11 j9 m10 j13 n9 o8 l10 n10 l12 l13 l8 l9 k9 i11 m7 n6 h11 j12 k13 j14 j15 i13 i9',
  played: 'a1',
  better: 'h14 g15 i14 i12 g14 k14 f14',
  values: ['win', null],
};
const SAFE_PIECES = {
  game: 'quarto',
  moves: 'SBQD b1 SBQH a1 SWQH b2 SWQD c1 TBCH a3 TWCD',
  played: 'd3 TWCH d2 TBCD a4 SWCH d1',
  better: 'd1 TWQH',
  values: ['draw', 'loss'],
};

test.each([
  [
    FREE_MOVE,
    'free-move',
    'b5 gives O a free move, as the centre board is already won; a4 sends O to the bottom-left board instead.',
  ],
  [
    UNSAFE_SQUARES,
    'key-board',
    'h6 lets O play e7, which threatens the top board and the game, so X cannot safely play the five squares that lead there; i6 sends O to the top-right board instead.',
  ],
  [
    NO_SAFE_MOVE,
    'safe-moves',
    'b9 sends O to the top board, where e7 leaves X no safe move, as each lets O complete a line with the bottom-right board; c8 would have forced a win.',
  ],
  [
    WRONG_END,
    'defence',
    "g7 blocks the wrong end of X's open three on the diagonal from h8 to j10, and X's k11 makes a four; k11 blocks the other end.",
  ],
  [
    SPENT_FOUR,
    'fours',
    "h5 spends a four for nothing, as O blocks at i5 and the attack stops; f4 keeps it for later, and gets in the way of O's two marks in row 4.",
  ],
  [
    BY_THREES,
    'threes',
    'e10 prepares a win by threes: f10 forces a reply, then e9 makes a four and an open three; a1 is weaker.',
  ],
  [
    { ...BY_THREES, played: 'f10' },
    'threes',
    'e10 prepares a win by threes: f10 forces a reply, then e9 makes a four and an open three; f10 belongs later in that attack.',
  ],
  [
    { game: 'gomoku', moves: 'h8 k11 i8 k10 j8', played: 'g8', better: 'k8' },
    'defence',
    "g8 blocks the wrong end of X's open three in row 8; k8 blocks the other end, and builds on O's two marks in column k.",
  ],
  [
    BY_FOURS,
    'fours',
    'h14 wins by fours: h14 forces a reply, then i14 makes a four and an open three; a1 makes no threat.',
  ],
  [
    SAFE_PIECES,
    'safe-pieces',
    'd3 loses the race for safe pieces: in best play X has 2, then none, as any short or square piece wins; d1 leaves 10 safe pieces, and keeps the draw.',
  ],
])('the words, case %#', (example, motif, why) => {
  const mistake = mistakeOf(example);
  expect(explain(mistake, NAMES)).toMatchObject({ why, motif });
  expect(checkReason(why, mistake)).toBe(true);
});

test.each([
  [UNSAFE_SQUARES, { safe: 'i6', threat: 'e7', target: 'e9', unsafe: 'h9 b6 b3 e3 h3' }],
  [WRONG_END, { safe: 'k11', line: 'j10 i9 h8' }],
  [SAFE_PIECES, { safe: 'd1 TWCH TBCD', line: 'a1 b1 c1' }],
])('the highlights, case %#', (example, expected) => {
  const drawn = {};
  for (const { move, role } of explain(mistakeOf(example)).highlights) {
    drawn[role] = drawn[role] ? `${drawn[role]} ${move}` : move;
  }
  expect(drawn).toEqual(expected);
});

test.each([
  [FREE_MOVE, 'is already won', 'is full'],
  [UNSAFE_SQUARES, 'five', 'six'],
  [NO_SAFE_MOVE, 'bottom-right', 'top'],
  [WRONG_END, 'the other end', 'in the gap'],
  [SPENT_FOUR, 'a four', 'a three'],
  [BY_THREES, 'a four and an open three', 'two fours'],
  [BY_FOURS, 'h14 forces', 'g14 forces'],
  [SAFE_PIECES, 'has 2', 'has 3'],
  [SAFE_PIECES, 'short or square', 'short'],
])('the checker catches a false word, case %#', (example, word, wrong) => {
  const mistake = mistakeOf(example);
  const why = explain(mistake, NAMES).why.replace(word, wrong);
  expect(() => checkReason(why, mistake)).toThrow('is false');
});

test('a hint speaks of a win by fours, and draws its stones without the move', () => {
  const { position, betterLine } = mistakeOf(BY_FOURS);
  const given = hintFrom(position, { move: 'h14', value: 'win', line: betterLine }, NAMES);
  expect(given.idea).toBe(
    'O can force a win. Look for a win by fours: each leaves only one reply.',
  );
  expect(given.highlights.map(({ move }) => position.at(move))).toEqual(Array(6).fill(2));
});

test('a quiet hint in Ultimate speaks of boards', () => {
  const ideaOf = (moves, move) =>
    hintFrom(newGame('ultimate', { moves }), { move, value: null }).idea;
  expect(ideaOf('', 'e5')).toBe('Use the free move in the centre board.');
  expect(ideaOf('e5', 'd4')).toBe('Send X to a corner board.');
  expect(ideaOf('e4', 'e2')).toBe('Look at the board that each move sends X to.');
});

/** Terms that games between bots seldom call for. */
const RARE_TERMS = [
  /where every move gives . a free move/,
  /gives . a free move; \w+ misses that/,
  /spends a free move on .* no longer matters/,
  /waste a move in the \S+ board, which no longer matters/,
  /only moves that give away/,
];

test("Ultimate's words are true of any two moves, and all its terms come up", () => {
  const random = seededRandom(1);
  const said = [];
  const isComplete = () => RARE_TERMS.every((term) => said.some((why) => term.test(why)));
  for (let seed = 1; seed <= 4 || (seed <= 60 && !isComplete()); seed++) {
    const game = seed % 4 === 0 ? 'ultimate' : 'ultimate:won=closed';
    for (const position of randomGame(game, seed).slice(25, -1)) {
      const [played, better] = [1, 2].map(() => {
        const next = position.play(position.randomMove(random));
        return [next.lastMove, ...(next.outcome ? [] : [next.randomMove(random)])];
      });
      if (played[0] === better[0]) continue;
      const [move, ...refutation] = played;
      const unproven = { before: { value: null }, after: { value: null } };
      const mistake = { position, move, refutation, betterLine: better, ...unproven };
      said.push(explain(mistake, NAMES).why);
      checkReason(said.at(-1), mistake);
      checkHint(position, hintFrom(position, { move, value: null }, NAMES));
    }
  }
  expect(RARE_TERMS.filter((term) => !said.some((why) => term.test(why)))).toEqual([]);
});

import { newGame, seededRandom } from '@inarow/engine';
import { historyOf, pick } from '@inarow/engine/internal';
import { describe, expect, test } from 'vitest';
import { after } from '../../test/coach/board-facts.js';
import { NAMES } from '../../test/coach/grammar.js';
import { checkHint } from '../../test/coach/hints.js';
import { checkReason } from '../../test/coach/reasons.js';
import { start } from '../../test/positions.js';
import { createBot } from '../create-bot.js';
import { explain, explainUnspoilt } from './explain.js';
import { hintFrom } from './hint-words.js';
import { hint } from './hint.js';
import { motifsOf } from './motifs.js';
import { review } from './review/review.js';

const GAMES = [
  'tictactoe',
  'mnk:size=4x3,k=3',
  'mnk:size=6,k=4',
  'mnk:size=8x7,k=5',
  'gomoku:size=11',
  'mnk:size=6,k=4,rule=standard,opening=swap2',
  'mnk:size=8x7,k=5,rule=renju,opening=swap',
  'mnk:size=8x7,k=5,rule=caro,opening=pro',
  'mnk:size=5,k=3,players=3',
  'mnk:size=6,k=4,players=4',
  'ultimate',
  'ultimate:won=closed',
  'ultimate:won=closed,tiebreak=boards',
  'quarto',
  'quarto:blocks=on',
  'quarto:call=manual',
  'pebbles',
];
/** More can be asked for, to hunt for a false sentence. */
const SEEDS = Number(process.env.COACH_SEEDS ?? 2);

/** A beginner's game: mostly sensible, and now and then not. */
async function beginnersGame(spec, seed) {
  const random = seededRandom(seed);
  const bots = ['easy', 'easy', 'medium', 'random'].map((level) => createBot(level, { seed }));
  let position = start(spec);
  while (!position.outcome)
    position = position.play(await pick(random, bots).chooseMove({ position }));
  return position;
}

/** Each highlight is a square or a piece of its own, with words. */
function expectDrawable({ game }, highlights) {
  const squares = game.squares.flat().map(({ name }) => name);
  const places = highlights.map(({ move }) => move);
  expect(places.filter((move) => !squares.includes(move) && !/^[A-Z]{4}$/.test(move))).toEqual([]);
  expect(new Set(places).size).toBe(places.length);
  expect(highlights.filter(({ text }) => !/\w/.test(text) || /undefined/.test(text))).toEqual([]);
}

describe.each(GAMES)('%s', (spec) => {
  test('all that a review says is true', async () => {
    let told = 0;
    for (let seed = 1; seed <= SEEDS || told === 0; seed++) {
      const end = await beginnersGame(spec, seed);
      const positions = historyOf(end);
      const { moves } = await review({ position: end, nodes: 1500, names: NAMES });
      for (const judged of moves.filter(({ why }) => why)) {
        const scene = { ...judged, position: positions[judged.index] };
        expect(checkReason(judged.why, scene)).toBe(true);
        expect(after(scene.position, judged.betterLine).moves).toContain(judged.better);
        expect(after(scene.position, [judged.move, ...judged.refutation])).toBeDefined();
        expect(judged.why.length).toBeLessThan(200);
        expect(motifsOf(end.game)).toContain(judged.motif);
        expectDrawable(scene.position, judged.highlights);
        const best = { ...judged.before, move: judged.better, line: judged.betterLine };
        if (best.value === 'win') {
          const given = hintFrom(scene.position, best, NAMES);
          expect(checkHint(scene.position, given, best.line.slice(1))).toBe(true);
        }
        const unspoilt = explainUnspoilt(scene, NAMES);
        expect(checkReason(unspoilt, scene)).toBe(true);
        expect(unspoilt).not.toMatch(/would have|was stronger|best square/);
        told++;
      }
    }
  });

  test('all that a hint says is true, and its idea does not give the move', async () => {
    for (let seed = 1; seed <= SEEDS; seed++) {
      const positions = historyOf(await beginnersGame(spec, seed)).slice(0, -1);
      for (const position of positions.filter((_, at) => at % 3 === seed % 3)) {
        const given = await hint({ position, nodes: 1000, names: NAMES });
        expect(checkHint(position, given)).toBe(true);
        expect(given.idea.replace(/from \w+ to \w+/, '').split(/\W/)).not.toContain(given.move);
        expectDrawable(position, given.highlights);
        expect(given.highlights.map(({ move }) => move)).not.toEqual([given.move]);
      }
    }
  });
});

const NOTHING_PROVEN = { before: { value: null }, after: { value: null } };
const LOST = { before: { value: null }, after: { value: 'loss' } };

/** `played` and `better` are lines. */
function sentenceFor(game, moves, played, better, verdicts = NOTHING_PROVEN) {
  const [move, ...refutation] = played.split(' ');
  const betterLine = better.split(' ');
  const mistake = { position: newGame(game, { moves }), move, refutation, betterLine, ...verdicts };
  const sentence = explain(mistake, NAMES).why;
  checkReason(sentence, { ...mistake, better: betterLine[0] });
  return sentence;
}

test.each([
  [
    'a missed win',
    ['tictactoe', 'a3 a1 b3 b1', 'b2', 'c3'],
    'c3 would have won at once, with three in the top row.',
  ],
  [
    'an unblocked line',
    ['tictactoe', 'a3 b2 b3', 'a1 c3', 'c3', LOST],
    "a1 leaves X's line in the top row unblocked, so X can win at c3; c3 blocks X's line in the top row.",
  ],
  [
    'a fork',
    ['tictactoe', 'a1 b2 c3', 'a3 c1', 'a2', LOST],
    "a3 allows a fork: X's c1 threatens to win at both b1 and c2, and only one can be blocked; a2 was stronger.",
  ],
  [
    'an open three',
    ['gomoku', 'h8 a1 i8 a3 j8', 'o1 g8', 'g8', LOST],
    "o1 does not stop X's open three in row 8: g8 threatens to win at both f8 and k8, and only one can be blocked; g8 stops X's open three in row 8.",
  ],
  [
    'an open three allowed',
    ['gomoku', 'h8 a1 i8 a3 h9', 'o1 j8 g8 h10', 'j8 a5'],
    "o1 leaves the initiative to X, whose j8 makes an open three in row 8; j8 takes that square first, and gets in the way of X's two marks in row 8.",
  ],
  [
    'threat after threat',
    ['gomoku', 'h8 a1 i8 a3 h9', 'o1 j8 g8 h10', 'o15 a15'],
    'o1 lets X make one threat after another: j8 g8 h10; o15 was stronger.',
  ],
  [
    'the edge',
    ['gomoku', '', 'a1 h8', 'h8'],
    'a1 lies on only 3 possible lines for X; h8 lies on 20.',
  ],
  [
    'a board given away',
    ['ultimate', 'd6 b8 f4 h2 e6', 'e8 f6', 'd9'],
    "e8 sends X to the centre board, where f6 wins it (it is on four of X's open lines); d9 sends X to the top-left board, where no move wins a board.",
  ],
  [
    'a piece that wins',
    ['quarto', 'TWCH a1 TBCD b2 TWQD c3', 'TBQH d4', 'SWCH', LOST],
    'TBQH completes four tall pieces on the diagonal from a1 to d4 when X places it on d4; SWCH completes no line, wherever X places it.',
  ],
  [
    'a board on fewer lines',
    ['ultimate', '', 'h5 e5', 'e5'],
    'h5 plays in the right board, with two lines of boards through it open to X; e5 plays in the centre board, with four.',
  ],
  [
    'a square that both want',
    ['ultimate', 'e2', 'e5 d4', 'd4'],
    'e5 sends X to the centre board, where d4 is the best square for both; d4 takes that square first.',
  ],
  [
    'a fork that the better move forestalls',
    ['gomoku', 'h8 a1 i8 a3 j9 a5 j10', 'o1 j8', 'k8', LOST],
    "o1 allows a fork: X's j8 makes two open threes; k8 breaks up that attack, and gets in the way of X's two marks in row 8.",
  ],
  [
    'no simple reason',
    ['ultimate', 'e5', 'd4 a1', 'f4'],
    'f4 was stronger; after d4, the expected play is a1.',
  ],
])('the words for %s', (_, mistake, sentence) => {
  expect(sentenceFor(...mistake)).toBe(sentence);
});

test('a hint gives the idea, and then the move', () => {
  expect(
    hintFrom(newGame('tictactoe', { moves: 'b2 a3 b1 b3' }), { move: 'c3', value: null }),
  ).toEqual({
    idea: 'O threatens to win in the top row.',
    move: 'c3',
    advice: "Play c3: it blocks O's line in the top row.",
    highlights: ['a3', 'b3'].map((move) => ({ move, role: 'line', text: "O's marks" })),
  });
});

test('a false sentence, or one in unknown words, is caught', () => {
  const scene = { position: newGame('tictactoe', { moves: 'a3 b2 b3' }), move: 'a1' };
  expect(() =>
    checkReason("a1 leaves X's line in row 2 unblocked, so X can win at c3.", scene),
  ).toThrow('is false');
  expect(() => checkReason('a1 lets O force a win.', scene)).toThrow('is false');
  expect(() => checkReason('a1 is ugly.', scene)).toThrow('no pattern');
});

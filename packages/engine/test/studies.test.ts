import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newGame, seededRandom, writeRecord, writeSgf } from '../src/index.js';
import {
  diagramOf,
  mainLineOf,
  MOVE_MARKS,
  nodeAt,
  openingOf,
  pick,
  readOwnRecords,
  setUp,
  treeOf,
  withTree,
} from '../src/internal.js';
import { randomGame, SEEDED, SPECS } from './random-games.js';
import { read } from './reading.js';

const AWKWARD = [
  ...'{}[]()\\;:"%#*$!? \n',
  ...['&#125;', '&#38;', '\\\n', '\n\n', '1-0', 'h8', '五子棋', '😀', 'é', '\ufeff', '<b>&amp;'],
  ...[
    '[%clk 0:01:00]',
    '\n[Game "quarto"]\n',
    '(;B[aa])',
    'CA[gbk]',
    '\nPiskvorky 15x15, 1:1, 0\n',
  ],
  '\nhttps://example.org/#game=quarto\n',
  '\nhttps://example.org/#/match/a\n',
];
const comments = fc.array(
  fc.array(fc.constantFrom(...AWKWARD), { maxLength: 6 }).map((parts) => parts.join('')),
  { minLength: 1 },
);

/** The empty board, or the stones of a random game with any seat to move. */
function randomStart(spec, seed, random) {
  const empty = newGame(spec);
  if (openingOf(empty.game) !== 'free' || random() < 0.4) return empty;
  const diagram = diagramOf(randomGame(spec, seed, seed % 5));
  const turn = 1 + Math.floor(random() * empty.game.seats);
  return setUp(empty.game, diagram.replace(/,turn=\d/, ''), turn).value;
}

function randomTree(position, texts, random, budget) {
  const tried = Array.from({ length: pick(random, [1, 1, 1, 2, 3]) }, () =>
    position.outcome || budget < 1 ? [] : position.randomMove(random),
  );
  const moves = [...new Set(tried.flat())];
  return {
    move: position.lastMove ?? '',
    mark: position.previous && random() < 0.3 ? pick(random, MOVE_MARKS) : null,
    comments: Array.from({ length: pick(random, [0, 0, 1, 1, 2]) }, () => pick(random, texts)),
    children: moves.map((move) =>
      randomTree(position.play(move), texts, random, budget / moves.length - 1),
    ),
  };
}

/** Some were resigned, and go on past their end. */
function randomStudy(spec, seed, texts) {
  const random = seededRandom(seed);
  const start = randomStart(spec, seed, random);
  const tree = randomTree(start, texts, random, seed % 60);
  const played = mainLineOf(tree).slice(0, 2);
  const position = played.reduce((at, move) => at.play(move), start);
  const ending =
    seed % 3 === 0 && !position.outcome
      ? { result: 2, termination: 'resignation' }
      : { result: null, termination: null };
  return { tree, record: withTree({ position, ...ending, tags: {}, comments: [] }, tree) };
}

const summaryOf = (record) => ({ ...record, position: record.position.toJSON() });

test.each([...SPECS, 'renju'])(
  'a study of %s comes back from each format that holds it',
  (spec) => {
    const { name, seats } = newGame(spec).game;
    const trips = [
      (record) => readOwnRecords(writeRecord(record)).value,
      (record) => read(writeRecord(record)),
      ...(name === 'mnk' && seats === 2 ? [(record) => read(Buffer.from(writeSgf(record)))] : []),
    ];
    const property = fc.property(fc.nat(), comments, (seed, texts) => {
      const { tree, record } = randomStudy(spec, seed, texts);
      for (const trip of trips) {
        const back = trip(record);
        expect(back.map(summaryOf)).toEqual([summaryOf(record)]);
        expect(treeOf(back[0])).toEqual(tree);
      }
    });
    fc.assert(property, SEEDED);
  },
);

test('a file of format 2 reads as it did when it was written, and is written the same', () => {
  const text = readFileSync(new URL('fixtures/format-2.inarow', import.meta.url), 'utf8');
  const records = read(text);
  const [{ position, tree, tags }, ultimate, quarto] = records;
  expect([position.setup, position.moves, tags]).toEqual([
    'x../.o./...,turn=2',
    ['b3', 'b1'],
    { Title: 'A study' },
  ]);
  expect(tree.comments).toEqual(['O moves first {here}.']);
  expect(nodeAt(tree, ['a1'])).toMatchObject({ mark: '??', comments: ['Too slow.\nSee &#125;'] });
  expect(nodeAt(tree, ['a1', 'b3'])).toMatchObject({ mark: '!?', children: [{ move: 'c3' }] });
  expect([ultimate.position.moves, mainLineOf(ultimate.tree)]).toEqual([['d6'], ['d6', 'b8']]);
  expect([quarto.position.at('b4'), quarto.position.details.inHand]).toEqual(['SWCH', 'TWCH']);
  expect(records.map(writeRecord).join('')).toBe(text.replaceAll('\r', ''));
});

test('a record that needs nothing of format 2 is written as format 1', () => {
  const [record] = read('[Game "tictactoe"][FormatVersion "2"] b2 {a {b &amp;} (b2) a1');
  expect(writeRecord(record)).toBe(
    '[Game "mnk:size=3x3,k=3,players=2"]\n[FormatVersion "1"]\n[Result "*"]\n\n1. b2 {a {b &amp;} a1\n\n',
  );
});

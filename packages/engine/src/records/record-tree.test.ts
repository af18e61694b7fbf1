import { expect, test } from 'vitest';
import { newGame, writeRecord } from '../index.js';
import { promoted, withLine, withMainLine, withoutLine } from '../tree/edits.js';
import { readOwnRecords } from './parser.js';
import { treeOf, withTree } from './record-tree.js';

const read = (text) => readOwnRecords(`[Game "tictactoe"] ${text}`);
const recordOf = (text) => read(text).value[0];
const movesOf = (record) => writeRecord(record).split('\n\n')[1].replaceAll('\n', ' ');

test('a variation replaces the move before it, and is written back in its place', () => {
  const text = '1. b2! {Best} a1 (1... a2? 2. a1 (2. c1 {Also wins}) c3) (1... c3) 2. c3';
  const record = recordOf(text);
  expect(record.position.moves).toEqual(['b2', 'a1', 'c3']);
  expect(record.comments).toEqual([{ after: 1, text: 'Best' }]);
  expect(record.tree.children[0].children.map(({ move, mark }) => [move, mark])).toEqual([
    ['a1', null],
    ['a2', '?'],
    ['c3', null],
  ]);
  expect(movesOf(record)).toBe(text);
});

test('format 2 is written only for what format 1 cannot hold', () => {
  const versionOf = (record) => /FormatVersion "(\d)"/.exec(writeRecord(record))[1];
  expect(versionOf(recordOf('b2+ {A comment &#125;} a1'))).toBe('1');
  expect(
    ['b2!', 'b2 (a1)', '[Board "x../.../..."]'].map((text) => versionOf(recordOf(text))),
  ).toEqual(['2', '2', '2']);
  const comments = [{ after: 0, text: 'a } and an &#125; and &#38;' }];
  expect(
    readOwnRecords(writeRecord({ position: newGame('tictactoe'), comments })).value[0].comments,
  ).toEqual(comments);
});

test("in format 1, a Board tag is anyone's", () => {
  const record = recordOf('[FormatVersion "1"] [Board "3/8"] b2');
  expect([record.position.setup, record.tags]).toEqual([null, { Board: '3/8' }]);
  expect(writeRecord(record)).toContain('[Board "3/8"]');
});

test('a record that is played on keeps its variations', () => {
  const record = recordOf('b2 a1 (a2)');
  expect(movesOf({ ...record, position: record.position.play('c3') })).toBe(
    '1. b2 a1 (1... a2) 2. c3',
  );
});

test('moves after a resignation do not become part of the game', () => {
  const resigned = recordOf('[Result "1"] [Termination "resignation"] b2 a2');
  const studied = withTree(resigned, withLine(treeOf(resigned), ['b2', 'a2', 'a1']));
  expect(movesOf(studied)).toBe('1. b2 a2 (1... a2 2. a1)');
  expect(readOwnRecords(writeRecord(studied)).value[0].tree).toEqual(studied.tree);
  expect(withTree(resigned, withMainLine(studied.tree, ['b2', 'a1'])).result).toBe(null);
});

test('a variation is promoted one level at a time, and deleted with all that follows', () => {
  const record = recordOf('b2 a1 (a2 a1 (c1 a3))');
  const [tree, path] = [record.tree, ['b2', 'a2', 'c1']];
  const after = (edited) => movesOf(withTree(record, edited));
  expect(after(promoted(tree, path))).toBe('1. b2 a1 (1... a2 2. c1 (2. a1) a3)');
  expect(after(promoted(promoted(tree, path), path))).toBe('1. b2 a2 (1... a1) 2. c1 (2. a1) a3');
  expect(after(withoutLine(tree, ['b2', 'a1']))).toBe('1. b2 a2 2. a1 (2. c1 a3)');
  expect(promoted(tree, ['b2', 'a1'])).toBe(tree);
});

test.each([
  ['(b2)', 'has no move before it'],
  ['b2 (a1', 'is never closed'],
  ['b2 )', 'closes no variation'],
  ['b2 a1 (b2)', 'b2 is taken'],
  [`b2 ${'(a1 '.repeat(501)}`, 'nested 500 deep at most'],
])('a broken variation is refused: %#', (text, cause) => {
  expect(read(text).error.message).toContain(cause);
});

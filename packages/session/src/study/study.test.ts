import { newGame, readRecords, writeRecord } from '@inarow/engine';
import { sizeOf } from '@inarow/engine/internal';
import { expect, test } from 'vitest';
import {
  after,
  environment,
  heldThinker,
  matchOf,
  PEOPLE,
  settle,
  windowOn,
} from '../../test/matches.js';
import { addMatches, addOne, checkImport, exportStudy } from '../files/index.js';
import { offerIn, writeBackup } from '../index.js';
import { StudyBoard, studyOfPosition, studyOfRound, StudyStore } from './index.js';
import { recordOfStudy } from './study.js';

const boardOn = ({ store }, opened) =>
  new StudyBoard(opened, { store: new StudyStore(store), thinker: heldThinker() });
const reopened = async (window, id) => boardOn(window, await new StudyStore(window.store).load(id));
const textOf = (board) =>
  writeRecord(recordOfStudy(board.state.study))
    .split('\n\n')
    .slice(1)
    .join(' ')
    .replace(/\s+/g, ' ')
    .trim();

function playFrom(board, line) {
  board.goTo([]);
  for (const move of line.split(' ')) expect(board.play(move).ok).toBe(true);
}

/** One stored study, open in two windows. */
async function twoWindows(...lines) {
  const window = windowOn();
  const one = boardOn(window, studyOfPosition(newGame('tictactoe'), environment));
  for (const line of lines) playFrom(one, line);
  await one.saved;
  const second = windowOn(window.files);
  const { id } = one.state.study;
  return {
    one,
    other: await reopened(second, id),
    second,
    window,
    stored: async () => textOf(await reopened(window, id)),
  };
}

async function imported(window, text, name?) {
  const file = { name, size: text.length, read: async () => text };
  const { value } = await checkImport([file], { choices: {}, environment, pace: (items) => items });
  return (await addOne(window.store, value)) ?? addMatches(window.store, value, () => undefined);
}

test('a study is stored as it changes, and opens again the same', async () => {
  const window = windowOn();
  const start = newGame('tictactoe', { board: 'x../.../...,turn=1' });
  const board = boardOn(window, studyOfPosition(start, environment));
  for (const line of ['b2 c1 c3', 'b2 a1 c3', 'b2 a1 c1']) playFrom(board, line);
  board.toggleMark('!');
  board.draftComment().save('Wins } at once\u001b[2J');
  board.rename('  Two corners ');
  board.close();
  await board.saved;
  const [listing] = await new StudyStore(window.store).list();
  expect(listing).toMatchObject({ name: 'Two corners', size: 6 });
  expect(listing.start.setup).toBe(start.setup);
  expect(textOf(await reopened(window, listing.id))).toBe(
    '1. b2 c1 (1... a1 2. c3 (2. c1! {Wins &#125; at once\ufffd[2J})) 2. c3',
  );
});

test('an empty board is stored only once something is done to it', async () => {
  const window = windowOn();
  const board = boardOn(window, studyOfPosition(newGame('gomoku'), environment));
  board.forward();
  await board.saved;
  expect(window.files.size).toBe(0);
  board.draftComment().save('To do');
  await board.saved;
  expect([window.files.size, board.state.isStored]).toEqual([1, true]);
});

test('every edit can be undone and redone, and the keys of one comment are one edit', async () => {
  const { one } = await twoWindows('b2 a1', 'b2 a2 c3');
  const texts = [textOf(one)];
  const draft = one.draftComment();
  const edits = [
    () => ['G', 'Go', 'Good'].map(draft.save),
    () => one.toggleMark('?'),
    () => one.promote(),
    () => one.back() && one.remove(),
  ];
  for (const edit of edits) {
    edit();
    texts.push(textOf(one));
  }
  expect(texts.slice(-2)).toEqual(['1. b2 a2 (1... a1) 2. c3? {Good}', '1. b2 a1']);
  expect(one.state.news).toBe('Deleted 2 moves, from a2 on.');
  expect(edits.map(() => one.undo() && textOf(one))).toEqual(texts.slice(0, -1).reverse());
  expect(edits.map(() => one.redo() && textOf(one))).toEqual(texts.slice(1));
  expect(offerIn(one.state.edits, 'redo').refusal).toBe('there is nothing to redo');
});

test("two windows keep each other's moves, and both their comments on one move", async () => {
  const { one, other, stored } = await twoWindows('b2');
  one.draftComment().save('Mine');
  one.play('a1');
  await one.saved;
  other.forward();
  other.draftComment().save('Theirs');
  other.play('a2');
  other.rename('Centre');
  await other.saved;
  one.toggleMark('!');
  await one.saved;
  expect(await stored()).toBe('1. b2 {Mine} {Theirs} a1! (1... a2)');
  expect([textOf(one), one.state.study.name]).toEqual([await stored(), 'Centre']);
});

test("a comment that is being written, and an undo, spare another window's note", async () => {
  const { one, other, second, stored } = await twoWindows('b2');
  other.forward();
  const draft = other.draftComment();
  one.draftComment().save('Mine');
  await one.saved;
  second.store.noteChange(null);
  await other.saved;
  expect(other.state.comment).toBe('Mine');
  draft.save('Theirs');
  await other.saved;
  expect(await stored()).toBe('1. b2 {Mine} {Theirs}');
  one.toggleMark('!');
  await one.saved;
  one.undo();
  one.undo();
  await one.saved;
  expect(await stored()).toBe('1. b2 {Theirs}');
});

test('a deleted line stays only if the other window has written in it', async () => {
  const { one, other, stored } = await twoWindows('b2', 'a1 b2', 'a2 b2');
  other.goTo(['a1', 'b2']);
  other.draftComment().save('Forced');
  await other.saved;
  for (const move of ['a1', 'a2']) expect(one.goTo([move]) && one.remove()).toBe(true);
  await one.saved;
  expect(await stored()).toBe('1. b2 (1. a1 b2 {Forced})');
});

test('a study that another window deleted comes back with the next change', async () => {
  const { one, second, stored } = await twoWindows('b2');
  await new StudyStore(second.store).remove(one.state.study.id);
  one.play('a1');
  await one.saved;
  expect(await stored()).toBe('1. b2 a1');
});

test('a save that fails says so, and the next one makes up for it', async () => {
  const files = new Map();
  let isFull = true;
  const write = (key, text) => {
    if (isFull) throw new Error('the disk is full');
    files.set(key, text);
  };
  const window = windowOn(files, { write });
  const board = boardOn(window, studyOfPosition(newGame('tictactoe').play('b2'), environment));
  await board.saved;
  expect(board.state.problem).toMatch(/not saved.*the disk is full/);
  isFull = false;
  board.play('a1');
  await board.saved;
  expect([board.state.problem, textOf(await reopened(window, board.state.study.id))]).toEqual([
    null,
    '1. b2 (1. a1)',
  ]);
});

test('a damaged study is set aside, and one of a newer format is left alone', async () => {
  const newer = '[Game "tictactoe"] [FormatVersion "99"]';
  const window = windowOn(
    new Map([
      ['studies/aaaaaaaaaaaaaa.inarow', '[Game "tic'],
      ['studies/bbbbbbbbbbbbbb.inarow', newer],
    ]),
  );
  expect(await new StudyStore(window.store).list()).toEqual([]);
  expect([...window.files.values()].sort()).toEqual(['[Game "tic', newer]);
  expect(window.warnings).toHaveLength(2);
});

test.each(['resign', 'b2 resign'])(
  'a study of a game that ended by "%s" keeps the moves after it',
  async (words) => {
    const window = windowOn();
    const [round] = after(matchOf('tictactoe', PEOPLE), words).rounds;
    const board = boardOn(window, studyOfRound({ round }, environment));
    playFrom(board, 'b2 a1 c3');
    await board.saved;
    expect((await reopened(window, board.state.study.id)).state.study.tree).toEqual(
      board.state.study.tree,
    );
  },
);

test('a second import finds the first, and an older copy takes nothing away', async () => {
  const window = windowOn();
  const text = '[Game "tictactoe"] b2 (a1)';
  const { study } = await imported(window, text);
  expect((await imported(window, text)).news).toBe('You already have this study.');
  const older = exportStudy('inarow', study).value.text;
  const board = await reopened(window, study.id);
  board.play('c3');
  await board.saved;
  const again = await imported(window, older.replace('b2', 'b2 {From a friend}'));
  expect(again.news).toMatch(/has been taken in/);
  expect(textOf(await reopened(window, study.id))).toBe('1. b2 {From a friend} (1. a1) (1. c3)');
  expect(window.files.size).toBe(1);
});

test('an older copy changes no mark, and gives one only to a move that has none', async () => {
  const window = windowOn();
  const { study } = await imported(window, '[Game "tictactoe"] b2? (a1)');
  const older = exportStudy('inarow', study).value.text;
  const board = await reopened(window, study.id);
  board.forward();
  board.toggleMark('!');
  await board.saved;
  expect((await imported(window, older)).news).toBe('You already have this study.');
  await imported(window, older.replace('a1', 'a1?!'));
  expect(textOf(await reopened(window, study.id))).toBe('1. b2! (1. a1?!)');
});

test('a study is named by its title, its players or its file, and is known under any file name', async () => {
  const window = windowOn();
  const nameOf = async (tags, file?) =>
    (await imported(window, `[Game "tictactoe"] ${tags} b2 (a1)`, file)).study.name;
  const players = '[Player1 "Ada"] [Player2 "Bob"]';
  expect(await nameOf(`[Title "Final"] ${players}`, 'a.inarow')).toBe('Final');
  expect(await nameOf(players, 'a.inarow')).toBe('Tic-tac-toe: Ada against Bob');
  expect(await nameOf('', 'books/Centre 1.5.inarow')).toBe('Centre 1.5');
  expect(await nameOf('', 'copy.inarow')).toBe('Centre 1.5');
  expect(window.files.size).toBe(3);
});

test('the same position or game leads to the same study, and an empty board to a new one', () => {
  let time = 0;
  const later = { ...environment, now: () => time++ };
  const idsOf = (...studies) => new Set(studies.flatMap((make) => [make().id, make().id])).size;
  const diagram = (board) => () => studyOfPosition(newGame('tictactoe', { board }), later);
  const [round] = after(matchOf('tictactoe', PEOPLE), 'b2 a1').rounds;
  expect(idsOf(diagram('x../.../...'), diagram('x../.../...,turn=1'))).toBe(2);
  expect(idsOf(() => studyOfRound({ round }, later))).toBe(1);
  expect(idsOf(diagram('.../.../...'))).toBe(2);
});

test('a backup holds the studies', async () => {
  const { window, one } = await twoWindows('b2', 'a1');
  let text = '';
  for await (const part of writeBackup(window.store)) text += part;
  const elsewhere = windowOn();
  expect(await imported(elsewhere, text)).toBe(
    'Imported 0 games and 1 study, and the settings and streaks.',
  );
  expect(textOf(await reopened(elsewhere, one.state.study.id))).toBe('1. b2 (1. a1)');
});

test('a large tree lists the line on show, and counts what is folded', async () => {
  const window = windowOn();
  const start = newGame('gomoku');
  const firsts = start.legalMoves.slice(0, 30);
  const line = (first) => `${first} a1 (b1) (c1 d1 e1 f1 g1 h1 i1 j1) a2`;
  const text = `[Game "gomoku"] h8 ${firsts.map((first) => `(${line(first)})`).join(' ')}`;
  const board = boardOn(window, (await imported(window, text)).study);
  await settle();
  board.goTo([firsts[7], 'c1', 'd1']);
  const listed = board.state.rows.flatMap(({ moves }) => moves);
  expect(listed.filter(({ isCurrent }) => isCurrent).map(({ key }) => key)).toEqual([
    `${firsts[7]} c1 d1`,
  ]);
  expect(listed.length).toBeLessThan(50);
  expect(listed.reduce((sum, { folded }) => sum + 1 + folded, 0)).toBe(
    sizeOf(readRecords(text).value[0].tree),
  );
});

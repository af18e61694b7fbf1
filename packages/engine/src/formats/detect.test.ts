import { describe, expect, test } from 'vitest';
import { movesIn, read } from '../../test/reading.js';

const bytes = (text) => Buffer.from(text, 'latin1');

describe('a .rec file', () => {
  const REC = 'ann\r\nben\r\n9,9,0\r\n10,8,15\r\n8,8,31\r\n';

  test('is on 20x20 unless a game is given, and may be joined to others', () => {
    const [first, second] = read(`${REC}15\r\n${REC}`);
    expect(first).toMatchObject({
      tags: { Player1: 'ann', Player2: 'ben' },
      result: 1,
      termination: 'time',
    });
    expect([second.position.moves.join(' '), second.result]).toEqual(['j11 k12 i12', null]);
    expect(movesIn(REC, { game: 'renju' })).toEqual(['j6 k7 i7']);
  });

  test('needs its extension if it has no times', () => {
    expect(movesIn('ann\nben\n9,9\n', { name: 'a.REC' })).toEqual(['j11']);
  });

  test.each([
    [REC.replace('10,8', '1O,8'), 'line 4: "1O,8,15" is not a move'],
    [REC.replace('8,8,31', '8,x,31'), 'line 5: "8,x,31" is not a move'],
    [REC.replace('10,8', '20,8'), 'line 4: "20,8,15" is off the board, which is 20x20'],
    ['9,9,0\n10,8,15\n', 'has lost its first lines'],
  ])('is refused if it is damaged: %j', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});

describe('a .pos file', () => {
  test('is known by its count, with or without its name', () => {
    expect(movesIn(Uint8Array.of(3, 112, 0, 224))).toEqual(['h8 a15 o1']);
    expect(read(Uint8Array.of(2, 112, 112))).toMatchObject([{ result: 1, termination: 'forfeit' }]);
    expect(movesIn(Uint8Array.of(0), { name: 'empty.pos' })).toEqual(['']);
  });

  test('is not mistaken for text whose first byte happens to be its length', () => {
    expect(movesIn(bytes('\nh8 i9,j7;a1'.slice(0, 9) + ';\n'), { game: 'gomoku' })).toEqual([
      'h8 i9 j7',
    ]);
    expect(movesIn(bytes('h8i9'), { game: 'gomoku', name: 'a.pos' })).toEqual(['h8 i9']);
  });

  test('is refused if it is cut short, or has a pass', () => {
    expect(() => read(Uint8Array.of(5, 112, 113), { name: 'a.pos' })).toThrow(
      'announces 5 moves, but holds 2',
    );
    expect(() => read(Uint8Array.of(2, 112, 240))).toThrow('move 2 of this .pos file is a pass');
  });
});

describe('links', () => {
  test.each([
    'https://example.org/play/#game=mnk:size=3x3,k=3,players=2&moves=b2,a2',
    '#game=tictactoe&moves=b2%2Ca2',
    'Look at <https://example.org/#game=tictactoe&amp;moves=b2,a2>.\nSee you',
    '[our game](https://example.org/#game=tictactoe&moves=b2,a2)',
    'https://example.org/#game=tictactoe&moves=b2, a2 is ours',
  ])('%j is read', (text) => {
    expect(movesIn(text)).toEqual(['b2 a2']);
  });

  test('keep their endings, and come one a line', () => {
    const text =
      '#game=tictactoe&moves=b2&end=resignation-2\n#game=mnk:players=3&end=time-3\n#game=quarto&end=agreement';
    expect(read(text)).toMatchObject([
      { result: 1, termination: 'resignation' },
      { result: 'draw', termination: 'time', tags: { Loser: '3' } },
      { result: 'draw', termination: 'agreement' },
    ]);
    expect(() => read('#game=tictactoe&end=win-3')).toThrow('cannot end by "win-3"');
  });

  test('in a tag or a comment are only text', () => {
    expect(movesIn('[Game "gomoku"]\n[Site "#game=quarto"]\nh8 {\n#game=quarto\n}')).toEqual([
      'h8',
    ]);
  });
});

test.each([
  ['<?xml version="1.0"?>\n<database><games><game id="1"><move>h8 h9</move>', 'a RIF database'],
  ['<!DOCTYPE html><p>h8 i9', 'HTML'],
  ['PK\x03\x04\x14\0\0\0\x08\0\0\0', 'a zip archive'],
  ['\x1f\x8b\x08\0\0\0\0\0', 'a compressed archive'],
  ['\x04"M\x18d@', 'Yixin'],
  ['\x89PNG\r\n\x1a\n\0\0', 'a picture'],
  ['%PDF-1.4', 'a PDF'],
  ['{"game":"gomoku","moves":["h8"]}', 'JSON'],
  ['[White "A"]\n[Black "B"]\n\n1. e4 e5 2. Nf3 Nc6 *', 'chess'],
  ['START 15\nBOARD\n3,7,1\nDONE\n', 'the Gomocup protocol'],
  ['3 X O .\n2 . X .\n1 . . O\n  a b c\n', 'a diagram'],
  ['https://example.org/#/h8i9', 'a link to another site'],
  ['\x01\x02\x03\x04\x05\x01\x02\x03\x04\x05', 'a binary file'],
  ['https://example.org/#/match/abc', 'a link to online play'],
])('a format that is not read is named: %j', (text, name) => {
  expect(() => read(bytes(text), { game: 'gomoku' })).toThrow(name);
});

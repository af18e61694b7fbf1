import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomGame, SEEDED, SPECS } from '../../test/random-games.js';
import { BEFORE_A_FOUL } from '../../test/reading.js';
import { newGame } from '../index.js';
import { drawSvg, moveNumbers } from '../internal.js';
import { wrap } from './wrap.js';

const TEXT = String.raw`(?:[^<>&"\p{Cc}\p{Cs}\ufffe\uffff]|&#\d+;)*`;
const TAG = new RegExp(String.raw`<(/?)(\w+)(?: [\w-]+="${TEXT}")*(/?)>${TEXT}\n?`, 'gu');

/** Nothing but tags and escaped text, and each tag is closed in order. */
function expectWellFormed(svg) {
  expect(svg.replace(TAG, '')).toBe('');
  const open = [];
  for (const [, closes, name, isEmpty] of svg.matchAll(TAG)) {
    if (closes) expect(open.pop()).toBe(name);
    else if (!isEmpty) open.push(name);
  }
  expect(open).toEqual([]);
}

const textsIn = (svg) => Array.from(svg.matchAll(/<text[^>]*>([^<]*)/g), ([, text]) => text);
const countOf = (part, svg) => svg.split(part).length - 1;

test.each(SPECS)('%s is drawn with its coordinates and the number of every move', (spec) => {
  const position = randomGame(spec, 1);
  const numbers = moveNumbers(position);
  const [plain, numbered] = [drawSvg(position), drawSvg(position, { numbers })];
  expectWellFormed(numbered);
  expect(numbered).toMatch(/^<svg xmlns="[^"]+" width="\d+" height="\d+"/);
  expect(numbered).not.toMatch(/NaN|undefined/);
  const { squares } = position.game;
  const coordinates = [
    ...squares[0].map(({ name }) => name[0]),
    ...squares.map(([{ name }]) => name.slice(1)),
  ];
  expect(textsIn(plain).filter((text) => text !== 'In hand')).toEqual(coordinates);
  const expected = [...textsIn(plain), ...[...numbers.values()].map(String)];
  expect(textsIn(numbered).sort()).toEqual(expected.sort());
});

test('stones stand on their crossings, and a forbidden point is marked only for Black', () => {
  const position = newGame('renju', { moves: BEFORE_A_FOUL });
  const svg = drawSvg(position);
  expect([countOf('url(#stone-1)', svg), countOf('url(#stone-2)', svg)]).toEqual([4, 4]);
  // The margin is 85.5 and a square 100, so these are a1 and h8.
  expect(svg).toMatch(/translate\(135.5 1535.5\)[^\n]{0,200}#stone-2/);
  expect(svg).toContain('translate(835.5 835.5)');
  expect(drawSvg(position.play('o15'))).not.toContain('translate(835.5 835.5)');
});

test('any title and caption stay text', () => {
  const awkward = fc.constantFrom(...'<>&"\0\x1b\n\ud800\uffff\u202e', '</text><script>', ']]>');
  const texts = fc
    .array(fc.oneof(awkward, fc.string({ unit: 'binary' })))
    .map((parts) => parts.join(''));
  const property = fc.property(texts, texts, (title, caption) => {
    const svg = drawSvg(newGame('tictactoe'), { title, caption });
    expectWellFormed(svg);
    expect(svg).not.toContain('<script');
  });
  fc.assert(property, SEEDED);
});

test.each([
  ['one two three\n\nfour', ['one two', 'three', '', 'four']],
  ['黑棋在这里没有', ['黑棋在这里', '没有']],
  ['a\nb\nc\nd\ne', ['a', 'b', 'c', 'd…']],
])('%j is wrapped', (text, lines) => {
  expect(wrap(text, 7, 4)).toEqual(lines);
});

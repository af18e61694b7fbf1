import { expect, test } from 'vitest';
import { paint } from './style.js';
import { cut, widthOf, wrap } from './text.js';

test('width counts columns, not code points or styles', () => {
  const texts = ['Zoë', 'e\u0301', '龍', '👩‍👩‍👧', '🇸🇪', paint('X', { fg: 1, bold: true })];
  expect(texts.map(widthOf)).toEqual([3, 1, 2, 2, 2, 1]);
});

test('a cut never splits a character or passes the width', () => {
  expect([4, 3, 2, 1, 0].map((width) => cut('龍👍🏽', width))).toEqual(['龍👍🏽', '龍…', '…', '…', '']);
});

test('text wraps at spaces, and inside a word that no line can hold', () => {
  expect(wrap('to be 龍龍龍龍', 5)).toEqual(['to be', '龍龍', '龍龍']);
});

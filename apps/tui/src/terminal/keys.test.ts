import { expect, test } from 'vitest';
import { InputReader } from './keys.js';

const key = (name) => ({ type: 'key', name });

const SENT = [
  ['a', key('a')],
  ['🐙', key('🐙')],
  ['\r', key('enter')],
  ['\x03', key('ctrl-c')],
  ['\x7f', key('backspace')],
  ['\x1b[A', key('up')],
  ['\x1bOD', key('left')],
  ['\x1b[1;5C', key('right')],
  ['\x1b[6~', key('pagedown')],
  ...[...'pqrstuvwxyjklmnoX'].map((code, at) => [`\x1bO${code}`, key('0123456789*+,-./='[at])]),
  ['\x1bOM', key('enter')],
  ['\x1bO2k', key('+')],
  ['\x1b[57399u', key('0')],
  ['\x1b[57408;129u', key('9')],
  ['\x1b[57413u', key('+')],
  ['\x1b[57414u', key('enter')],
  ['\x1b[57414;129:1u', key('enter')],
  ['\x1b[57419u', key('up')],
  ['\x1b[57424u', key('end')],
  ['\x1b[Z', key('shift-tab')],
  ['\x1b[<0;120;7M', { type: 'click', x: 119, y: 6 }],
  ['\x1b[<35;1;1M', { type: 'hover', x: 0, y: 0 }],
  ['\x1b[<65;1;1M', key('wheeldown')],
  ['\x1b[M !#', { type: 'click', x: 0, y: 2 }],
  ['\x1b[200~b2\ra1\x1b[201~', { type: 'paste', text: 'b2\ra1' }],
  ['\x1b]11;rgb:ffff/ffff/dddd\x07', { type: 'background', light: true }],
  ['\x1b]11;rgb:1e1e/1e1e/2e2e\x1b\\', { type: 'background', light: false }],
];

test('what a terminal sends reads the same whole and a character at a time', () => {
  const all = SENT.map(([text]) => text).join('');
  const inputs = SENT.map(([, input]) => input);
  expect(new InputReader().push(all)).toEqual(inputs);
  const reader = new InputReader();
  expect([...all].flatMap((character) => reader.push(character))).toEqual(inputs);
});

test('a release, a right click and an unknown sequence type nothing', () => {
  expect(
    new InputReader().push('\x1b[<0;3;3m\x1b[<2;3;3M\x1b[15~\x1b[57414;1:3u\x1bOP\x1b[I'),
  ).toEqual([]);
});

test('Escape is a key only once nothing has followed it', () => {
  const reader = new InputReader();
  expect(reader.push('\x1b')).toEqual([]);
  expect(reader.flush()).toEqual([key('escape')]);
});

test('a huge paste is cut short, and the keys after it are read', () => {
  const reader = new InputReader();
  reader.push('\x1b[200~');
  for (let chunk = 0; chunk < 100; chunk++) reader.push('x'.repeat(10_000));
  const [paste, next] = reader.push('\x1b[201~u');
  expect(paste.text).toMatch(/^x{100000}$/);
  expect(next).toEqual(key('u'));
});

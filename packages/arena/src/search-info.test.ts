import { expect, test } from 'vitest';
import { infoOf, readInfo, writeInfo } from './search-info.js';

test.each([
  [{ value: null, chance: 10 / 11 }, 'cp 400'],
  [{ value: 'draw', chance: 0.5 }, 'cp 0'],
  [{ value: 'win', chance: 1, winIn: 3 }, 'mate 3'],
  [{ value: 'loss', chance: 0, lossIn: 2 }, 'mate -2'],
  [{ value: 'loss', chance: 0 }, 'cp -10000'],
])('%j is the score %s', (verdict, score) => {
  const rated = { move: 'b2', line: ['b2', 'a1'], ...verdict };
  const text = writeInfo(infoOf({ move: 'b2', rated, depth: 4, nodes: 90 }));
  expect(text).toBe(`depth 4 score ${score} nodes 90 pv b2 a1`);
});

test.each([
  ['info seldepth 30 depth 9 score cp -35 lowerbound pv e5', { depth: 9, score: { cp: -35 } }],
  ['info score mate -2', { score: { mate: -2 } }],
  ['MESSAGE Depth 12-20 | Eval +M5 | Time 3ms | H8', { depth: 12, score: { mate: 3 } }],
  ['MESSAGE depth=4 ev=17', { depth: 4, score: { cp: 17 } }],
  ['MESSAGE good luck', undefined],
  ['info depth 3 score cp 12345678901234567890', undefined],
])('%s is read as %j', (line, info) => {
  expect(readInfo(line)).toEqual(info);
});

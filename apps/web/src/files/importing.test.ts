import { currentRound, SYSTEM } from '@inarow/session';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkSource } from './importing.js';

/** The moves of each match, or the reason for the refusal. */
async function outcome(source) {
  const checked = await checkSource(source, SYSTEM);
  if (!checked.ok) return checked.error.message;
  if (checked.value.linked) return [checked.value.linked.position.moves];
  const moves = [];
  for await (const match of checked.value.contents())
    moves.push(currentRound(match).position.moves);
  expect(moves).toHaveLength(checked.value.count);
  return moves;
}

test.each([
  ' https://example.org/play/#game=tictactoe&moves=b2,a2\n',
  '#game=tictactoe&moves=b2,a2',
  '[Game "tictactoe"] b2 a2',
  '[Game "tictactoe"] {from #game=quarto} b2 a2',
])('pasted %j is read', async (text) => {
  expect(await outcome(text)).toEqual([['b2', 'a2']]);
});

test('a pasted link that is wrong gives the reason of a link, not of a record', async () => {
  expect(await outcome('https://example.org/#game=quatro')).toMatch(/^unknown game/);
  expect(await outcome(`#game=gomoku&moves=${'h8,'.repeat(4000)}`)).toMatch(/^a link may be/);
});

test('files are read as bytes, and their matches joined', async () => {
  const files = [
    new File([Buffer.from('\ufeff[Game "gomoku"] h8', 'utf16le')], 'a.inarow'),
    new File(['[Game "quarto"] TBQD'], 'b.inarow'),
  ];
  expect(await outcome(files)).toEqual([['h8'], ['TBQD']]);
});

test('a file whose rule would be a guess is refused until a game is chosen', async () => {
  const files = [new File(['(;RU[House];B[hh])'], 'a.sgf')];
  expect(await checkSource(files, SYSTEM)).toMatchObject({ ok: false, settledBy: ['game'] });
  const { value } = await checkSource(files, SYSTEM, { game: 'renju' });
  expect(currentRound(value.first).position.game.options.rule).toBe('renju');
});

test('only the first warnings of an import are spelled out', async () => {
  const { value } = await checkSource('(;B[hh]LB[aa:a])'.repeat(5), SYSTEM);
  expect(value.warning).toMatch(/^1 label was left out.* There are 3 more warnings/);
});

const ROUND = '[Game "tictactoe"] [Player1 "A"] [Player2 "B"] [Result "1"] b2\n';

test('the rounds of a match stay together', async () => {
  expect(await outcome(`${ROUND}${ROUND}[Game "quarto"] TBQD`)).toEqual([['b2'], ['TBQD']]);
});

test.each([
  ['[Game "chess"]', /^bad: line 1: unknown game/],
  ['', /^bad: there is no game in it$/],
  ['[Game "tictactoe"] [FormatVersion "99"] b2', /^bad: .*newer inarow/],
  [new Uint8Array(2 ** 25), /^bad: an import may be 32 MB at most$/],
  [ROUND.repeat(5001), /^bad: a match may have 5,000 rounds at most$/],
  ['[Game "tictactoe"]\n'.repeat(50_000), /^bad: an import may hold 50,000 games at most$/],
])('bad file %# is refused by name, and the good one with it', async (content, reason) => {
  const files = [new File(['[Game "quarto"]'], 'good'), new File([content], 'bad')];
  expect(await outcome(files)).toMatch(reason);
});

test('whatever is pasted gives games or a refusal with a code', async () => {
  const pieces = [
    '#game=',
    '&moves=',
    'quarto',
    'tictactoe',
    '[Game "',
    '"]',
    'b2',
    ',',
    ' ',
    '%',
    '{',
    '\n',
  ];
  const text = fc.array(
    fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'binary', maxLength: 2 })),
  );
  await fc.assert(
    fc.asyncProperty(text, async (parts) => {
      const checked = await checkSource(parts.join(''), SYSTEM);
      if (checked.ok) expect(checked.value.linked ?? checked.value.first).toBeDefined();
      else expect(checked.error.code).toMatch(/^[a-z-]+$/);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a folder is refused by name', async () => {
  const folder = Object.assign(new File([], 'folder'), { arrayBuffer: () => Promise.reject() });
  expect(await outcome([folder])).toBe('folder: it cannot be read');
});

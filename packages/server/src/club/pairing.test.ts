import { expect, test } from 'vitest';
import { tablesOf } from './pairing.js';

const seeker = (id, rating, more = {}) => ({
  ...{ player: { id, name: id }, terms: { game: 'quarto', clock: null, rated: true }, seats: 2 },
  ...{ rating, deviation: 50, since: 0, against: null, ...more },
});

const paired = (seekers, seconds = 0, areApart = () => false) =>
  tablesOf(seekers, seconds * 1000, areApart, 99).map((table) =>
    table.map(({ player }) => player.id).join(''),
  );

test('whoever has waited longest gets the nearest rating', () => {
  const seekers = [seeker('b', 1400), seeker('c', 1560), seeker('a', 1500, { since: -1 })];
  expect(paired(seekers)).toEqual(['ac']);
  expect(paired(seekers, 0, (one, other) => [one, other].includes('c'))).toEqual(['ab']);
});

test('the window widens with the wait, and both must be inside it', () => {
  const far = [seeker('a', 1500), seeker('b', 1850)];
  expect([paired(far, 4), paired(far, 5)]).toEqual([[], ['ab']]);
  expect(paired([far[0], { ...far[1], since: 60_000 }], 60)).toEqual([]);
});

test('a seek that was chosen is taken at any rating, but only on its own terms', () => {
  const [a, b] = [seeker('a', 2400), seeker('b', 2400)];
  const c = seeker('c', 900, { against: 'a', since: 5 });
  expect(paired([a, b, c])).toEqual(['ca']);
  expect(paired([a, { ...c, terms: { ...c.terms, rated: false } }])).toEqual([]);
});

import { expect, test } from 'vitest';
import { readRoute } from './route.js';

test.each([
  ['', { page: 'home' }],
  ['#/', { page: 'home' }],
  ['#/history/', { page: 'history' }],
  ['#/help', { page: 'help', topic: null }],
  ['#/help/quarto', { page: 'help', topic: 'quarto' }],
  ['#/learn/ultimate', { page: 'learn', lesson: { id: 'ultimate' } }],
  ['#/replay/123-abc', { page: 'replay', id: '123-abc' }],
])('%j is a page', (hash, route) => {
  expect(readRoute(hash)).toMatchObject(route);
});

test.each(['#/game', '#/learn', '#/learn/chess', '#/about/us', '#/help/a/b', '#game=quarto'])(
  '%j is not',
  (hash) => expect(readRoute(hash)).toBeNull(),
);

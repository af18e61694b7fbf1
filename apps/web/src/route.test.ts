import { expect, test } from 'vitest';
import { readRoute } from './route.js';

test.each([
  ['', { page: 'home' }],
  ['#/match/dd9m21zyd73c', { page: 'match', id: 'dd9m21zyd73c' }],
  ['#/lobby', { page: 'club', view: 'lobby' }],
  ['#/player/abc', { page: 'club', view: 'player', id: 'abc' }],
  ['#/played/abc/2', { page: 'club', view: 'played', id: 'abc', round: 2 }],
  ['#/', { page: 'home' }],
  ['#/history/', { page: 'history' }],
  ['#/help', { page: 'help', topic: null }],
  ['#/help/quarto', { page: 'help', topic: 'quarto' }],
  ['#/learn/ultimate', { page: 'learn', lesson: 'ultimate' }],
  ['#/replay/123-abc', { page: 'saved', id: '123-abc', review: null }],
  ['#/review/123-abc/2', { page: 'saved', id: '123-abc', review: 2 }],
  ['#/puzzles', { page: 'puzzles' }],
  ['#/puzzles/daily', { page: 'puzzle', course: 'daily' }],
  ['#/puzzles/mnk:size=5,k=4/7', { page: 'puzzle', course: 'mnk:size=5,k=4', seed: 7 }],
  ['#/puzzles/ultimate/key-board', { course: 'ultimate', motif: 'key-board', seed: undefined }],
  ['#/puzzles/gomoku/fours/7', { course: 'gomoku', motif: 'fours', seed: 7 }],
])('%j is a page', (hash, route) => {
  expect(readRoute(hash)).toMatchObject(route);
});

test.each([
  '#/game',
  '#/learn',
  '#/player',
  '#/tournament/abc/1',
  '#/learn/chess',
  '#/about/us',
  '#/help/a/1',
  '#/review',
  '#/puzzles/quarto/1x',
  '#game=quarto',
])('%j is not', (hash) => expect(readRoute(hash)).toBeNull());

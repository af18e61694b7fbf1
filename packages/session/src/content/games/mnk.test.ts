import { newGame } from '@inarow/engine';
import { historyOf } from '@inarow/engine/internal';
import { expect, test } from 'vitest';
import {
  choicesIn,
  colourOfSeat,
  dimensionsOf,
  gameSummary,
  gameTitle,
  openingAreaIn,
  openingText,
  ownerOf,
  quickSetup,
  ruleOptionsOf,
  setupProblems,
  VARIANTS,
  withDimension,
  withRule,
} from '../../index.js';
import { mnkGuide } from './mnk.js';

test.each(VARIANTS)('$title has the title that its menu gives it', ({ title, setup }) => {
  expect(gameTitle(newGame(setup.game).game)).toBe(title);
});

test.each([
  ['renju:size=19,opening=swap', 'Renju 19x19 with Swap: 5 in a row'],
  ['gomoku:opening=longpro', 'Gomoku Long Pro: 5 in a row'],
  ['mnk:size=7x6,k=4,rule=standard', 'Standard 7x6: exactly 4 in a row'],
  ['gomoku:rule=caro', 'Caro: exactly 5 in a row. A five with both ends blocked does not win'],
])('%s in words', (spec, words) => {
  expect(gameSummary(newGame(spec).game)).toBe(words);
});

test('a form offers only the rules that fit, and says what the others need', () => {
  const [rule, opening] = ruleOptionsOf(newGame('mnk:size=7x6,k=4').game);
  expect(rule.choices.map(({ value }) => value)).toEqual(['freestyle', 'standard']);
  expect(rule.help).toContain('Renju and caro need five in a row');
  expect(opening.choices.map(({ value }) => value)).toEqual(['free', 'pro', 'swap', 'swap2']);
  expect(ruleOptionsOf(newGame('renju').game)[0].help).not.toContain('need');
});

test.each([
  ['tictactoe', []],
  ['tictactoe:opening=swap', ['opening']],
  ['gomoku:players=3', []],
])('the form for %s asks only what is worth asking', (spec, names) => {
  expect(ruleOptionsOf(newGame(spec).game).map(({ name }) => name)).toEqual(names);
});

test.each([
  ['k', 4, 'mnk:size=15x15,k=4,players=2,opening=pro'],
  ['players', 3, 'mnk:size=15x15,k=5,players=3'],
  ['width', 9, 'mnk:size=9x15,k=5,players=2,rule=renju,opening=pro'],
])('changing %s to %i drops only the rules that no longer fit', (name, value, spec) => {
  expect(withDimension(quickSetup('renju:opening=pro'), name, value).game).toBe(spec);
});

test('no change to a form leads to a game that cannot start', () => {
  for (const spec of ['renju:opening=swap2', 'gomoku:size=8x3,rule=caro,opening=longpro', 'mnk']) {
    const setup = quickSetup(spec);
    const changed = [
      ...dimensionsOf(setup).flatMap(({ name, choices }) =>
        choices.map((value) => withDimension(setup, name, value)),
      ),
      ...ruleOptionsOf(newGame(spec).game).flatMap(({ name, choices }) =>
        choices.map(({ value }) => withRule(setup, name, value)),
      ),
    ];
    expect(changed.flatMap((each) => setupProblems(each))).toEqual([]);
  }
  expect(withRule(quickSetup('renju'), 'rule', 'freestyle').game).toBe(newGame('gomoku').game.spec);
});

test('each step of swap2 is told', () => {
  const steps = historyOf(newGame('gomoku:opening=swap2', { moves: 'h8 h9 h10 more a1 a2 white' }));
  expect(steps.map(mnkGuide.task)).toEqual([
    ...['to place a black stone', 'to place a white stone', 'to place a black stone'],
    ...['to choose a colour', 'to place a white stone', 'to place a black stone'],
    ...['to choose a colour', 'to move'],
  ]);
  expect(steps.slice(3).map(mnkGuide.moveText)).toEqual([
    ...['places a black stone on h10', 'chooses to add two stones'],
    ...['places a white stone on a1', 'places a black stone on a2', 'takes White'],
  ]);
  expect(steps.map((step) => choicesIn(step).length)).toEqual([0, 0, 0, 3, 0, 0, 2, 0]);
  expect([openingText(steps[4]), openingText(steps[7])]).toEqual([
    expect.stringContaining('Stone 4 of 5'),
    '',
  ]);
  expect(steps.slice(6).map((step) => [colourOfSeat(step, 1), ownerOf(step, 'ab', 1)])).toEqual([
    [null, null],
    ['White', 'b'],
  ]);
});

test.each(['gomoku:opening=pro', 'gomoku:size=10x4,opening=longpro'])(
  'the area that is shown for %s is the one that the rules enforce',
  (spec) => {
    const start = newGame(spec);
    const third = start.play(openingAreaIn(start).only).play('a1');
    const { closed } = openingAreaIn(third);
    const open = start.game.squares.flat().map(({ name }) => name);
    expect(open.filter((name) => name !== 'a1' && !closed.includes(name))).toEqual(
      third.legalMoves,
    );
  },
);

test('the 15 characters that a list keeps tell every rule and opening apart', () => {
  const titles = ['freestyle', 'standard', 'renju', 'caro'].flatMap((rule) =>
    ['free', 'pro', 'longpro', 'swap', 'swap2'].map((opening) =>
      gameTitle(newGame(`gomoku:rule=${rule},opening=${opening}`).game).slice(0, 15),
    ),
  );
  expect(new Set(titles).size).toBe(20);
});

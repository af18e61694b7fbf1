import { ladderOf } from '@inarow/ai/catalogue';
import { newGame } from '@inarow/engine';
import { expect, test } from 'vitest';
import {
  dimensionsOf,
  shortStartOf,
  withDimension,
  withGame,
  withPlayersOf,
  withRule,
} from './form.js';
import { MODES, quickSetup } from './presets.js';
import { setupProblems } from './setup.js';

test('a smaller board shortens a line that no longer fits, and more players get seats', () => {
  const narrow = withDimension(quickSetup('gomoku'), 'width', 4);
  expect(narrow.game).toBe('mnk:size=4x15,k=5,players=2');
  const setup = withDimension(withDimension(narrow, 'height', 3), 'players', 4);
  expect(setup.game).toBe('mnk:size=4x3,k=4,players=4');
  expect(setupProblems(setup)).toEqual([]);
});

test('each dimension offers exactly the values that the engine takes', () => {
  const setup = quickSetup('mnk:size=7x6,k=4');
  const dimensions = dimensionsOf(setup);
  expect(dimensions.map(({ value }) => value)).toEqual([7, 6, 4, 2]);
  for (const { name, choices } of dimensions) {
    const isTaken = (value) => {
      const changed = withDimension(setup, name, value);
      if (setupProblems(changed).length > 0) return false;
      return dimensionsOf(changed).find((each) => each.name === name).value === value;
    };
    expect([...Array(30).keys()].filter(isTaken)).toEqual(choices);
  }
});

test('only k in a row has dimensions, and only Quarto a short start', () => {
  const specs = ['tictactoe', 'ultimate', 'quarto'];
  expect(specs.map((spec) => dimensionsOf(quickSetup(spec)).length)).toEqual([4, 0, 0]);
  expect(specs.map((spec) => shortStartOf(newGame(spec).game))).toEqual([null, null, 5]);
});

test('a rule changes alone', () => {
  const setup = withRule({ ...quickSetup('quarto:call=manual'), empty: 5 }, 'blocks', 'on');
  expect(setup).toMatchObject({ game: 'quarto:blocks=on,call=manual', empty: 5 });
});

test('names and markers survive every mode and board, also those with fewer seats', () => {
  const players = [
    { spec: 'human', name: 'Ada', marker: 'A' },
    { spec: 'max', name: 'Deep', marker: 'D' },
    { spec: 'easy', name: 'Cy', marker: 'C' },
  ];
  let setup = { ...quickSetup('mnk:players=3'), players };
  expect(withPlayersOf(MODES[2].setup, setup).players).toEqual(players);
  setup = withDimension(withDimension(setup, 'players', 2), 'players', 3);
  for (const mode of MODES) setup = withPlayersOf(mode.setup, setup);
  expect(setup.players.map(({ name, marker, spec }) => `${name} ${marker} ${spec}`)).toEqual([
    'Ada A human',
    'Deep D human',
    'Cy C easy',
  ]);
});

test('a rung stays within the ladder of the game that the form changes to', () => {
  const topOf = (game) => `ladder:rating=${ladderOf(newGame(game).game).top}`;
  const setup = quickSetup('gomoku', topOf('gomoku'));
  expect(withGame(setup, 'tictactoe').players[1].spec).toBe(topOf('tictactoe'));
  expect(withPlayersOf(MODES[0].setup, setup).players[1].spec).toBe(topOf('tictactoe'));
  expect(withDimension(setup, 'players', 3).players[1].spec).toBe('medium');
});

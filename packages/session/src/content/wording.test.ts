import { newGame } from '@inarow/engine';
import { expect, test } from 'vitest';
import { DRAWN, matchOf } from '../../test/matches.js';
import { specWith } from './games/guides.js';
import {
  currentRound,
  endingText,
  gameGoal,
  gameTitle,
  moveText,
  ruleOptionsOf,
  rulesInForce,
  statusText,
} from '../index.js';

const FOUR_TALL = 'TWCD a4 TBQD b3 TWQD c2 TBCD d1';

test.each([
  ['tictactoe', 'b2', 'Ada plays b2|Bob to move|'],
  ['tictactoe', DRAWN, 'Ada plays b3|Draw|No move is left.'],
  ['tictactoe', 'a1 a2 b1 b2 c1', 'Ada plays c1|Ada wins|Three in a row from a1 to c1.'],
  ['ultimate', '', '|Ada to move in any open board|'],
  [
    'ultimate',
    '42 24 41 14 40',
    'Ada plays d6 and takes the centre board|Bob to move in the top-left board|',
  ],
  ['quarto', 'TBQD', 'Ada gives TBQD (tall, black, square, solid)|Bob to place TBQD|'],
  ['quarto', 'TBQD a1', 'Bob places TBQD on a1|Bob to give a piece|'],
  ['quarto:call=manual', FOUR_TALL, 'Ada places TBCD on d1|Ada to give a piece|'],
  [
    'quarto:call=manual',
    `${FOUR_TALL} SWCH quarto`,
    'Bob calls Quarto|Bob wins|Quarto! Four tall, solid pieces on the diagonal from a4 to d1.',
  ],
])('%s after %s', (game, moves, words) => {
  const round = currentRound(matchOf(game, ['human', 'human'], { moves }));
  expect([moveText(round), statusText(round), endingText(round)].join('|')).toBe(words);
});

test.each([
  ['tictactoe', ['Tic-tac-toe', '3 in a row']],
  ['mnk:size=7x6,k=4', ['7x6 board', '4 in a row']],
  ['ultimate', ['Ultimate', '3 boards in a row', 'A won board stays open']],
  [
    'quarto:blocks=on,call=manual',
    ['Quarto', '4 alike in a line or block', 'A line wins when called'],
  ],
  ['ultimate:won=closed', ['Ultimate', '3 boards in a row', 'A won board closes']],
])('%s in words', (spec, words) => {
  const { game } = newGame(spec);
  expect([gameTitle(game), gameGoal(game), ...rulesInForce(game)]).toEqual(words);
});

test.each(['ultimate', 'quarto'])('every rule of %s is offered, the default first', (spec) => {
  const { game } = newGame(spec);
  const options = ruleOptionsOf(game);
  expect(Object.fromEntries(options.map(({ name, choices }) => [name, choices[0].value]))).toEqual(
    game.options,
  );
  for (const { name, choices } of options) {
    expect(newGame(specWith(game, { [name]: choices[1].value })).game.options[name]).toBe(
      choices[1].value,
    );
  }
});

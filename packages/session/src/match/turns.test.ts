import { expect, test } from 'vitest';
import { matchOf } from '../../test/matches.js';
import { currentRound, turnsOf } from '../index.js';

test('moves are grouped into numbered turns', () => {
  const match = matchOf('quarto', ['human', 'human'], { moves: 'TBQD a1 SWCH b2' });
  const turns = turnsOf(currentRound(match)).map(({ number, player, positions }) =>
    [number, player.name, ...positions.map(({ lastMove }) => lastMove)].join(' '),
  );
  expect(turns).toEqual(['1 Ada TBQD', '1 Bob a1 SWCH', '2 Ada b2']);
});

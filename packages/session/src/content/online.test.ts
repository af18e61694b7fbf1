import { newGame } from '@inarow/engine';
import { expect, test } from 'vitest';
import { newRound } from '../match/round.js';
import { unnamedPeople } from '../setup/setup.js';
import { phaseText, presenceText } from './online.js';

const start = newGame('mnk:size=7,k=4,players=4');
const people = unnamedPeople(start.game);

test('a player is labelled by how they are present, and the user as such', () => {
  const players = people.with(3, { ...people[3], spec: 'hard' });
  const labels = (player) =>
    players.map((each) =>
      presenceText(each, { player, presence: ['connected', 'away', 'open', 'bot'] }),
    );
  expect(labels(null)).toEqual(['Online', 'Away', 'Open seat', 'Hard']);
  expect(labels(1)).toEqual(['Online', 'You', 'Open seat', 'Hard']);
});

test('nobody is said to be to move in a match that waits or was called off', () => {
  const round = newRound(people, start);
  expect(['waiting', 'playing', 'aborted'].map((phase) => phaseText({ phase, round }))).toEqual([
    'Waiting for players',
    'Player 1 to move',
    'Called off',
  ]);
});

import { expect, test } from 'vitest';
import { matchOf, playAll, seated, STARTER_WINS } from '../../test/table.js';
import {
  currentRound,
  playersOf,
  readMatches,
  scoreText,
  withSeats,
  writeMatch,
} from '../index.js';

const isOutside = (spec) => spec.startsWith('ugi:');

test('a whole match reads back as it was, whatever the names', () => {
  const players = [
    { spec: 'human', name: 'A "b" [c] \\ {d}', marker: '"' },
    { spec: 'human', name: 'سارة 🎉', marker: '🐱' },
    { spec: 'mcts:nodes=50', name: '<b>x</b>', marker: '' },
  ];
  const { session } = seated(matchOf('mnk:size=5,players=3', [], { players, wins: 3, starter: 1 }));
  session.resign();
  session.playAgain();
  session.setPlayer(2, 'human');
  playAll(session, 'a1 a2 a3 b1 b2 b3 c1');
  session.undo();
  session.redo();
  session.playAgain();
  const { match } = session.state;
  const [read] = readMatches(new TextEncoder().encode(writeMatch(match))).value;
  const plain = (value) => JSON.parse(JSON.stringify(value));
  expect(plain(read)).toEqual(plain(match));
});

test('a file is cut into its matches', () => {
  const { session } = seated(matchOf('tictactoe', ['human', 'human']));
  playAll(session, STARTER_WINS);
  session.playAgain();
  playAll(session, STARTER_WINS);
  const text = writeMatch(session.state.match);
  const other = writeMatch(matchOf('tictactoe', ['human', 'human']));
  const matches = readMatches(text + text + other).value;
  expect(matches.map(scoreText)).toEqual(['Ada: 1, Bob: 1', 'Ada: 1, Bob: 1', 'Ada: 0, Bob: 0']);
});

test('typed records between the same players are one match', () => {
  const round = (one, two) =>
    `[Game "tictactoe"][Player1 "${one}"][Player2 "${two}"] ${STARTER_WINS}\n`;
  const matches = readMatches(round('A', 'B') + round('B', 'A') + round('A', 'C')).value;
  expect(matches.map(scoreText)).toEqual(['A: 1, B: 1', 'A: 1, C: 0']);
});

test('what a record lacks or gets wrong about its players is made good', () => {
  const text =
    '[Game "mnk:players=3"][Player1 "a"][Player2 "A"][Marker1 "O"][Marker2 "O"][Marker3 "long"]';
  const players = playersOf(readMatches(text).value[0]);
  expect(players.map(({ name, marker, spec }) => `${name} ${marker} ${spec}`)).toEqual([
    'a O human',
    'A #2 X human',
    'Player 3 V human',
  ]);
});

test('unknown tags and comments survive play', () => {
  const { session } = seated(readMatches('[Game "tictactoe"][Event "Club"] b2 {bold}').value[0]);
  session.play('a1');
  expect(writeMatch(session.state.match)).toMatch(/\[Event "Club"\][^]*b2 \{bold\} a1/);
});

test('an id from a record never becomes a path', () => {
  const [match] = readMatches('[Game "tictactoe"][Match "../../elsewhere"]').value;
  expect(match.id).toMatch(/^\d+-\w+$/);
});

test('a record never starts a program, until the user names it again', () => {
  const [match] = readMatches('[Game "tictactoe"][Bot2 "ugi:./Bot"] b2').value;
  expect(currentRound(match).seats[1]).toMatchObject({ spec: 'human', absent: 'ugi:./Bot' });
  expect(writeMatch(match)).toContain('[Bot2 "ugi:./Bot"]');
  for (const specs of [['ugi:./Bot'], ['human', 'ugi:./Bot']]) {
    const { seats, assists } = currentRound(withSeats(match, specs, isOutside).value);
    expect([seats.map(({ spec }) => spec), assists]).toEqual([['human', 'ugi:./Bot'], []]);
  }
});

test('a file with no game is refused', () => {
  expect(readMatches('\n').error.message).toBe('there is no game in it');
});

import { expect, test } from 'vitest';
import {
  after,
  environment,
  matchesIn,
  matchOf,
  PEOPLE,
  STARTER_WINS,
} from '../../test/matches.js';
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
  const first = matchOf('mnk:size=5,players=3', [], { players, wins: 3, starter: 1 });
  const second = withSeats(after(first, 'resign next'), ['human']).value;
  const match = after(second, 'a1 a2 a3 b1 b2 b3 c1 undo redo next');
  const [read] = matchesIn(new TextEncoder().encode(writeMatch(match)));
  const plain = (value) => JSON.parse(JSON.stringify(value));
  expect(plain(read)).toEqual(plain(match));
});

test('a file is cut into its matches', () => {
  const text = writeMatch(
    after(matchOf('tictactoe', PEOPLE), `${STARTER_WINS} next ${STARTER_WINS}`),
  );
  const other = writeMatch(matchOf('tictactoe', ['human', 'human']));
  const matches = matchesIn(text + text + other);
  expect(matches.map(scoreText)).toEqual(['Ada: 1, Bob: 1', 'Ada: 1, Bob: 1', 'Ada: 0, Bob: 0']);
});

test('typed records between the same players are one match', () => {
  const round = (one, two) =>
    `[Game "tictactoe"][Player1 "${one}"][Player2 "${two}"] ${STARTER_WINS}\n`;
  const matches = matchesIn(round('A', 'B') + round('B', 'A') + round('A', 'C'));
  expect(matches.map(scoreText)).toEqual(['A: 1, B: 1', 'A: 1, C: 0']);
});

test('what a record lacks or gets wrong about its players is made good', () => {
  const text =
    '[Game "mnk:players=3"][Player1 "a"][Player2 "A"][Marker1 "O"][Marker2 "O"][Marker3 "long"]';
  const players = playersOf(matchesIn(text)[0]);
  expect(players.map(({ name, marker, spec }) => `${name} ${marker} ${spec}`)).toEqual([
    'a O human',
    'A #2 X human',
    'Player 3 V human',
  ]);
});

test('unknown tags and comments survive play', () => {
  const match = after(matchesIn('[Game "tictactoe"][Event "Club"] b2 {bold}')[0], 'a1');
  expect(writeMatch(match)).toMatch(/\[Event "Club"\][^]*b2 \{bold\} a1/);
});

test('an id from a record never becomes a path', () => {
  const [match] = matchesIn('[Game "tictactoe"][Match "../../elsewhere"]');
  expect(match.id).toMatch(/^\d+-\w+$/);
});

test('a record never starts a program, until the user names it again', () => {
  const [match] = matchesIn('[Game "tictactoe"][Bot2 "ugi:./Bot"] b2');
  expect(currentRound(match).seats[1]).toMatchObject({ spec: 'human', absent: 'ugi:./Bot' });
  expect(writeMatch(match)).toContain('[Bot2 "ugi:./Bot"]');
  for (const specs of [['ugi:./Bot'], ['human', 'ugi:./Bot']]) {
    const { seats, assists } = currentRound(withSeats(match, specs, isOutside).value);
    expect([seats.map(({ spec }) => spec), assists]).toEqual([['human', 'ugi:./Bot'], []]);
  }
});

test('a file with no game is refused', () => {
  expect(readMatches('\n', environment).error.message).toBe('there is no game in it');
});

// Stored rounds without an id get these, so a change here would count them a second time.
test.each([
  ['[Date "2026-12-25T05:37:58.721Z"] [Round "1"] [Seed "7"] b2', '0g6jmft0noy798'],
  ['[Event "Club"] b2 a1', '0kh4m3s0bxczak'],
])('the id of %s never changes', (text, id) => {
  expect(matchesIn(`[Game "tictactoe"] ${text}`)[0].rounds[0].id).toBe(id);
});

test.each(['b2', 'a1; resignation-9', ';;', 'a1 a1', 'agreement; a1'])(
  'a damaged Redo tag keeps only what can be played: %s',
  (redo) => {
    const [{ rounds }] = matchesIn(`[Game "tictactoe"] [Redo "${redo}"] b2`);
    expect(rounds[0].redo).toHaveLength(redo.includes('; ') ? 1 : 0);
  },
);

import { seededRandom } from '@inarow/engine';
import { unwrap } from '@inarow/engine/internal';
import { expect, test } from 'vitest';
import { matchesIn, matchOf, PEOPLE } from '../../test/matches.js';
import { apply, currentRound, runningSeat, timesLeft, writeMatch } from '../index.js';
import { timeBudget } from './time-budget.js';

/** Plays words such as `b2@5`, which is the move b2 at 5 seconds. */
const timed = (match, words) =>
  words.split(' ').reduce((last, word) => {
    const [move, at] = word.split('@');
    const seat = currentRound(last).position.turn;
    return unwrap(apply(last, { type: 'move', seat, move }, at * 1000));
  }, match);

const secondsAt = (match, at) => timesLeft(currentRound(match), at * 1000).map((ms) => ms / 1000);
const blitz = () => matchOf('tictactoe', PEOPLE, { clock: '1+2' });

test('no clock runs, and none gains, until every seat has finished a turn', () => {
  const three = matchOf('mnk:size=5,k=4,players=3', [...PEOPLE, 'human'], { clock: '1+2' });
  const opened = timed(three, 'a1@100 b1@200');
  expect([secondsAt(opened, 299), runningSeat(currentRound(opened))]).toEqual([[60, 60, 60], null]);
  expect(secondsAt(timed(opened, 'c1@300'), 310)).toEqual([50, 60, 60]);
  expect(secondsAt(timed(opened, 'c1@300 d1@310'), 315)).toEqual([52, 55, 60]);
});

test('the two moves of a Quarto turn share one increment', () => {
  const begun = timed(matchOf('quarto', PEOPLE, { clock: '1+2' }), 'TBQD@1 a1@2 TBCD@3');
  expect(secondsAt(timed(begun, 'b1@8'), 9)).toEqual([54, 60]);
  expect(secondsAt(timed(begun, 'b1@8 SBCD@10'), 11)).toEqual([55, 59]);
});

test('under swap2 no clock runs before the first choice is complete, and a turn gains once', () => {
  const start = matchOf('gomoku:opening=swap2', PEOPLE, { clock: '1+2' });
  const extending = timed(start, 'h8@100 h9@200 h10@300 more@400 a1@500');
  expect(runningSeat(currentRound(extending))).toBeNull();
  expect(secondsAt(timed(extending, 'a2@600 white@605'), 607)).toEqual([53, 60]);
  expect(secondsAt(timed(extending, 'a2@600 white@605 c3@610'), 611)).toEqual([52, 59]);
  expect(secondsAt(timed(extending, 'a2@600 black@605'), 606)).toEqual([57, 59]);
});

test('the move that ends a round gains nothing, and stops the clocks', () => {
  expect(secondsAt(timed(blitz(), 'a1@0 a2@0 b1@5 b2@6 c1@16'), 999)).toEqual([47, 61]);
});

test('a flag falls only once the time is up, and then no move is taken', () => {
  const begun = timed(blitz(), 'b2@0 a1@0');
  expect(apply(begun, { type: 'flag', seat: 1 }, 59_999).ok).toBe(false);
  expect(apply(begun, { type: 'flag', seat: 2 }, 60_000).ok).toBe(false);
  expect(apply(begun, { type: 'move', seat: 1, move: 'c3' }, 60_000).error.message).toBe(
    "Ada's time is up",
  );
  expect(currentRound(unwrap(apply(begun, { type: 'flag', seat: 1 }, 60_000)))).toMatchObject({
    result: 2,
    termination: 'time',
  });
});

test('a flag is a draw if the other seat can no longer make a line', () => {
  const blocked = timed(blitz(), 'b2@0 a1@0 a3@0 c1@0 b1@0 a2@0 c2@0 b3@0');
  expect(currentRound(unwrap(apply(blocked, { type: 'flag', seat: 1 }, 999_000)))).toMatchObject({
    result: 'draw',
    termination: 'time',
  });
});

test('a takeback gives each seat its own time back, and runs the clock of the seat to move', () => {
  const played = timed(blitz(), 'b2@0 a1@0 c3@10 a3@30 a2@35');
  const back = (seat) => unwrap(apply(played, { type: 'agreed-takeback', seat }, 40_000));
  expect([secondsAt(back(1), 41), runningSeat(currentRound(back(1)))]).toEqual([[51, 42], 1]);
  expect([secondsAt(back(2), 41), runningSeat(currentRound(back(2)))]).toEqual([[52, 59], 2]);
});

test('a record gives the time control and the time left, and reads back the same', () => {
  const text = writeMatch(
    timed(matchOf('tictactoe', PEOPLE, { clock: '3+2' }), 'b2@0 a1@0 c3@3.6'),
  );
  expect(text).toMatch(/\[TimeControl "180\+2"\][^]*c3\s\{\[%clk 0:02:58\.4\]\}/);
  const [read] = matchesIn(text);
  expect([secondsAt(read, 1e9), writeMatch(read)]).toEqual([[178.4, 180], text]);
});

test('a flag that is noticed late has spent no more than the clock held', () => {
  const flagged = unwrap(apply(timed(blitz(), 'b2@0 a1@0'), { type: 'flag', seat: 1 }, 99_000));
  expect(writeMatch(flagged)).toContain('[TimeSpent "60000"]');
});

test('a time control that cannot be run is kept as it was written, with its comments', () => {
  const record = '[Game "tictactoe"]\n[TimeControl "40/9000"]\n\nb2 {[%clk 2:29:00] good} a1\n';
  const [read] = matchesIn(record);
  expect(currentRound(read).clock).toBeNull();
  expect(writeMatch(read)).toMatch(/"40\/9000"[^]*\{\[%clk 2:29:00\] good\}/);
});

test.each(['1s+0', '10s+0.1s', '3+2'])(
  'a player who always spends its whole budget at %s outlasts a full gomoku board',
  (clock) => {
    const random = seededRandom(3);
    let [match, now] = [matchOf('mnk:size=15,k=15', PEOPLE, { clock }), 0];
    while (currentRound(match).result === null) {
      const round = currentRound(match);
      const { legalMoves, turn: seat } = round.position;
      now += timeBudget(round, now);
      const move = legalMoves[Math.floor(random() * legalMoves.length)];
      match = unwrap(apply(match, { type: 'move', seat, move }, now));
    }
    expect([currentRound(match).position.moves.length, now > 0]).toEqual([225, true]);
  },
);

import { readRecords } from '@inarow/engine';
import { expect, test } from 'vitest';
import { Ledger } from './ledger.js';
import { planMatch } from './plan.js';
import { Referee } from './referee.js';
import { Resumption } from './resumption.js';

const MATCH = { game: 'tictactoe', players: ['simple', 'random'], games: 12, seed: 5 };
const SPRT = { elo0: 0, elo1: 400, alpha: 0.3, beta: 0.3 };

async function reportsOf(options) {
  const signal = new AbortController().signal;
  const referee = new Referee(planMatch(options), { keepsRecords: true, signal });
  const reports = [];
  while (reports.length < referee.schedule.length) reports.push(await referee.play(reports.length));
  return reports;
}

function resume(options, ...texts) {
  const resumption = new Resumption(planMatch(options), options.seed !== undefined);
  for (const text of texts.flat()) readRecords(text.record ?? text).value.forEach(resumption.add);
  return resumption.finish();
}

const untimed = ({ standings }) =>
  JSON.stringify(standings.results(), (key, value) => (/^ms|Ms$/.test(key) ? undefined : value));

test.each([{}, { sprt: SPRT }, { game: 'mnk:size=4,players=3', players: Array(3).fill('random') }])(
  'records in any order, and twice over, count as their games did: %j',
  async (more) => {
    const options = { ...MATCH, ...more };
    const reports = await reportsOf(options);
    const unbroken = new Ledger(planMatch(options));
    for (const report of reports) unbroken.add(report);
    expect(untimed(resume(options, reports.toReversed(), reports).ledger)).toBe(untimed(unbroken));
  },
);

test('games that are missing are left to play', async () => {
  const [first, second, , fourth] = await reportsOf(MATCH);
  const { played } = resume(MATCH, second, fourth, first).ledger;
  expect(played).toEqual({ before: 2, later: new Set([3]) });
});

test.each([
  ['[Result "2"]\n[Termination "forfeit"]', [0, 0, 1, 1]],
  ['[Result "1"]\n[Termination "time"]', [1, 0, 0, 0]],
  ['[Result "draw"]\n[Termination "time"]', [0, 1, 0, 0]],
])('a game that ended with %j counts, with its times', async (ending, tally) => {
  const [{ record }] = await reportsOf(MATCH);
  const head = record.slice(0, record.indexOf('[PlyCount'));
  const moves = 'b2 {[%emt 0:01:00.250]} a1 {[%emt 0:00:09.000]}';
  const { ledger } = resume(MATCH, `${head}[PlyCount "2"]\n${ending}\n\n${moves}\n`);
  const { wins, draws, losses, forfeits, msPerMove } = ledger.standings.results().players[0];
  expect([wins, draws, losses, forfeits, msPerMove]).toEqual([...tally, 60_250]);
});

test('the seed picks one match of a file, and without one it is the last that fits', async () => {
  const file = [
    ...(await reportsOf({ ...MATCH, games: 2 })),
    ...(await reportsOf({ ...MATCH, games: 4, seed: 6 })),
    ...(await reportsOf({ ...MATCH, seed: 7, time: 50 })),
    '[Game "quarto"] TBQD',
  ];
  const found = (seed, { plan, ledger } = resume({ ...MATCH, seed }, file)) => [
    plan.seed,
    ledger.counted,
  ];
  expect([found(5), found(undefined)]).toEqual([
    [5, 2],
    [6, 4],
  ]);
});

test.each([
  [{ game: 'gomoku' }, 'it played mnk:size=3x3,k=3,players=2, not mnk:size=15x15'],
  [{ players: ['random', 'simple'] }, 'it had other players'],
  [{ players: ['simple', 'random', 'easy'] }, 'it had other players'],
  [{ seed: 6 }, 'it had --seed 5, and this has --seed 6'],
  [{ time: 20 }, 'it had no --time, and this has --time 20'],
  [{ clock: { base: 10_000, increment: 100 } }, 'this has --clock 10s+0.1'],
  [{ openings: [['b2']] }, 'it had other openings'],
  [{ openingMoves: 0 }, 'this has --opening-moves 0'],
  [{ sprt: SPRT }, 'this has --sprt 0,400,0.3,0.3'],
  [{ games: 4 }, 'it holds game 12, and this match has only 4'],
])('%j is refused with the cause', async (change, cause) => {
  const reports = await reportsOf(MATCH);
  expect(() => resume({ ...MATCH, ...change }, reports)).toThrow(cause);
});

test('a file of other games is refused', () => {
  expect(() => resume(MATCH, '[Game "tictactoe"] b2')).toThrow('no game that an arena saved');
});

test.each([{}, { openings: [{ board: 'x../.o./...,turn=1', moves: [] }] }])(
  'a record is known to be cut short at any character before its last move: %j',
  async (more) => {
    const options = { ...MATCH, ...more, games: 2 };
    const [{ record }] = await reportsOf(options);
    const resumption = new Resumption(planMatch(options), true);
    for (let length = 1; length < record.lastIndexOf('{') - 1; length++) {
      const start = record.slice(0, length);
      expect(resumption.isCutShort(start), start).toBe(true);
    }
    const others = [
      record,
      '[Game "tictactoe"] b2',
      record.replace('players=', 'players=0').trim(),
    ];
    expect(others.filter((text) => resumption.isCutShort(text))).toEqual([]);
  },
);

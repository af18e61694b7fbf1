import { readRecords } from '@inarow/engine';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { botSpec } from '../../test/bots.js';
import { planMatch } from './plan.js';
import { Referee } from './referee.js';

const HOUR = 3_600_000;

afterEach(() => vi.restoreAllMocks());

/** The first game of a match, in which time passes only as `ticks` says for each line that is logged. */
async function firstGame(options, ticks = () => 0) {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const lines = [];
  function log(text) {
    const line = text.replace(/^\[.*?\] bot /, '');
    lines.push(line);
    now += ticks(line);
  }
  const plan = planMatch({
    game: 'tictactoe',
    openingMoves: 0,
    names: ['bot'],
    seed: 1,
    ...options,
  });
  const signal = new AbortController().signal;
  const referee = new Referee(plan, { keepsRecords: true, log, signal });
  onTestFinished(() => referee.close());
  await referee.open();
  const report = await referee.play(0);
  const [record] = readRecords(report.record).value;
  return { ...report, record, lines, notes: record.comments.map(({ text }) => text) };
}

const eachMove = (time) => (line) => (/^< (bestmove|\d)/.test(line) ? time : 0);
const clock = { base: HOUR, increment: 2000 };

test('UGI is told both clocks, and the record has the control and each time', async () => {
  const players = [botSpec('ugi'), 'simple'];
  const { lines, notes, record } = await firstGame({ players, clock }, eachMove(1250));
  expect(lines.filter((line) => line.startsWith('> go')).slice(0, 2)).toEqual([
    '> go p1time 3600000 p2time 3600000 p1inc 2000 p2inc 2000',
    '> go p1time 3600750 p2time 3602000 p1inc 2000 p2inc 2000',
  ]);
  expect(record.tags.TimeControl).toBe('3600+2');
  expect(notes.slice(0, 2)).toEqual([
    '[%eval 0.35,4] [%emt 0:00:01.250] [%clk 1:00:00.8]',
    '[%emt 0:00:00.000] [%clk 1:00:02.0]',
  ]);
});

test('a brain is told of the match, the turn and what is left, and its MESSAGE is kept', async () => {
  const players = [botSpec('gomocup'), 'simple'];
  const { lines, notes } = await firstGame({ players, clock, time: HOUR / 2 }, eachMove(5000));
  expect(lines.filter((line) => line.startsWith('> INFO time')).slice(0, 5)).toEqual([
    '> INFO timeout_match 3600000',
    ...['> INFO timeout_turn 1800000', '> INFO time_left 3600000'],
    ...['> INFO timeout_turn 1800000', '> INFO time_left 3597000'],
  ]);
  expect(notes[0]).toMatch(/^\[%eval -0\.12,3\] /);
});

test.each([
  [undefined, 2],
  [HOUR / 2, 4],
])('with a margin of %s, a clock lasts for %i moves', async (margin, moves) => {
  const players = [botSpec('codingame'), 'random'];
  const options = { game: 'ultimate', players, clock, margin };
  const { record, forfeit } = await firstGame(options, eachMove(0.7 * HOUR));
  expect(record).toMatchObject({ result: 2, termination: 'time' });
  expect([record.position.moves.length, forfeit.seat]).toEqual([moves, 1]);
});

test.each([
  ['.../.../...,turn=1', 2, 1],
  ['xox/x.o/.xo,turn=1', 'draw', undefined],
])(
  'a program that hangs in %s runs out of time, for the result %s',
  async (board, result, seat) => {
    const openings = [{ board, moves: [] }];
    const players = [botSpec('ugi', 'hang'), 'simple'];
    const game = await firstGame({ players, openings, clock: { base: 100, increment: 0 } });
    expect(game.record).toMatchObject({ result, termination: 'time' });
    expect(game.forfeit?.seat).toBe(seat);
  },
);

test("Quarto's placement and give share an increment", async () => {
  const { notes } = await firstGame({ game: 'quarto', players: ['random', 'random'], clock });
  const seconds = notes.slice(0, 5).map((note) => /clk 1:00:(.*)\]/.exec(note)[1]);
  expect(seconds).toEqual(['02.0', '00.0', '02.0', '02.0', '04.0']);
});

test("a built-in bot's scores are kept from seat 1's side", async () => {
  const openings = [['a1', 'b2', 'c1', 'b1', 'a3', 'a2', 'c3']];
  const { notes } = await firstGame({ players: ['random', 'hard'], openings });
  expect(notes).toEqual(['[%eval #-1,1] [%emt 0:00:00.000]']);
});

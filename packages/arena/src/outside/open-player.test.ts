import { newGame, playGame } from '@inarow/engine';
import { scriptedPlayer } from '@inarow/engine/testing';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { botSpec, eventually, processRegister } from '../../test/bots.js';
import { open, PATIENT } from '../../test/opened.js';
import { isOutsidePlayer } from '../index.js';

const PROTOCOLS = ['ugi', 'gomocup', 'codingame'];

test('an outside player is known by what comes before the colon', () => {
  expect(['ugi:x', ' Module :x', 'gomocup:a:b', 'codingame:x'].every(isOutsidePlayer)).toBe(true);
  expect(['mcts:nodes=1', 'human', 'constructor:x'].some(isOutsidePlayer)).toBe(false);
});

describe.each(PROTOCOLS)('over %s', (protocol) => {
  test('a bot plays whole games from either seat, and leaves no process', async () => {
    const register = processRegister();
    const { player } = await open(botSpec(protocol, 'none', register.file));
    const play = async (...players) =>
      (await playGame({ position: newGame('tictactoe'), players })).moves.join(' ');
    expect(await play(player, scriptedPlayer('a1 b1'))).toBe('a3 a1 b3 b1 c3');
    expect(await play(scriptedPlayer('b3 b2 b1'), player)).toBe('b3 a3 b2 c3 b1');
    await player.close();
    await register.expectNoneLeft();
  });

  test.each([
    ['crash', 'exited with status 1: TypeError: out of ideas'],
    ['hang', /^timed out: no \w+ within \d+ ms/],
    ['flood', 'flooded its output'],
    ['endless-line', 'flooded its output'],
    ['cheat', /^illegal move: .* is off the board/],
  ])(
    'the fault %s gives its reason, ends every process, and is followed by a restart',
    async (fault, reason) => {
      const register = processRegister();
      const margin = fault === 'hang' ? 0 : PATIENT;
      const { move, starts } = await open(botSpec(protocol, fault, register.file), { margin });
      await eventually(() => expect(register.running()).not.toEqual([]));
      await expect(move('', { time: 50 })).rejects.toThrow(reason);
      await register.expectNoneLeft();
      await expect(move('', { time: 50 })).rejects.toThrow(reason);
      expect(starts()).toBe(2);
    },
  );

  test('a program that cannot be started is refused', async () => {
    await expect(open(`${protocol}:./no-such-bot`)).rejects.toMatchObject({
      code: 'bad-argument',
      message: expect.stringContaining('could not run ./no-such-bot: no such program'),
    });
    await expect(open(`${protocol}:false`)).rejects.toThrow('exited with status 1');
  });
});

test('UGI is told the whole position and the time', async () => {
  const { move, sent, player } = await open(botSpec('ugi'), { time: 70 });
  await move('');
  await move('a3 b2', { time: 30 });
  await player.close();
  expect(sent()).toEqual([
    ...['ugi', 'isready', 'uginewgame', 'isready'],
    ...['position startpos', 'go movetime 70'],
    ...['position startpos moves a3 b2', 'go movetime 30', 'quit'],
  ]);
});

test('a UGI engine that asks for the legal moves gets them before each go', async () => {
  const { move, sent } = await open(botSpec('ugi', 'ask-moves'));
  await move('b2 a1 c3');
  expect(sent().slice(-3)).toEqual([
    'position startpos moves b2 a1 c3',
    'setoption name LegalMoves value a3 b3 a2 c2 b1 c1',
    'go movetime 1000',
  ]);
});

test('a move in the wrong board is named, though the rule that it breaks does not name it', async () => {
  const { move } = await open(botSpec('ugi'), { game: 'ultimate' });
  await expect(move('e5')).rejects.toThrow(/^illegal move: "a3": /);
});

test.runIf(process.platform === 'linux')(
  'a crash is not taken for a timeout because a child that cannot be found holds the pipe',
  async () => {
    const register = processRegister();
    const { player, move } = await open(botSpec('ugi', 'crash-and-hide', register.file), {
      margin: 0,
    });
    await player.prepare();
    // The time for the move ends only once the bot is gone.
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const refusal = expect(move('', { time: 50 })).rejects.toThrow(/^exited with status 1/);
    while (vi.getTimerCount() < 2) await sleep(10);
    vi.advanceTimersByTime(50);
    await setImmediate();
    vi.runAllTimers();
    await refusal;
  },
);

test('Gomocup gets BOARD for an opening, TURN for a reply, and RESTART for an undo', async () => {
  const { move, sent, player } = await open(botSpec('gomocup'), { game: 'mnk:size=7x6,k=5' });
  expect(await move('a6 g1 c5', { time: 40 })).toBe('b6');
  expect(await move('a6 g1 c5 b6 c6')).toBe('d6');
  expect(await move('')).toBe('a6');
  await player.close();
  expect(sent()).toContain('INFO timeout_turn 40');
  expect(sent().filter((line) => !line.startsWith('INFO'))).toEqual([
    ...['RECTSTART 7,6', 'BOARD', '0,0,2', '6,5,1', '2,1,2', 'DONE'],
    ...['TURN 2,0', 'RESTART', 'BEGIN', 'END'],
  ]);
});

test('a brain without RESTART is started again for each game, and asked only once', async () => {
  const { move, starts, sent } = await open(botSpec('gomocup', 'no-restart'));
  for (let game = 0; game < 3; game++) expect(await move('')).toBe('a3');
  expect(starts()).toBe(3);
  expect(sent().filter((line) => line === 'RESTART')).toHaveLength(1);
});

test('a brain that suggests a move is told to play it', async () => {
  const { move, sent } = await open(botSpec('gomocup', 'suggest'));
  expect(await move('a3')).toBe('b3');
  expect(sent().at(-1)).toBe('PLAY 1,0');
});

test('a brain that refuses the board cannot be started', async () => {
  await expect(open(botSpec('gomocup', 'refuse'))).rejects.toThrow('answered ERROR only 20');
});

test('CodinGame gets rows and columns, and cannot join in the middle', async () => {
  const { move, sent } = await open(botSpec('codingame'), { game: 'ultimate' });
  expect(await move('c9')).toBe('g9');
  expect(sent().join()).toBe('0 2,9,0 6,0 7,0 8,1 6,1 7,1 8,2 6,2 7,2 8');
  await expect(move('e5 d6')).rejects.toThrow('only play a game from the empty board');
});

test('a change of seats is a new game, even if its moves are those of the last', async () => {
  const { move, starts } = await open(botSpec('codingame'));
  expect([await move(''), await move('a3'), starts()]).toEqual(['a3', 'b3', 2]);
});

test('a program gets its pause between a move and the next thing it is told', async () => {
  const times = new Map();
  const log = (line) => times.set(line, performance.now());
  const { move } = await open(botSpec('gomocup'), { pause: 200, log });
  await move('');
  await move('a3 c1');
  expect(times.get('> TURN 2,2') - times.get('< 0,0')).toBeGreaterThan(190);
});

test('any amount of standard error is no fault, and the log has a safe part of it', async () => {
  const { move, lines } = await open(botSpec('ugi', 'chatter'));
  expect(await move('')).toBe('a3');
  await eventually(() => expect(lines.at(-1)).toBe('* the rest is not logged'));
  expect(lines.includes('! \ufffd[2Jthinking')).toBe(true);
});

test('a move that is no longer wanted ends the program', async () => {
  const register = processRegister();
  const { move, sent } = await open(botSpec('ugi', 'hang', register.file));
  const unwanted = new AbortController();
  const answer = move('', { signal: unwanted.signal });
  await eventually(() => expect(sent()).toContain('go movetime 1000'));
  unwanted.abort(new Error('undone'));
  await expect(answer).rejects.toThrow('undone');
  await register.expectNoneLeft();
});

test('a program that will not quit is ended, and a closed player starts no other', async () => {
  const register = processRegister();
  const { player, move } = await open(botSpec('ugi', 'stay', register.file));
  await player.close();
  await register.expectNoneLeft();
  await expect(move('')).rejects.toThrow('has been closed');
});

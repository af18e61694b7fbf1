// Input far past every limit, given to the built command under a small heap and a deadline.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { INAROW, scratchFolder } from '../scratch.js';

const env = { ...process.env, INAROW_HOME: scratchFolder() };
const GAME = '[Game "tictactoe"]\n';

async function capped(args, chunks = []) {
  const child = spawn(process.execPath, ['--max-old-space-size=48', INAROW, ...args], {
    env,
    timeout: 100_000,
  });
  // A refusal closes the pipe long before the input ends.
  Readable.from(chunks).pipe(child.stdin.on('error', () => undefined));
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { status, stdout, stderr };
}

function* endless(start, chunk) {
  yield start;
  for (let index = 0; ; index++) yield chunk(index);
}

test.each([
  ['line', '', () => 'x'.repeat(65_536), 'a line may'],
  ['run of zero bytes', GAME.repeat(4), () => Buffer.alloc(65_536), 'a line may'],
  ['tag', `${GAME}[Site "`, () => 'x'.repeat(65_536), 'a line may'],
  ['list of tags', GAME, (index) => `[T${index} "x"]\n`, 'tags'],
  ['comment', `${GAME}{`, () => 'words\n'.repeat(10_000), 'comments'],
  ['run of comments', GAME, () => '{}\n'.repeat(10_000), 'comments'],
  ['game', GAME, () => 'a1 b1 a2 b2 a3 b3\n', 'is over'],
  ['list of openings', '', () => 'h8i9\n'.repeat(10_000), 'a list of moves'],
  ['variation', `${GAME}b2 (`, () => 'a1\n'.repeat(10_000), 'a list of moves'],
  ['.psq game', 'Piskvorky 15x15, 0:0, 0\n', () => '1,1,0\n'.repeat(10_000), 'moves at most'],
])('an endless %s is refused', async (_, start, chunk, reason) => {
  const { status, stderr } = await capped(['show', '-'], endless(start, chunk));
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(`^inarow: standard input: line \\d+: .*${reason}.*\n$`),
  ]);
});

test.each([
  ['show --game mnk:size=', 'size'],
  ['show --game mnk:k=', 'k'],
  ['show --game mnk:players=', 'players'],
  ['perft --game quarto --depth ', '--depth'],
  ['analyse --game quarto --nodes ', '--nodes'],
  ['analyse --game quarto --time ', '--time'],
  ['analyse --game quarto --lines ', '--lines'],
  ['play --wins ', '--wins'],
  ['play --seed ', '--seed'],
  ['play quarto --empty ', '--empty'],
  ['play -p mcts:nodes=', 'nodes'],
  ['play -p minimax:depth=', 'depth'],
  ['play -p montecarlo:playouts=', 'playouts'],
  ['puzzle --count ', '--count'],
  ['arena quarto --games ', '--games'],
  ['arena quarto --jobs ', '--jobs'],
  ['web --port ', '--port'],
])('a huge number is refused in %s', async (command, name) => {
  const { status, stderr } = await capped(`${command}${'9'.repeat(30)}`.split(' '));
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(`^inarow: .*${name}.*\\d+ to \\d+.*\n$`),
  ]);
});

test('an endless SGF file is refused', async () => {
  const { status, stderr } = await capped(
    ['show', '-'],
    endless('(', () => ';C[x]'.repeat(10_000)),
  );
  expect([status, stderr]).toEqual([2, expect.stringContaining('32 MB at most')]);
});

test('more records than the heap could hold are read one at a time', async () => {
  const records = `${GAME}[Note "${'x'.repeat(1000)}"] b2 a2 a3 c1 c3 b3\n`.repeat(100);
  const { status, stdout } = await capped(['perft', '-', '--depth', '1'], Array(500).fill(records));
  expect([status, stdout === '3\n'.repeat(50_000)]).toEqual([0, true]);
});

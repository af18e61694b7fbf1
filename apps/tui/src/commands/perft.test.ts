import { expect, test } from 'vitest';
import { inarow } from '../../test/command.js';

test('it prints one count for each record, and none of them past the end of a game', async () => {
  const input = '[Game "tictactoe"] [Game "quarto"] [Game "tictactoe"] a1 a2 b1 b2 c1';
  expect(await inarow(['perft', '-', '--depth', '3'], { input })).toEqual({
    status: 0,
    stdout: `${9 * 8 * 7}\n${16 * 16 * 15}\n0\n`,
    stderr: '',
  });
});

test('there is one sequence of no moves', async () => {
  expect((await inarow(['perft', '--game', 'ultimate', '--depth', '0'])).stdout).toBe('1\n');
});

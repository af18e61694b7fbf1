import { statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inarow, scratchFolder } from '../../test/command.js';
import { readWhole } from './files.js';

const LIMIT = 32 * 2 ** 20;

function fileOf(bytes) {
  const path = join(scratchFolder(), 'games.inarow');
  writeFileSync(path, '[Game "tictactoe"]');
  truncateSync(path, bytes);
  return path;
}

test('a file of just the largest size is read whole', () => {
  const bytes = readWhole(fileOf(LIMIT));
  expect(bytes.length).toBe(LIMIT);
  expect(bytes.toString('utf8', 0, 5)).toBe('[Game');
});

test.skipIf(process.platform === 'win32')('a device with no end is refused', () => {
  expect(() => readWhole('/dev/zero')).toThrow('it is larger than 32 MB');
});

test.each(['play --save', 'arena tictactoe -p random -p random --openings'])(
  'inarow %s refuses a larger file, and leaves it alone',
  async (line) => {
    const path = fileOf(LIMIT + 1);
    const { status, stderr } = await inarow([...line.split(' '), path]);
    expect(status).toBe(2);
    expect(stderr).toContain('it is larger than 32 MB');
    expect(statSync(path).size).toBe(LIMIT + 1);
  },
);

import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../../test/command.js';
import { folderStorage, homeFolder } from './storage.js';

test('the first write makes every folder on the way', () => {
  const storage = folderStorage(join(scratchFolder(), 'not', 'yet'));
  storage.write('matches/one', 'b2');
  storage.write('matches/two', 'a1');
  expect(storage.list('matches')).toEqual(['one', 'two']);
});

test.runIf(process.platform === 'linux')('a disk that takes no folders fails the write', () => {
  expect(() => folderStorage('/proc/inarow').write('matches/one', 'b2')).toThrow('/proc/inarow');
});

test.runIf(process.platform === 'linux').each([
  ['/data', '/data/inarow'],
  ['data', join(homedir(), '.local/share/inarow')],
])('with XDG_DATA_HOME=%s, games are kept in %s', (given, folder) => {
  vi.stubEnv('INAROW_HOME', '').stubEnv('XDG_DATA_HOME', given);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(homeFolder()).toBe(folder);
});

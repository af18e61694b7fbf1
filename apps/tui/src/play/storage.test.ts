import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../test/command.js';
import { folderStorage } from './storage.js';

test('the first write makes every folder on the way', () => {
  const storage = folderStorage(join(scratchFolder(), 'not', 'yet'));
  storage.write('matches/one', 'b2');
  storage.write('matches/two', 'a1');
  expect(storage.list('matches')).toEqual(['one', 'two']);
});

test.runIf(process.platform === 'linux')('a disk that takes no folders fails the write', () => {
  expect(() => folderStorage('/proc/inarow').write('matches/one', 'b2')).toThrow('/proc/inarow');
});

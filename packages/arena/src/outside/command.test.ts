import { expect, test } from 'vitest';
import { splitCommand } from './command.js';

test.each([
  ['  ./Bot   --depth 3 ', ['./Bot', '--depth', '3']],
  [`"my bot" 'it "is"' "it's" --name="a b" ""`, ['my bot', 'it "is"', "it's", '--name=a b', '']],
  ['C:\\bots\\a.exe', ['C:\\bots\\a.exe']],
  ['bot; rm $HOME `x` > *', ['bot;', 'rm', '$HOME', '`x`', '>', '*']],
])('%s is split at spaces, honouring quotes and nothing else', (text, words) => {
  expect(splitCommand(text)).toEqual(words);
});

test('a command needs a program, and its quotes closed', () => {
  expect(() => splitCommand(' ')).toThrow('a command must follow');
  expect(() => splitCommand('bot "a b')).toThrow('never closed');
});

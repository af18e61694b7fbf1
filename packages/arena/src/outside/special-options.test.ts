import { expect, test } from 'vitest';
import { botSpec } from '../../test/bots.js';
import { open } from '../../test/opened.js';
import { transcript } from '../../test/served.js';

test.each([
  ['ugi', 'renju', 'it has no option GameSpec, so it cannot be told of rule=renju'],
  ['ugi', 'gomoku:rule=caro,opening=pro', 'cannot be told of rule=caro and opening=pro'],
  ['codingame', 'tictactoe:rule=standard', 'cannot tell a bot of rule=standard'],
])('a program that speaks %s is not entered for %s', async (protocol, game, reason) => {
  await expect(open(botSpec(protocol), { game })).rejects.toMatchObject({
    code: 'bad-argument',
    message: expect.stringContaining(reason),
  });
});

test('a UGI engine that turns the game down is not entered for it', async () => {
  await expect(open(botSpec('ugi', 'refuse'), { game: 'renju' })).rejects.toThrow(
    'it refused the game: only tictactoe',
  );
});

test("our bots are not served over CodinGame's protocol under another rule", async () => {
  await expect(transcript('codingame', [], { game: 'tictactoe:rule=standard' })).rejects.toThrow(
    'rule=standard',
  );
});

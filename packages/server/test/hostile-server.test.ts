import { writeMatch } from '@inarow/session';
import { openOnline } from '@inarow/session/remote';
import { expect, test } from 'vitest';
import { proxyTo } from './proxy.js';
import { device, serverOn, STARTER_WINS, tableAt } from './servers.js';

const rewriting = (pattern, text) => (message, isUp) =>
  isUp ? undefined : { text: message.replace(pattern, text) };

test('names and messages from a hostile server hold nothing that a terminal would obey', async () => {
  const server = await serverOn();
  const nasty = String.raw`\u001b]0;x\u0007\u009b2J\u202e\n"`.replace('"', '\\"');
  const proxy = await proxyTo(server, rewriting(/Ada|every seat/g, nasty));
  const { id, play } = await tableAt(server);
  await play(STARTER_WINS);
  const host = await device().open(proxy.linkTo(id));
  const texts = [host.state.round.seats[0].name, (await host.join('Cy')).error.message];
  for (const text of texts) expect(text).toMatch(/^[^\p{Cc}\u202e]*2J[^\p{Cc}\u202e]*$/u);
  expect(writeMatch(host.state.match)).toMatch(/^\[Player1 ".*2J.*\\""\]$/m);
});

test.each([
  ['an illegal move', '"moves":"b2"', '"moves":"b2 b2"'],
  ['an unknown game', /"game":"[^"]*"/, '"game":"module:./game.js"'],
  ['a board without end', 'size=3x3', 'size=9999x9999'],
  ['a winner with no seat', '"result":null', '"result":4'],
  ['an id that is a path', /"matchId":"[^"]*"/, '"matchId":"../settings"'],
  ['too few players', /"lagQuota":\[[^\]]*\]/, '"lagQuota":[]'],
])('a match with %s is refused', async (_, pattern, text) => {
  const server = await serverOn();
  const proxy = await proxyTo(server, rewriting(pattern, text));
  const { id, play } = await tableAt(server);
  await play('b2');
  const opened = await openOnline({ server: proxy.address, id }, device().options);
  expect(opened.error.message).toBe('the server sent something that inarow cannot read');
});

test('a server cannot make this device play a seat, or run a program', async () => {
  const server = await serverOn();
  const proxy = await proxyTo(server, rewriting(/"spec":"human"/g, '"spec":"ugi:sh"'));
  const { id } = await tableAt(server);
  const outside = { chooseMove: () => expect.unreachable() };
  const { state } = await device().open(proxy.linkTo(id), { outside });
  expect([state.thinking, state.round.seats.map(({ kind }) => kind)]).toEqual([
    false,
    ['remote', 'remote'],
  ]);
});

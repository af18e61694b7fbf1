import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from './command.js';
import { friend, LINK, serve, tampering } from './online.js';
import { click, expectScreen, KEYS, open, type } from './screen.js';

const { down, left, enter, escape, ctrlC } = KEYS;
const paste = (text) => `\x1b[200~${text}\x1b[201~`;
const linkOn = ({ text }) => LINK.exec(text)[0];

test('a friend is invited in three steps, gives a name, and plays to a review and a rematch', async () => {
  const { address } = await serve();
  const home = scratchFolder();
  const ada = await open('', { home });
  await click(ada, 'Invite', 'set up');
  await ada.press(enter, 'Your name');
  await ada.press(
    `Ada${down}${left}${down}${paste(address)}${enter}`,
    'Send the link to 1 friend.',
  );
  const bob = await open(`join ${linkOn(ada)}`);
  await bob.shows('Ada is waiting to play.');
  await bob.press(`Bob${enter}`, 'Ada to move');
  await ada.shows('Ada to move ›');
  expect(ada.text).not.toMatch(/hint|analysis/);
  for (const [player, move] of [
    [ada, 'a1'],
    [bob, 'b1'],
    [ada, 'a2'],
    [bob, 'b2'],
    [ada, 'a3'],
  ]) {
    await player.shows('to move ›');
    await type(player, move);
  }
  await ada.shows(/Ada wins.*\n.*r review/);

  // The coach closes when the next round begins.
  await click(ada, 'enter rematch', 'You offered a rematch.');
  await ada.press('r', 'Key moments');
  await bob.shows('Ada offers a rematch.');
  await click(bob, 'accept rematch', 'Bob to move');
  await ada.shows('Bob to move');
  await ada.press(ctrlC, 'To come back: inarow join');

  const again = await open('', { home });
  expect(again.text).toMatch(/Online +Tic-tac-toe against Bob/);
  await click(again, 'History', /Ada, Bob +Ada wins[^]*Played online\./);
  await again.press(escape, 'Quick play');
  await click(again, 'Invite', 'set up');
  await click(again, 'Quarto', /Your name +Ada[^]*a server[^]*Its address +http/);
});

test('offers have keys, and the title and the bell call the player', async () => {
  const { address } = await serve();
  const home = scratchFolder();
  writeFileSync(join(home, 'settings.json'), '{"version":1,"preferences":{"bell":"on"}}');
  const bob = await friend('Bob', address, { game: 'gomoku' });
  const ada = await open('', { home });
  const calls = [];
  ada.xterm.write('\x1b]2;shell\x07');
  ada.xterm.onTitleChange((title) => calls.push(title));
  ada.xterm.onBell(() => calls.push('bell'));
  await ada.press(paste(bob.link), 'Your name');
  await ada.press(`Ada${enter}`, 'Bob to move');
  calls.length = 0;
  await bob.plays('h8');
  await ada.shows('Ada to move');
  expect(calls).toEqual(['Your turn - inarow', 'bell']);

  await type(ada, 'h9');
  await bob.sees(({ moves }) => moves.length === 2);
  await bob.asks('draw');
  await ada.shows('Bob offers a draw.');
  await expectScreen(ada, 'online-offer');
  await ada.press('x', 'u takeback');
  await ada.press('u', 'You asked for a takeback.');
  await bob.asks('takeback');
  await ada.shows('1 move taken back.');
  await ada.press(ctrlC);
  await ada.exited;
  const [saved, restored] = ['[22;2t', '[23;2t'].map((code) => ada.output.split(code).length - 1);
  expect([saved, restored]).toEqual([2, 2]);
});

test('while cut off the screen says so and takes keys, and a move that comes too late is taken back', async () => {
  const server = await serve();
  const invitation = { game: 'tictactoe', seats: ['open', 'me'] };
  const bob = await friend('Bob', server.address, invitation);
  const ada = await open(`join ${bob.link} --name Ada`);
  await server.stop();
  await ada.shows('No connection.');
  await type(ada, 'b2');
  await ada.shows(/1\. 5[^]*Your move is kept\./);
  await ada.press('?', 'Help');
  await ada.press(escape, 'Your move is kept.');

  // Bob reaches the match at another port, where Ada does not look for it.
  const elsewhere = await serve({ home: server.home });
  await bob.at(elsewhere.address).asks('resign');
  await elsewhere.stop();
  await serve(server);
  await ada.shows('Your move was taken back: the round was over: Bob resigned.');
  expect(ada.text).not.toContain('1. 5');
});

test('a player who goes Home stays connected, and is called back', async () => {
  const { address } = await serve();
  const ada = await open(`invite --server ${address} -p open -p me --name Ada`);
  const link = linkOn(ada);
  await ada.press(escape, 'Quick play');
  const bob = await friend('Bob', link);
  await ada.shows('Your online game is waiting for you.');
  await bob.asks('resign');
  await ada.shows('Your online game has ended: Ada wins');
});

test('quitting as the server asks first, and Home starts the server again', async () => {
  const home = scratchFolder();
  const ada = await open('invite --port 0 --name Ada', { home });
  const link = linkOn(ada);
  expect(ada.text).toContain('This link works only on this machine.');
  await ada.press('c', 'Copied');
  expect(ada.output).toContain(`]52;c;${btoa(link)}`);
  await ada.press(escape, 'Tic-tac-toe, waiting for players');
  await ada.press('q', 'the others are cut off');
  await ada.press('y', 'Your server has stopped.');
  expect((await ada.exited).exitCode).toBe(0);

  const again = await open('', { home });
  await again.press(enter, link);
  await again.press('x', 'Cancel the invitation?');
  await again.press('y', 'The invitation was cancelled.');
  await again.press('q');
  expect((await again.exited).exitCode).toBe(0);
});

test('a bad link and a server that is gone are explained, and a dead match can be dropped', async () => {
  const home = scratchFolder();
  const server = await serve();
  const first = await open(`invite --server ${server.address}`, { home });
  await first.press('q');
  await first.exited;
  await server.stop();

  const terminal = await open('', { home });
  await click(terminal, 'Join', 'paste it here');
  await terminal.press(`hello${enter}`, '"hello" is not the link of a match');
  await click(terminal, 'Tic-tac-toe, waiting', 'No inarow server answers at');
  await terminal.press('x', (text) => text.includes('Watch') && !text.includes('waiting'));
});

test('a watcher sees four seats with clocks, and a hostile name as text', async () => {
  const { address } = await serve();
  const forgery = String.raw`\u001b[2JEve`;
  const name = 'M'.repeat(forgery.length);
  const seats = ['me', 'open', 'open', 'open'];
  const { link } = await friend(name, address, {
    game: 'mnk:size=9,k=5,players=4',
    seats,
    clock: '5+3',
  });
  const watcher = await open(
    `watch ${link.replace(address, await tampering(address, name, forgery))}`,
  );
  await watcher.shows('Open seat');
  for (const other of ['Bob', 'Cy', 'Dee']) await friend(other, link);
  await watcher.shows((text) => text.includes('to move') && !/away|Online/.test(text));
  await expectScreen(watcher, 'online-watching');
  expect(watcher.output).not.toContain('\x1b[2JEve');
});

test('a link for others comes with a QR code, where the window has room', async () => {
  const { address } = await serve({ flags: ['--url', 'https://example.org/games/'] });
  const ada = await open(`invite --server ${address}`);
  await ada.shows(/https:\/\/example\.org\/games\/#\/match\/\w+\n[^]*█▀▀▀▀▀█/);
  ada.resize(60, 16);
  await ada.shows((text) => text.includes('Open seat') && !text.includes('█'));
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inarow, scratchFolder } from './command.js';
import { member, serve } from './online.js';
import { click, KEYS, open, type } from './screen.js';

const { enter, escape, right, down } = KEYS;

test('two strangers go from the lobby to a rated result and both profiles', async () => {
  const { address } = await serve();
  const [ada, bob] = await Promise.all([open(), open(`lobby --server ${address} --name Bob`)]);
  await click(ada, 'Lobby', 'Your name');
  await ada.press(`${address}${enter}Ada${enter}`, 'Nobody else just now');
  await ada.press('3', 'Looking for an opponent: Tic-tac-toe, 5+3, rated');
  await bob.shows(/Ada 1500\? +Tic-tac-toe, 5\+3, rated/);
  await click(bob, 'Ada 1500?', 'Rated · You are');
  await ada.shows('Rated · You are');

  const [first, second] = ada.text.includes('You are X') ? [ada, bob] : [bob, ada];
  for (const [at, move] of ['a1', 'b1', 'a2', 'b2', 'a3'].entries()) {
    const player = at % 2 === 0 ? first : second;
    await player.shows('to move ›');
    await type(player, move);
  }
  for (const player of [first, second]) {
    await player.shows(/1741\? \+241.*1259\? -241/);
    await player.press('l', 'Your profile');
  }
  await first.press('p', /1741\? after 1 game[^]*█[^]*\+241 +Won against/);
  await second.press('p', /1259\? after 1 game[^]*-241 +Lost against/);
  await second.press('i', /1741\? after 1 game[^]*Won against[^]*c challenge/);
  await second.press(enter, 'Move 5 of 5');
});

test('a key never reaches the row that took the place of another, and slow games follow on', async () => {
  const { address } = await serve();
  const home = scratchFolder();
  await inarow(['account', 'keep', 'Ada', '--server', address], { home, input: 'correct horse\n' });
  const [bob, cat] = await Promise.all([member('Bob', address), member('Cat', address)]);
  const slow = { game: 'tictactoe', clock: '3d', seats: ['open', 'me'] };
  const withdrawn = await cat.challenges('Ada', slow);
  const ada = await open('lobby', { home });
  await ada.shows(/▸ Cat: .*Challenges you/);
  await bob.challenges('Ada', slow);
  await withdrawn.asks('abort');
  await ada.shows((text) => /▸ Cat: .*gone/.test(text) && /Bob: .*Challenges you/.test(text));
  expect(ada.text).not.toContain('accept');

  await click(ada, 'Bob: ', 'Ada to move');
  await ada.press('<', /Bob: .*Your turn, 2 days left/);
  const second = await cat.challenges('Ada', slow);
  await ada.shows(/Cat: .*Challenges you/);
  await click(ada, 'Cat: ', /vs +O Cat/);
  await type(ada, 'b2');
  await ada.shows('> next game (1)');
  await ada.press('>', /vs +O Bob[^]*Ada to move/);
  expect((await second.sees()).moves).toEqual(['b2']);
});

test('a closed server asks for its code, and a passphrase is never shown', async () => {
  const { address, home } = await serve();
  await inarow(['admin', 'close', 'sesame'], { home });
  const ada = await open(`seek quarto --server ${address} --name Ada`);
  await ada.shows('This server needs an invitation code');
  await ada.press(`barley${enter}`, 'That invitation code is wrong');
  await ada.press(`sesame${enter}`, /Ada, a guest[^]*Looking for an opponent: Quarto/);
  await ada.press(escape, 'esc home');
  await ada.press('a', 'Keep your name');
  await ada.press(enter, 'Passphrase');
  await ada.press(`swordfish${enter}swordfish${enter}`, /Sign out everywhere[^]*The name is yours/);
  expect(ada.output).not.toContain('sword');

  const bob = await inarow(['seek', 'quarto', '--server', address]);
  expect(bob).toMatchObject({ status: 2, stderr: expect.stringContaining('--code') });
});

test('a tournament takes its entrant to the game, and back to the table', async () => {
  const { address } = await serve();
  const bob = await member('Bob', address, 'correct horse');
  const plan = { name: 'Cup', game: 'tictactoe', size: 2, levels: ['easy'] };
  const { id } = await bob.send('tournaments', plan);
  const ada = await open(`join ${address}#/tournament/${id} --name Ada`);
  await ada.shows('Ada to move');
  await ada.press(escape, 'Back to the game');
  await ada.press(`${down}${enter}`, 'Resign?');
  await ada.press('y', /Won by Easy \(bot\)[^]*2 +Ada +0 \/ 1/);
  await ada.press(right, /Round 1: .*, (1-0|0-1)/);
});

test('a later run is told of a challenge, and is taken to a tournament that an earlier one entered', async () => {
  const { address } = await serve();
  const [bob, ada] = [await member('Bob', address, 'correct horse'), await member('Ada', address)];
  const { id } = await bob.send('tournaments', { name: 'Cup', game: 'tictactoe', size: 2 });
  await ada.send(`tournaments/${id}/enter`, {});
  const home = scratchFolder();
  const accounts = [{ server: address, id: ada.id, name: 'Ada', token: ada.token }];
  writeFileSync(join(home, 'online.json'), JSON.stringify({ version: 1, accounts, matches: [] }));
  const terminal = await open(`lobby --server ${address}`, { home });
  await terminal.shows('Your profile');
  await terminal.press(escape, 'Quick play');
  await bob.challenges(ada.id, { game: 'quarto' });
  await terminal.shows('Bob challenges you.');
  await bob.send(`tournaments/${id}/enter`, {});
  await terminal.shows('Ada to move ›');
});

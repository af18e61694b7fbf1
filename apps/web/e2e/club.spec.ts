import { LONELY_AFTER } from '@inarow/session/club';
import { readFile } from 'node:fs/promises';
import { expect, onlineTest as test } from './fixtures.js';
import { PASSPHRASE, Rival } from './rival.js';
import type { User } from './user.js';

async function enterLobby(user: User, name: string): Promise<void> {
  await user.open('#/lobby');
  await user.page.getByLabel('Your name').fill(name);
}

async function downloaded(user: User, button: string): Promise<string> {
  const [file] = await Promise.all([user.page.waitForEvent('download'), user.press(button)]);
  return readFile(await file.path(), 'utf8');
}

/** The server draws lots for the seats. */
async function inTurn(one: User, other: User): Promise<User[]> {
  for (const { clocks } of [one, other]) await clocks.first().waitFor();
  return (await one.players.first().textContent())!.includes('You') ? [one, other] : [other, one];
}

test('two strangers go from the lobby to a rated result and both profiles @phone', async ({
  user,
  visitor,
}) => {
  const [name, hal] = ['<b>Ada</b>', await visitor()];
  await user.open();
  await user.press(user.link('Find an opponent'));
  await user.page.getByLabel('Your name').fill(name);
  await user.doublePress('3+2 3 min');
  await expect(user.status).toContainText('Tic-tac-toe, 3+2, rated');
  await enterLobby(hal, 'Hal');
  await hal.press(`${name} 1500? Tic-tac-toe, 3+2, rated Play`);

  const [winner, loser] = await inTurn(user, hal);
  for (const [at, move] of ['a1', 'a2', 'b1', 'b2', 'c1'].entries()) {
    const mover = at % 2 === 0 ? winner : loser;
    await expect(mover.moves).toHaveCount(at);
    await mover.play(move);
  }
  await expect(loser.players).toContainText(['1741? +241', '1259? -241']);

  await winner.press(winner.players.first().getByRole('link'));
  await loser.press(loser.players.last().getByRole('link'));
  await expect(user.page.getByRole('heading', { level: 1 })).toHaveText(name);
  await expect(winner.page.getByRole('img', { name: '1741 after one rated game' })).toBeVisible();
  await expect(winner.link('Won against')).toContainText('+241');
  await expect(loser.page.getByRole('radio', { name: '1259? 1 game' })).toBeChecked();
  await loser.press(loser.link('Lost against'));
  await expect(loser.moves).toHaveCount(5);

  await winner.page.goBack();
  await winner.press('New opponent');
  await expect(winner.status).toContainText('Tic-tac-toe, 3+2, rated');
});

test('a lonely seek offers a bot, goes on meanwhile, and the bot’s game is kept @desktop', async ({
  user,
  page,
  visitor,
}) => {
  await page.clock.install();
  await enterLobby(user, 'Ada');
  await user.press('10+5 10 min');
  const hal = await visitor();
  await enterLobby(hal, 'Hal');
  await hal.button(/^Ada.*10\+5/).waitFor();
  await page.clock.fastForward(LONELY_AFTER);
  await user.press('Play a bot');
  await user.play('b2');
  await expect(user.button('Stop')).toBeVisible();

  await hal.press('10+5 10 min');
  await expect(page.getByText('An opponent was found. Your other game is kept')).toBeVisible();
  await expect(user.players.filter({ hasText: 'Hal' })).toBeVisible();
  await expect(user.button('Stop')).toHaveCount(0);
  await user.open('#/');
  await user.press('Continue');
  await expect(user.moves.first()).toHaveText('b2');
  // The seats were drawn by lot.
  if ((await hal.status.textContent())!.includes('Hal to move')) await hal.play('a1');
  await user.press('Go to that game');
  await expect(user.status).toHaveText('Ada to move');
});

test('a kept name plays slow games on a second device, until it is signed out @desktop', async ({
  user,
  visitor,
}) => {
  const [phone, hal] = [await visitor(), await Rival.named(user.site, 'Hal')];
  await user.keepName('Grace', PASSPHRASE);
  await expect(user.status).toHaveText('You are signed in as Grace.');
  await phone.signIn('GRACE', PASSPHRASE);
  await expect(phone.status).toHaveText('You are signed in as Grace.');

  await phone.open('#/');
  for (const game of ['gomoku', 'tictactoe']) {
    await hal.invite({ game, clock: '3d', seats: ['open', 'me'], against: 'Grace' });
    await phone.press('Accept');
    await phone.clocks.first().waitFor();
    if (game === 'gomoku') await phone.page.goBack();
    await expect(phone.button('Accept')).toHaveCount(0);
  }
  await phone.play('b2');
  await phone.press('Next game');
  await expect(phone.page.getByRole('heading', { level: 1 })).toHaveText('Gomoku');
  await hal.act('resign');
  expect(await downloaded(user, 'Export all games')).toMatch(/"Grace"[^]*b2/);

  await user.open(`#/player/${hal.playerId}`);
  await user.confirm('Block');
  await phone.open('#/account');
  await phone.button('Unblock Hal').waitFor();
  await phone.confirm('Sign out everywhere');
  await expect(user.page.getByRole('alert')).toContainText('no longer signed in as Grace');

  await user.signIn('Grace', PASSPHRASE);
  await user.press('Delete account');
  await user.dialog.getByLabel('Passphrase').fill(PASSPHRASE);
  await user.press(user.dialog.getByRole('button', { name: 'Delete account' }));
  await expect(user.status).toContainText('You need no account');
  await expect(hal.ask('players?name=Grace')).rejects.toThrow('no player has kept that name');
});

test('a challenger who has gone on to another game is told that it was accepted @desktop', async ({
  user,
}) => {
  const hal = await Rival.named(user.site, 'Hal');
  await user.open(`#/player/${hal.playerId}`);
  await user.press('Challenge');
  await user.choose('Rated');
  await user.press('Send challenge');
  await expect(user.news).toHaveText('Waiting for Hal to answer.');
  const link = user.page.url();
  await user.open('#/');
  await user.link('Waiting for players').waitFor();
  await user.press('Play Tic-tac-toe');
  await user.button('Undo').waitFor();
  await hal.join(link);
  await user.press('Go to that game');
  await expect(user.players).toContainText(['Guest 1500?', 'Hal 1500?']);
});

test('a tournament takes an entrant to each game, also from the end of the last @desktop', async ({
  user,
  page,
}) => {
  await user.keepName('Olga', PASSPHRASE);
  await user.link('Profile').waitFor();
  await user.open('#/lobby');
  await user.press('New tournament');
  await user.dialog.getByLabel('Name of the tournament').fill('<i>Cup</i>');
  await user.dialog.getByLabel('Places').selectOption('3');
  await user.press('Create');
  const id = (await page.getByLabel('Link to this tournament').inputValue()).split('/').at(-1);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<i>Cup</i>');
  const rivals = await Promise.all(['Hal', 'Bob'].map((name) => Rival.named(user.site, name)));
  for (const rival of rivals) await rival.ask(`tournaments/${id}/enter`, {});
  await expect(user.status).toHaveText('2 of 3 places taken');
  await user.press('Enter');

  for (let tag = '', won = 0; won < 2;) {
    const now = await rivals[0]!.ask(`tournaments/${id}?after=${tag}`);
    tag = now.tag;
    const game = now.games.find(({ result }) => result === null);
    if (!game) continue;
    if (game.seats.some(({ name }) => name === 'Olga')) {
      await expect(page).toHaveURL(new RegExp(`#/match/${game.id}$`));
      await user.clocks.first().waitFor();
      won++;
    }
    const loser = rivals.find(({ playerId }) => game.seats.some((seat) => seat.id === playerId))!;
    loser.id = game.id;
    // The table can list a game a moment before its match is made.
    await expect(() => loser.act('resign')).toPass();
  }
  await user.press('Back to the table');
  await expect(page.getByRole('row').nth(1)).toHaveText(/^1 Olga\s*2/);
  expect((await downloaded(user, 'Export games')).match(/"Olga"/g)).toHaveLength(2);
});

test('a closed server asks a newcomer for its code, and a banned player is told @desktop', async ({
  ownServer,
  visitor,
}) => {
  await ownServer.admin('close', 'sesame');
  const ada = await visitor(ownServer.url);
  await enterLobby(ada, 'Ada');
  await ada.press('1+0 1 min');
  await ada.dialog.getByLabel('Invitation code').fill('guess');
  await ada.press('Continue');
  await expect(ada.dialog.getByRole('alert')).toHaveText('That invitation code is wrong.');
  await ada.dialog.getByLabel('Invitation code').fill('sesame');
  await ada.press('Continue');
  const profile = await ada.link('Profile').getAttribute('href');
  await expect(ada.status).toContainText('Looking for an opponent');

  await ownServer.admin('ban', profile!.split('/').at(-1)!);
  await expect(ada.page.getByRole('main').getByRole('alert')).toContainText('has banned you');
  await expect(ada.button('1+0 1 min')).toBeVisible();
});

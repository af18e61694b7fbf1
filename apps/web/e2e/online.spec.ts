import { expect, onlineTest as test } from './fixtures.js';
import { meet, Rival } from './rival.js';
import { User } from './user.js';

/** Each player in turn waits for the moves so far, and plays the next. */
async function playInTurn(players: User[], moves: string): Promise<void> {
  for (const [at, move] of moves.split(' ').entries()) {
    const player = players[at % players.length]!;
    await expect(player.moves).toHaveCount(at);
    await player.play(move);
  }
}

test('two browsers play to the end, have a rematch, and find the game in History @phone', async ({
  user: ada,
  visitor,
}) => {
  const link = await ada.invite('Ada', () => ada.choose('15+10'));
  await expect(ada.status).toHaveText('Waiting for players');
  const hal = await visitor();
  await hal.join(link, 'Hal');
  await expect(ada.page).toHaveTitle('Your turn · Tic-tac-toe · inarow');
  await expect(hal.page).toHaveTitle('Tic-tac-toe · inarow');
  await expect(ada.players).toContainText(['You', 'Online']);
  await expect(ada.clocks).toHaveText(['15:00', '15:00']);
  await expect(ada.button(/Hint|Threats|Analysis/)).toHaveCount(0);

  await playInTurn([ada, hal], 'b2 a2 a3 c1 c3 b3 a1');
  await expect(hal.status).toHaveText('Ada wins');
  await hal.press('Analysis');
  await ada.press('Rematch');
  await hal.page.goBack();
  await expect(hal.news).toContainText('Ada offers a rematch.');
  await hal.press('Accept rematch');
  await expect(ada.status).toHaveText('Hal to move');
  await expect(ada.scores).toHaveText(['1', '0']);

  await ada.press(ada.page.getByRole('link', { name: 'History' }));
  await expect(ada.page.getByRole('listitem').filter({ hasText: 'Ada v Hal' })).toContainText(
    /Ada wins.*Online · Clock 15\+10/,
  );
  await ada.press(ada.page.getByRole('link', { name: 'Review Tic-tac-toe' }));
  await ada.page.getByRole('slider').waitFor();
  await hal.play('c3');
  await expect(ada.page).toHaveTitle('Your turn · Review · inarow');
  await ada.press('Back to the game');
  await expect(ada.moves).toHaveText(['c3']);
  await expect(ada.page).toHaveURL(link);
});

test('a match of three seats with a bot is watched, and goes on to its next round @desktop', async ({
  user: ada,
  visitor,
}) => {
  const link = await ada.invite('Ada', async () => {
    for (const side of ['Width', 'Height']) await ada.dialog.getByLabel(side).selectOption('5');
    await ada.dialog.getByLabel('Players').selectOption('3');
    await ada.choose('Easy', ada.dialog.getByRole('group', { name: 'Seat 3' }));
    await ada.dialog.getByLabel('Wins to play to').fill('2');
  });
  const [hal, eve] = [await visitor(), await visitor()];
  await eve.page.goto(link);
  await eve.button('Join').waitFor();
  await hal.join(link, 'Bob');
  await expect(ada.page.getByText('1 watching')).toBeVisible();
  await playInTurn([ada, hal], 'a1 e5');
  await expect(eve.moves).toHaveCount(3);
  await expect(eve.players).toContainText(['Online', 'Online', 'Easy']);
  await eve.press(eve.target('a1'));
  await expect(eve.news).toHaveText("it is Ada's turn");
  await expect(eve.button('Resign')).toHaveCount(0);

  await hal.confirm('Resign');
  await expect(eve.news).toContainText('Bob resigned');
  await expect(eve.status).toHaveText('Bob to move');
  await eve.open('#/');
  await expect(ada.page.getByText('0 watching')).toHaveCSS('visibility', 'hidden');
  await hal.page.close();
  await expect(ada.players.nth(1)).toContainText('Away');
});

test('offers are made, declined and accepted, and a double press is one offer', async ({
  user,
}) => {
  const hal = await meet(user);
  await user.play('b2');
  await hal.playAfter(1, 'a2');
  await user.doublePress('Takeback');
  await expect(user.news).toContainText('You asked for a takeback. Waiting for Hal.');
  await hal.act('decline');
  await expect(user.news).toHaveText('There will be no takeback.');
  await hal.act('takeback');
  await user.doublePress('Allow takeback');
  await expect(user.moves).toHaveText(['b2']);
  await expect(user.news).toHaveText('1 move taken back.');

  await hal.act('move', 'a1');
  await hal.act('draw');
  await user.press('Decline');
  await user.confirm('Offer draw');
  await user.button('Withdraw').waitFor();
  await hal.act('draw');
  await expect(user.status).toHaveText('Draw');

  await hal.act('rematch');
  await user.doublePress('Accept rematch');
  await user.confirm('Abort');
  await expect(user.status).toHaveText('Called off');
  expect(await hal.look()).toMatchObject({ status: 'over', result: null });
});

test('the next round closes the analysis, and the round in play cannot be reviewed @desktop', async ({
  user,
  page,
}) => {
  const hal = await meet(user, { wins: 2 });
  await user.play('b2');
  await hal.playAfter(1, 'a2');
  await hal.act('resign');
  await user.press('Analysis');
  await expect(user.players).toHaveCount(0);
  await expect(user.status).toHaveText('Hal to move');
  await expect(user.button('Analysis')).toHaveCount(0);

  await hal.act('move', 'b2');
  await user.open('#/history');
  const review = await page.getByRole('link', { name: 'Review' }).getAttribute('href');
  await user.open(review!.replace(/1$/, '2'));
  await expect(page.getByRole('heading')).toHaveText('That game is not on this device');
});

test('a player keeps their seat through a reload, a second tab and the home page @desktop', async ({
  user,
  page,
  context,
}) => {
  const hal = await meet(user);
  await user.play('b2');
  await hal.playAfter(1, 'a2');
  await page.reload();
  await expect(user.moves).toHaveText(['b2', 'a2']);

  const second = new User(await context.newPage(), user.site, false);
  await second.open();
  await second.press(second.page.getByRole('link', { name: /^Hal Tic-tac-toe.*Your turn/ }));
  await expect(second.moves).toHaveCount(2);
  await second.play('c3');
  await expect(user.moves).toHaveText(['b2', 'a2', 'c3']);

  await hal.act('resign');
  await expect(second.status).toHaveText('Ada wins');
  await second.open('#/history');
  await expect(second.page.getByRole('link', { name: 'Replay' })).toHaveCount(1);
  await second.open('#/');
  await expect(second.page.getByText('Your games')).toHaveCount(0);
});

test('a move made while cut off arrives later, or is taken back with the reason @phone', async ({
  user,
  context,
}) => {
  const hal = await meet(user);
  await context.setOffline(true);
  await user.play('b2');
  await expect(user.news).toHaveText('No connection. Your move is kept. Trying again...');
  await context.setOffline(false);
  await hal.playAfter(1, 'a2');
  await expect(user.moves).toHaveText(['b2', 'a2']);

  await context.setOffline(true);
  await user.play('c3');
  await expect(user.news).toContainText('No connection.');
  await hal.act('resign');
  await context.setOffline(false);
  await expect(user.news).toHaveText(
    'Your move c3 was taken back. The round was over: Hal resigned.',
  );
  await expect(user.moves).toHaveText(['b2', 'a2']);
});

test('a game goes on by itself after its server is killed and started again @desktop', async ({
  ownServer,
  visitor,
}) => {
  const [ada, eve] = [await visitor(ownServer.url), await visitor(ownServer.url)];
  const hal = await meet(ada);
  await ada.play('b2');
  await hal.playAfter(1, 'a2');
  await eve.open();
  await eve.press('Invite a friend online');
  await eve.dialog.waitFor();

  await ownServer.kill();
  await expect(ada.news).toHaveText('No connection. Trying again...');
  await ada.play('c3');
  await eve.press('Create link');
  await expect(eve.dialog.getByRole('alert')).toContainText('No inarow server answers');
  await eve.open(hal.hash);
  await expect(eve.page.getByRole('heading')).toHaveText('The match cannot be reached');

  await ownServer.start();
  await hal.playAfter(3, 'a1');
  for (const each of [ada, eve]) await expect(each.moves).toHaveText(['b2', 'a2', 'c3', 'a1']);
});

test('a browser that blocks storage can still play, and review the game @desktop', async ({
  user,
  page,
}) => {
  await user.blockStorage();
  const hal = await meet(user);
  await user.play('b2');
  await hal.playAfter(1, 'a2');
  await hal.act('resign');
  await user.press('Review');
  await page.getByRole('slider').waitFor();
  await expect(user.moves).toHaveText([/b2/, /a2/]);
});

test('names that look like markup stay text on every page @desktop', async ({ user, page }) => {
  const names = ['<img src=x onerror=alert(1)>', '</title><b>"Hal"</b> &amp; {x} $&'];
  const hal = await meet(user, {}, names);
  await expect(user.players.locator('bdi')).toHaveText(names);
  await user.open('#/');
  await user.press(page.getByRole('link', { name: `${names[1]} Tic-tac-toe` }));
  await hal.act('resign');
  await expect(user.status).toHaveText(`${names[0]} wins`);
  await user.open('#/history');
  await expect(page.getByText(names.join(' v '))).toBeVisible();
  await expect(page.locator('main img, main p b')).toHaveCount(0);
});

test('a guest who is too late for the last seat watches, and a bad name is refused @desktop', async ({
  user,
  page,
}) => {
  const [hal, bob] = [await Rival.named(user.site, 'Hal'), await Rival.named(user.site, 'Bob')];
  await user.open((await hal.invite({ game: 'quarto' })).hash);
  await page.getByLabel('Your name').fill('123');
  await user.press('Join');
  await expect(page.getByText('needs at least one letter')).toBeVisible();
  expect((await hal.look()).status).toBe('waiting');
  await bob.join(hal.hash);
  await hal.act('move', 'TBQD');
  await expect(user.status).toHaveText('Bob to place TBQD');
  await expect(page).toHaveTitle('Quarto · inarow');
});

test('the sound is off at first, is remembered, and comes once with each turn @desktop', async ({
  user,
  page,
}) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (time) {
      window.notes++;
      start.call(this, time);
    };
  });
  const chimes = () => page.evaluate(() => window.notes / 2);
  const hal = await meet(user);
  await user.play('b2');
  await hal.playAfter(1, 'a2');
  await expect(user.moves).toHaveCount(2);
  expect(await chimes()).toBe(0);
  await user.press('Sound');
  await page.reload();
  await expect(user.button('Sound')).toHaveAttribute('aria-pressed', 'true');
  await user.play('a3');
  await hal.playAfter(3, 'c1');
  await expect(user.moves).toHaveCount(4);
  expect(await chimes()).toBe(1);
});

test('an unknown match and code that fails to load each say so @desktop', async ({
  user,
  page,
}) => {
  await page.route('**/online-*.js', (route) => route.abort());
  await user.open();
  await user.press('Invite a friend online');
  await expect(page.getByRole('alert')).toContainText('Online play could not be loaded.');
  await user.open('#/match/abcdefgh');
  await expect(page.getByRole('heading')).toHaveText('This page could not be loaded');
  await page.unrouteAll();
  await user.press('Reload');
  await expect(page.getByRole('heading')).toHaveText('There is no such match');
});

test('a page whose code could not come while the server was down opens once it is back @desktop', async ({
  user,
  page,
}) => {
  await meet(user);
  await page.route(/assets\/online-|healthz/, (route) => route.abort());
  const probed = page.waitForEvent('requestfailed', (request) => request.url().endsWith('healthz'));
  await page.reload();
  await probed;
  await page.unrouteAll();
  await expect(user.status).toHaveText('Ada to move');
});

test('a player who looks at an earlier move is brought back by the result @desktop', async ({
  user,
}) => {
  const hal = await meet(user);
  await user.play('b2');
  await hal.playAfter(1, 'a1');
  await expect(user.moves).toHaveCount(2);
  await user.press(user.moves.first());
  await expect(user.button('Back to the game')).toBeVisible();
  await hal.act('resign');
  await expect(user.status).toHaveText('Ada wins');
});

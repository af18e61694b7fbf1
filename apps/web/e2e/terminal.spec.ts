import { Run } from './command.js';
import { expect, onlineTest } from './fixtures.js';

/** `inarow(...)` starts the command in plain mode, as a player of its own. */
const test = onlineTest.extend<{ inarow: (...args: string[]) => Run }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  inarow: async ({}, use) => {
    const runs: Run[] = [];
    await use((...args) => runs[runs.push(new Run([...args, '--plain'])) - 1]!);
    await Promise.all(runs.map((run) => run.kill()));
  },
});

test('a terminal invites a browser, and they play to the end @phone', async ({ user, inarow }) => {
  const tom = inarow(
    'invite',
    'tictactoe',
    '--server',
    user.site,
    '--name',
    'Tom',
    '--clock',
    '9+1',
  );
  await user.join((await tom.printed(/http\S+#\/match\/\S+\s/)).trim(), 'Ada');
  for (const [at, move] of 'b2 a2 a3 c1 c3 b3 a1'.split(' ').entries()) {
    await expect(user.moves).toHaveCount(at);
    if (at % 2 === 0) tom.type(move);
    else await user.play(move);
  }
  await expect(user.status).toHaveText('Tom wins');
  await expect(user.clocks).toHaveCount(2);
  expect(await tom.ended).toBe(0);
  expect(tom.output).toMatch(/Ada plays b3[^]*Tom wins/);
});

test('two browsers and a terminal play to the end while a terminal watches @desktop', async ({
  user: ada,
  visitor,
  inarow,
}) => {
  const link = await ada.invite('Ada', async () => {
    for (const side of ['Width', 'Height']) await ada.dialog.getByLabel(side).selectOption('4');
    await ada.dialog.getByLabel('Players').selectOption('3');
  });
  const tom = inarow('join', link, '--name', 'Tom');
  await expect(ada.players.nth(1)).toContainText('Tom');
  const watcher = inarow('watch', link);
  const hal = await visitor();
  await hal.join(link, 'Hal');
  await expect(ada.page.getByText('1 watching')).toBeVisible();

  for (const [at, move] of 'a1 b1 c4 a2 b2 d4 d1 c2 b4'.split(' ').entries()) {
    const player = [ada, null, hal][at % 3];
    await expect((player ?? ada).moves).toHaveCount(at);
    if (player) await player.play(move);
    else tom.type(move);
  }
  await expect(ada.status).toHaveText('Hal wins');
  for (const run of [tom, watcher]) {
    expect(await run.ended).toBe(0);
    expect(run.output).toMatch(/Ada plays d1[^]*Hal wins/);
  }
});

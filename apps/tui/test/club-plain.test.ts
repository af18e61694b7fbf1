import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inarow, scratchFolder, start } from './command.js';
import { call, LINK, member, serve } from './online.js';

const RATED = { game: 'tictactoe', rated: true };

/** A module that takes the first free square, unless `fault` does something else first. */
function moduleIn(home, fault = '') {
  const source = `import { existsSync, writeFileSync } from 'node:fs';
    const once = (name) => !existsSync(name) && !writeFileSync(name, '');
    export default { name: 'First', chooseMove({ position }) { ${fault}; return position.legalMoves[0]; } };`;
  writeFileSync(join(home, 'bot.mjs'), source);
  return 'module:bot.mjs';
}

test('a person and a bot meet in the lobby, and the rating is the same everywhere', async () => {
  const { address } = await serve();
  const home = scratchFolder();
  const seek = ['seek', 'tictactoe', '--server', address, '--rated'];
  const bot = start([...seek, '-p', 'hard', '--name', 'Hal']);
  const ada = start([...seek, '--name', 'Ada'], { home });
  await ada.prints(/Ada \(.\) to move/);
  ada.child.stdin.end('resign\n');
  const endings = await Promise.all([ada.finished, bot.finished]);

  const [link] = LINK.exec(endings[0].stdout);
  for (const { status, stdout, stderr } of endings) {
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout).toContain(link);
    expect(stdout).toMatch(/Hal wins[^]*Ada 1259\? -241/);
    expect(stdout).toContain('Hal bot 1741? +241');
  }
  const [profile, asBot] = await Promise.all([
    inarow(['profile'], { home }),
    inarow([...seek, '-p', 'easy'], { home }),
  ]);
  expect(profile.stderr).toContain(`using the last server, ${address}`);
  expect(profile.stdout).toMatch(/1259\? after 1 game[^]*Lost against Hal \(bot\) +-241/);
  expect(asBot.status).toBe(2);
  expect(asBot.stderr).toMatch(/Ada has a rating as a person.*INAROW_HOME/);
});

test('a bot plays on through a crash and a hang, declines a draw, and counts no aborted game', async () => {
  const { address } = await serve();
  const home = scratchFolder();
  const player = moduleIn(
    home,
    `if (position.lastMove === 'c1' && once('crashed')) process.exit(3);
    if (position.lastMove === 'c1' && once('hung')) for (;;);`,
  );
  const line = ['seek', 'tictactoe', '--server', address, '--rated', '-p', player];
  const flags = ['--time', '100', '--margin', '1000', '--name', 'Hal'];
  const ada = await member('Ada', address);
  const bot = start([...line, ...flags], { home });

  await (await ada.seeks(RATED)).asks('abort');
  await bot.prints(/does not count/);
  const game = await ada.seeks(RATED);
  await game.plays('c1');
  await game.sees(
    ({ moves, turn, seats }) => moves.includes('c1') && seats[turn - 1].id === ada.id,
  );
  const { revision } = await game.asks('draw');
  const declined = await game.sees((match) => match.revision > revision);
  expect(declined.status).toBe('playing');
  await game.asks('resign');

  const { status, stdout, stderr } = await bot.finished;
  expect(status).toBe(0);
  expect(stdout).toContain('Hal wins');
  expect(stderr.match(/started again/g)).toHaveLength(2);
});

test('a bot goes on with its game, waits for its server, and takes challenges on its terms', async () => {
  const server = await serve();
  const { address } = server;
  const home = scratchFolder();
  const line = ['seek', 'gomoku', '--server', address, '-p', moduleIn(home), '--games', '2'];
  const ada = await member('Ada', address);
  const killed = start([...line, '--name', 'Hal'], { home });
  const game = await ada.seeks({ game: 'gomoku' });
  const { seats } = await game.plays('h8');
  killed.child.kill('SIGKILL');

  const bot = start(line, { home });
  await bot.prints(/Going on with the game against Ada[^]*You are Hal/);
  await game.plays('h9');
  await game.asks('resign');
  await bot.prints(/Played 1 of 2[^]*Looking for/);
  await server.stop();
  await bot.prints(/Trying again/);
  await serve(server);
  const hal = seats.find(({ name }) => name === 'Hal').id;
  const declined = await ada.challenges(hal, { game: 'quarto' });
  await declined.sees(({ status }) => status === 'over');
  const second = await ada.challenges(hal, { game: 'gomoku' });
  await second.plays('h8 h9');
  await second.asks('resign');

  const { status, stdout } = await bot.finished;
  expect(status).toBe(0);
  expect(stdout).toMatch(/Declining a challenge from Ada: Quarto[^]*Accepting[^]*Played 2 of 2/);
});

test('an account is kept in one folder, and used, signed out and deleted from another', async () => {
  const { address } = await serve();
  const [desk, laptop] = [scratchFolder(), scratchFolder()];
  const account = (home, line, input) =>
    inarow(['account', '--server', address, ...line.split(' ').filter(Boolean)], { home, input });
  const passphrase = 'correct horse\n';

  expect((await account(desk, 'keep Ada', passphrase)).stdout).toContain('The name Ada is yours');
  expect(await account(laptop, 'sign-in ada', 'wrong horse\n')).toMatchObject({
    status: 2,
    stderr: 'inarow: the passphrase is wrong\n',
  });
  expect((await account(laptop, 'sign-in ada', passphrase)).stdout).toContain('You are Ada');
  expect((await account(laptop, 'sign-out --everywhere')).status).toBe(0);
  expect((await account(desk, '')).stdout).toContain('You are not signed in');
  await account(desk, 'sign-in Ada', passphrase);
  expect((await account(desk, 'delete', '')).stderr).toContain('no passphrase was given');
  expect((await account(desk, 'delete', passphrase)).stdout).toContain('Ada is deleted');
  expect((await fetch(`${address}api/v1/players?name=Ada`)).status).toBe(404);
});

test('a tournament is made, played by its link and exported, and a broken program resigns', async () => {
  const { address } = await serve();
  const [home, broken] = [scratchFolder(), scratchFolder()];
  await inarow(['account', 'keep', 'Ada', '--server', address], { home, input: 'correct horse\n' });
  const made = await inarow(['tournament', 'new', 'tictactoe', '--name', 'Cup'], { home });
  const [link] = made.stdout.split('\n');
  const player = moduleIn(broken, 'process.exit(3)');
  const others = [
    start(['join', link, '-p', 'easy', '--name', 'Hal']),
    start(['join', link, '-p', player, '--name', 'Bug'], { home: broken }),
    start(['watch', link]),
  ];
  await others[2].prints(/2 of 16 places/);
  expect((await inarow(['tournament', 'start', link], { home })).stdout).toContain('Round 1 of 1');

  for (const { status, stdout } of await Promise.all(others.map(({ finished }) => finished))) {
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /Won by Hal \(bot\)\.\n.*\n1 +Hal \(bot\) +1 +1 .*\n2 +Bug \(bot\) +0 .*\n$/,
    );
  }
  expect(others[1].output.stderr.match(/started again/g)).toHaveLength(2);
  expect(others[1].output.stdout).toContain('Bug resigns, because its program failed');
  const { stdout } = await inarow(['tournament', 'export', link], { home });
  expect(stdout).toContain('[Event "Cup"]');
});

test('bad input has status 2, and a server that does not answer has status 1', async () => {
  const server = await serve();
  const at = ['--server', server.address];
  const refusals = {
    'seek chess': 'unknown game',
    'seek tictactoe -p hrad': 'unknown player',
    'seek mnk:size=5x5,k=3,players=3': 'the lobby pairs two players',
    'profile Nobody': 'no player has kept that name',
    'tournament new quarto': 'inarow account keep',
  };
  await Promise.all(
    Object.entries(refusals).map(async ([line, cause]) => {
      const { status, stderr } = await inarow([...line.split(' '), ...at]);
      expect({ line, status, stderr }).toEqual({
        line,
        status: 2,
        stderr: expect.stringContaining(cause),
      });
    }),
  );
  expect((await call(server.address, 'lobby')).seeks).toEqual([]);
  await server.stop();
  expect(await inarow(['seek', 'tictactoe', '-p', 'easy', ...at])).toMatchObject({
    status: 1,
    stderr: `inarow: no inarow server answers at ${server.address}\n`,
  });
});

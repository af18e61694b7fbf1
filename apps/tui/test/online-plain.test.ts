import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inarow, PROGRAM, scratchFolder, start } from './command.js';
import { friend, LINK, serve, tampering } from './online.js';

const lines = (moves) => `${moves.split(' ').join('\n')}\n`;

const history = (home) =>
  readdirSync(join(home, 'matches'))
    .map((name) => readFileSync(join(home, 'matches', name), 'utf8'))
    .join('');

test('two terminals play to the end, on the server that invite starts', async () => {
  const [ada, bob] = [scratchFolder(), scratchFolder()];
  const inviter = start(['invite', '--port', '0', '--name', 'Ada'], { home: ada });
  inviter.child.stdin.end(lines('a1 a1 a2 a3'));
  const [link] = await inviter.prints(LINK);
  const guest = await inarow(['join', link, '--name', 'Bob'], { home: bob, input: lines('b1 b2') });
  const host = await inviter.finished;

  expect(host.stdout.split('\n')[0]).toBe(link);
  expect(host.stdout).toMatch(/only on this machine[^]*Bob has joined[^]*a1 is taken/);
  for (const { status, stdout, stderr } of [host, guest]) {
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout).toMatch(/Ada plays a3\.[^]*Ada wins\./);
    expect(stdout).not.toContain('come back');
  }
  for (const home of [ada, bob]) expect(history(home)).toContain('[Result "1"]');
  expect(statSync(join(bob, 'online.json')).mode & 0o777).toBe(0o600);
});

test('a hosted game stands still while a server on another port runs', async () => {
  const home = scratchFolder();
  const first = start(['invite', '--port', '0', '-p', 'me', '-p', 'easy', '--clock', '1+0'], {
    home,
  });
  first.child.stdin.end('b2\n');
  const [link] = await first.prints(LINK);
  await first.finished;
  const [other] = await start(['invite', '--port', '0'], { home }).prints(/http:[^#]+/);
  expect((await fetch(`${other}api/v1/matches/${link.split('/').at(-1)}`)).status).toBe(404);
  expect((await inarow(['join', link], { home, input: 'resign\n' })).stdout).toMatch(/resign/);
});

test('three seats are played by bots here and at the server, and others watch', async () => {
  const { address } = await serve();
  const game = 'mnk:size=5x5,k=3,players=3';
  const seats = ['-p', 'open', '-p', 'open', '-p', 'easy'];
  const inviter = start(['invite', game, '--server', address, ...seats]);
  const [link] = await inviter.prints(LINK);
  const watcher = start(['watch', link]);
  const players = [start(['join', link, '-p', 'simple']), start(['join', link, '-p', 'random'])];
  await inviter.prints(/ plays /);
  const late = await inarow(['join', link]);

  expect(late.stdout).toContain('Every seat is taken, so you are watching.');
  const others = await Promise.all([inviter, watcher, ...players].map(({ finished }) => finished));
  const [verdict] = /^(.* wins|Draw)\. .*$/m.exec(late.stdout);
  for (const { status, stdout, stderr } of [late, ...others]) {
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout).toContain(verdict);
    expect(stdout).not.toMatch(/resign/);
  }
});

test('an outside program plays a seat, and is stopped at the end', async () => {
  const { address } = await serve();
  const bob = await friend('Bob', address, { game: 'tictactoe', seats: ['open', 'me'] });
  const program = `ugi:${process.execPath} ${PROGRAM} engine tictactoe -p simple`;
  const ada = start(['join', bob.link, '--name', 'Ada', '-p', program]);
  await ada.prints(/Ada plays/);
  await bob.asks('resign');
  const stdout = expect.stringContaining('Ada wins. Bob resigned.');
  expect(await ada.finished).toEqual({ status: 0, stdout, stderr: '' });
});

test('piped moves last through the rounds of a match', async () => {
  const { address } = await serve();
  const bob = await friend('Bob', address, { game: 'tictactoe', seats: ['open', 'me'], wins: 2 });
  const ada = start(['join', bob.link, '--name', 'Ada']);
  ada.child.stdin.end(lines('a1 a2 a3 rematch c1 c2 c3'));
  await bob.plays('b1');
  const { revision: before } = await bob.plays('b2');
  // Once both have asked for it, the next round begins without the usual pause.
  await bob.sees(({ revision }) => revision > before + 1);
  await bob.asks('rematch');
  await bob.plays('a1 a2 b1');
  expect((await ada.finished).stdout).toMatch(/Round 2: Bob[^]*Ada wins the match/);
});

test('a host whose input ends is told how to come back, which starts the server again', async () => {
  const home = scratchFolder();
  const inviter = start(['invite', '--port', '0', '--name', 'Ada'], { home });
  inviter.child.stdin.end(lines('a1'));
  const [link] = await inviter.prints(LINK);
  const guest = start(['join', link]);
  guest.child.stdin.write(lines('b1 b2'));
  expect(await inviter.finished).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`To come back: inarow join '${link}'`),
  });
  await guest.prints(/No connection/);

  const again = await inarow(['join', link], { home, input: lines('a2 a3') });
  expect(again.stdout).toMatch(/^You are Ada\.[^]*Moves so far: a1 b1\n[^]*Ada wins/);
  expect((await guest.finished).stdout).toMatch(/Connected again[^]*Ada wins/);
});

test('a move that is made while the server is down arrives once it is back', async () => {
  const server = await serve();
  const bob = await friend('Bob', server.address, { game: 'tictactoe', seats: ['open', 'me'] });
  const ada = start(['join', bob.link, '--name', 'Ada']);
  await ada.prints(/to move/);
  await server.stop();
  ada.child.stdin.write(lines('b2'));
  await ada.prints(/Your move is kept/);
  expect(ada.output.stdout).not.toContain('Ada plays');

  await serve(server);
  await ada.prints(/Ada plays b2/);
  expect((await bob.asks('resign')).moves).toEqual(['b2']);
  expect(await ada.finished).toMatchObject({ status: 0, stderr: '' });
});

test('offers are made and answered with words, in and out of turn', async () => {
  const { address } = await serve();
  const bob = await friend('Bob', address, { game: 'tictactoe', seats: ['open', 'me'] });
  const ada = start(['join', bob.link, '--name', 'Ada']);
  const says = (words, answer) => (ada.child.stdin.write(lines(words)), ada.prints(answer));
  await says('a1', /Ada plays a1/);
  await says('takeback', /You asked for a takeback/);
  await bob.asks('takeback');
  await says('b2', /1 move taken back[^]*Ada plays b2/);
  await says('claim', /Bob has (not left|\d+ s left)/);
  await bob.asks('draw');
  await ada.prints(/Bob offers a draw\. Type draw to accept, or decline\./);
  await says('rematch draw', /Draw\. By agreement\.[^]*You offered a rematch/);
  await bob.asks('rematch');
  await says('abort', /Aborted\./);
  expect(await ada.finished).toMatchObject({ status: 0, stderr: '' });
});

test('a word that is piped in behind a move waits for the next turn', async () => {
  const { address } = await serve();
  const bob = await friend('Bob', address, { game: 'tictactoe', seats: ['open', 'me'] });
  const ada = start(['join', bob.link]);
  ada.child.stdin.end(lines('b2 resign'));
  await ada.prints(/Guest plays b2/);
  await bob.plays('a1');
  expect((await ada.finished).stdout).toMatch(/Bob plays a1[^]*Guest resigned/);
});

test('an online clock is told, and ends the game', async () => {
  const { address } = await serve();
  const ada = start(['invite', '--server', address, '--clock', '0.5s+0', '--name', 'Ada']);
  ada.child.stdin.write(lines('b2'));
  const bob = await friend('Bob', (await ada.prints(LINK))[0]);
  await bob.plays('a1');
  expect((await ada.finished).stdout).toMatch(
    /Time left: Ada 0:00\.5, Bob 0:00\.5\.[^]*Bob wins\. Ada ran out of time\./,
  );
});

test('escape sequences from a hostile server do not reach the terminal', async () => {
  const { address } = await serve();
  const forgery = String.raw`\u001b[2J\u009b1m\n`;
  const name = 'M'.repeat(forgery.length);
  const bob = await friend(name, address, { game: 'tictactoe' });
  const guest = start(['join', bob.link.replace(address, await tampering(address, name, forgery))]);
  await bob.plays('b2');
  await bob.asks('resign');
  const lost = await tampering(address, 'there is no such ma', forgery);
  const refused = await inarow(['watch', `${lost}#/match/unknown`]);

  for (const text of [(await guest.finished).stdout, refused.stderr]) {
    expect(text).toContain('\ufffd[2J\ufffd1m ');
    expect(text.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  }
});

test('bad input has status 2, and a server that is not there has 1', async () => {
  const server = await serve();
  const { address } = server;
  const { link, sees, asks } = await friend('Bob', address, { game: 'quarto' });
  async function refuses(line, status, reason) {
    const ending = await inarow(line.split(' '));
    expect(ending).toEqual({ status, stdout: '', stderr: expect.stringContaining(reason) });
  }
  await Promise.all([
    refuses('join nonsense', 2, 'is not the link of a match'),
    refuses(`watch ${address}#/match/unknown`, 2, 'no such match'),
    refuses(`join ${link} --name 123`, 2, 'at least one letter'),
    refuses(`join ${link} -p heuristic`, 2, 'heuristic'),
    refuses(`invite --server ${address} --lan`, 2, 'cannot be used with'),
    refuses('invite --server ftp://x', 2, 'is not an address'),
    refuses('invite --port 0 -p ugi:bot', 2, 'a seat is me, open'),
    refuses('invite --port 0 --clock soon', 2, 'is not a clock'),
    refuses(`invite --port ${new URL(address).port}`, 1, 'is in use'),
  ]);
  expect((await sees()).seats[1]).toBeNull();
  await asks('abort');
  await refuses(`join ${link}`, 2, 'withdrawn');
  await server.stop();
  await refuses(`join ${link}`, 1, 'no inarow server answers');
});

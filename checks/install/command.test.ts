import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { freePort, ROOT, scratchFolder, shell, USERS_ENV } from '../scratch.js';
import { playOwnGame } from './own-game.js';

const scratch = scratchFolder();
const repository = join(scratch, 'repository');
const isWindows = process.platform === 'win32';

/** A repository of the working tree's files, so that uncommitted changes are tested too. */
beforeAll(async () => {
  const files = await shell('git ls-files -z --cached --others --exclude-standard', ROOT);
  for (const file of files.split('\0').filter((file) => file && existsSync(join(ROOT, file)))) {
    cpSync(join(ROOT, file), join(repository, file));
  }
  const commit =
    'git -c user.name=test -c user.email=test@example.com commit -q --no-gpg-sign -m all';
  await shell(`git init -q && git add -A && ${commit}`, repository);
});

async function fromTarball(prefix) {
  await shell(`npm pack --pack-destination "${scratch}"`, repository);
  const tarball = readdirSync(scratch).find((name) => name.endsWith('.tgz'));
  await shell(`npm install -g --prefix "${prefix}" ./${tarball}`, scratch);
}

const fromGit = (prefix) =>
  shell(`npm install -g --prefix "${prefix}" git+${pathToFileURL(repository)}`, scratch);

test('npm start works in a fresh clone, and prints only what the command does', async () => {
  expect(await shell('npm start -s -- perft --game tictactoe --depth 2', repository)).toBe('72\n');
});

describe.each([
  ['tarball', fromTarball],
  ['git', fromGit],
])('installed from %s', (name, install) => {
  const prefix = join(scratch, name);
  const env = { INAROW_HOME: join(scratch, `${name}-home`) };
  const inarow = (args) =>
    shell(`"${join(prefix, isWindows ? '' : 'bin', 'inarow')}" ${args}`, scratch, env);

  const program = join(
    prefix,
    isWindows ? '' : 'lib',
    'node_modules/inarow/apps/tui/dist/inarow.js',
  );

  beforeAll(() => install(prefix));

  test('it plays a game, searching in its worker', async () => {
    expect(await inarow('play -p hard -p hard --seed 1')).toMatch(/\bDraw\b/);
  });

  test('it loads a specialist', async () => {
    expect(
      JSON.parse(await inarow('analyse --game ultimate --nodes 2000 --json')).moves,
    ).toHaveLength(81);
  });

  test('it runs an arena in parallel', async () => {
    const { players } = JSON.parse(
      await inarow('arena tictactoe -p hard -p random --games 4 --jobs 2 --json'),
    );
    expect(players[0]).toMatchObject({ name: 'hard', forfeits: 0 });
  });

  test('it runs a server, with its SQLite and its bots', async () => {
    const played = await inarow('invite --port 0 -p easy -p hard --plain');
    expect(played).toMatch(/#\/match\/[^]*\b(wins|Draw)\b/);
  });

  // Both ways install the same files, and this takes a browser.
  if (name === 'tarball') {
    test('it plays a game from a file in the terminal, in the browser and online', () =>
      playOwnGame(program, join(scratch, 'own-game')));
  }

  test('it serves the web app', async () => {
    const port = await freePort();
    const args = [program, 'web', '--no-browser', '--port', String(port)];
    const server = spawn(process.execPath, args, { env: { ...USERS_ENV, ...env } });
    try {
      const [printed] = await once(server.stdout, 'data');
      const address = `http://127.0.0.1:${port}`;
      expect(String(printed)).toContain(address);
      const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(address)).text());
      const response = await fetch(new URL(script, address));
      expect([response.status, response.headers.get('content-type')]).toEqual([
        200,
        expect.stringContaining('javascript'),
      ]);
    } finally {
      server.kill();
    }
  });
});

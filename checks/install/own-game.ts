import { chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { launchOptions } from '../../apps/web/e2e/chromium.js';
import { OVER, User } from '../../apps/web/e2e/user.js';
import { ROOT, USERS_ENV } from '../scratch.js';

const GAME = 'module:connect-four.js';

/** Plays Connect Four from its file, which is alone in a new folder, in all three places. */
export async function playOwnGame(program, folder) {
  const cwd = join(folder, 'empty');
  mkdirSync(cwd, { recursive: true });
  cpSync(join(ROOT, 'examples/games/connect-four.js'), join(cwd, 'connect-four.js'));

  /** Starts the command, and gives a way to wait for what it prints. */
  function inarow(args, input = '') {
    const env = { ...USERS_ENV, INAROW_HOME: join(folder, args[0]), DATABASE_URL: '' };
    const child = spawn(process.execPath, [program, ...args], { cwd, env });
    const closed = once(child, 'close');
    onTestFinished(async () => void (child.kill(), await closed));
    child.stdin.end(input);
    let output = '';
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => (output += text));
    return async (pattern) => {
      await expect.poll(() => output, { timeout: 120_000 }).toMatch(pattern);
      return pattern.exec(output)[0].trim();
    };
  }

  const terminal = inarow(['play', GAME, '-p', 'human', '-p', 'human'], 'a\nb\na\nb\na\nb\na\n');
  await terminal(/1 X O \. \. \. \. \.\n.*\nPlayer 1 wins/);

  const browser = await chromium.launch(launchOptions);
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  page.setDefaultTimeout(120_000);
  const user = new User(page, '', false);
  const { moves } = user;
  const result = user.status.filter({ hasText: OVER });
  async function drop(square) {
    const played = await moves.count();
    await user.press(square);
    await moves.nth(played).waitFor();
  }

  await page.goto(await inarow(['web', GAME, '--no-browser', '--port', '0'])(/http:\S+\s/));
  await user.press('Play Connect Four');
  const playable = page.locator('[data-move].playable').first();
  for (;;) {
    await playable.or(result).first().waitFor();
    if (await result.isVisible()) break;
    await drop(playable);
  }
  expect(await moves.count()).toBeGreaterThanOrEqual(7);

  const server = await inarow(['serve', GAME, '--port', '0', '--log-level', 'error'])(/http:\S+\s/);
  const ada = inarow(['invite', GAME, '--server', server, '--name', 'Ada'], 'a\na\na\na\n');
  await page.goto(await ada(/http:\S+#\/match\/\S+\s/));
  await page.getByLabel('Your name').fill('Hal');
  await user.press('Join');
  for (let turn = 0; turn < 3; turn++) {
    await moves.nth(2 * turn).waitFor();
    await drop(page.locator('[data-move="g6"].playable'));
  }
  expect(await result.textContent()).toContain('Ada wins');
  await ada(/Hal plays g[^]*Ada wins/);
}

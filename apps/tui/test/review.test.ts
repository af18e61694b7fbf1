import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inarow, scratchFolder } from './command.js';
import { click, KEYS, open } from './screen.js';

const GAME = '[Game "tictactoe"] b2 a2 a3 c1 c3 b3 {[%clk 0:01:00] Too late} a1';

async function history(home) {
  const terminal = await open('', { home, cwd: home });
  await click(terminal, 'History', 'r review');
  return terminal;
}

async function homeWithGame() {
  const home = scratchFolder();
  writeFileSync(join(home, 'game.inarow'), GAME);
  await inarow(['play', '--resume', 'game.inarow'], { home });
  return home;
}

test('a review is kept for the next run, and becomes an annotated game and a study', async () => {
  const home = await homeWithGame();
  const first = await history(home);
  await first.press('r', 'Turning point');
  await first.kill();
  // A sentence that no search would write shows that the stored review is the one on the screen.
  const file = join(home, 'reviews', readdirSync(join(home, 'reviews'))[0]);
  writeFileSync(file, readFileSync(file, 'utf8').replace('a2 lets X', 'Stored: X'));

  const terminal = await history(home);
  await terminal.press('r', 'Stored: X');
  await terminal.press('d', /already proven|Deepening|depth 2/);
  await terminal.press('e', 'Exported to');
  const exported = readdirSync(home).find((name) => name.endsWith('-review.inarow'));
  expect(readFileSync(join(home, exported), 'utf8')).toMatch(/a2\?\?\s\{.*Stored: X[^]*Too late/);

  await terminal.press('+', /Study[^]*Stored: X/);
});

test('a review opens on the key moments, which a key or a click reaches', async () => {
  const home = scratchFolder();
  // O's a2 loses, and X's c2 gives the win back.
  writeFileSync(join(home, 'game.inarow'), '[Game "tictactoe"] b2 a2 c2 a1 a3 c1 b1 b3 c3');
  await inarow(['play', '--resume', 'game.inarow'], { home });
  const terminal = await history(home);
  await terminal.press('r', /Key moments[^]*▸1 a2\?\?/);
  expect(terminal.text).toMatch(/X .* accuracy \d+%[^]*2 c2\?\?[^]*O .* accuracy \d+%/);
  expect(terminal.text).toMatch(/★ the better move[^]*\?\? Blunder/);
  await terminal.press(KEYS.enter, /Move 3 of 9[^]*▸2 c2/);
  await terminal.press('1', 'Move 2 of 9');
  await click(terminal, '2 c2??', 'Move 3 of 9');
});

test('a replay shows a comment at its move, without the time', async () => {
  const terminal = await history(await homeWithGame());
  await terminal.press(KEYS.enter, 'Move 7 of 7');
  expect(terminal.text).not.toContain('Too late');
  await terminal.press(KEYS.left, /Comment[^]*Too late/);
  expect(terminal.text).not.toContain('clk');
});

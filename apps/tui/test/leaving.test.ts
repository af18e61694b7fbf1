import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from './command.js';
import { PROGRAM } from './pty.js';
import { KEYS, open, PEOPLE, Terminal, type } from './screen.js';

/** Loaded before the app: it tells its process id, and crashes on a signal. */
const PRELOAD = `
require('node:fs').writeFileSync('pid', String(process.pid));
process.on('SIGUSR2', () => { throw new Error('a fault'); });`;

/** The app in a shell, which reports on the terminal afterwards. */
async function openInShell() {
  const home = scratchFolder();
  writeFileSync(join(home, 'preload.cjs'), PRELOAD);
  const script = 'echo before; "$@"; echo "status $?"; stty -a | grep -o ".icanon"; echo end; cat';
  const command = ['sh', '-c', script, 'sh', process.execPath, '-r', './preload.cjs', PROGRAM];
  const terminal = await open(`play ${PEOPLE}`, { home, command });
  return { terminal, pid: Number(readFileSync(join(home, 'pid'), 'utf8')) };
}

const SAVED = 'Your game is saved. To go on: inarow play --resume';

test.each([
  ['quit', ({ terminal }) => terminal.press(`quit${KEYS.enter}`), [SAVED, 'status 0']],
  ['Ctrl-C', ({ terminal }) => terminal.press(KEYS.ctrlC), [SAVED, 'status 0']],
  ['SIGTERM', ({ pid }) => process.kill(pid, 'SIGTERM'), ['status 143']],
  ['a crash', ({ pid }) => process.kill(pid, 'SIGUSR2'), ['inarow: a fault', 'status 1']],
])('after %s the terminal is as it was', async (_, leave, printed) => {
  const running = await openInShell();
  const { terminal } = running;
  await type(terminal, 'b2');
  expect(terminal.xterm.modes.mouseTrackingMode).toBe('any');
  leave(running);
  await terminal.shows(/^end$/m);

  expect(terminal.text.trimEnd().split('\n')).toEqual(['before', ...printed, ' icanon', 'end']);
  expect(terminal.xterm.buffer.active.type).toBe('normal');
  expect(terminal.xterm.modes).toMatchObject({
    mouseTrackingMode: 'none',
    bracketedPasteMode: false,
    wraparoundMode: true,
  });
  const [hidden, shown] = ['[?25l', '[?25h'].map((code) => terminal.output.lastIndexOf(code));
  expect(shown).toBeGreaterThan(hidden);
});

test('Ctrl-Z gives the shell back, and fg redraws at the size that the window has by then', async () => {
  const env = { PS1: 'shell> ', NODE: process.execPath, PROGRAM };
  const terminal = new Terminal([], { home: scratchFolder(), command: ['sh', '-i'], env });
  onTestFinished(() => terminal.kill('SIGHUP'));
  await terminal.press('"$NODE" "$PROGRAM" play\r', 'to move');
  await terminal.press('\x1a', /Stopped[^]*shell>/);
  expect(terminal.xterm.modes.mouseTrackingMode).toBe('none');
  terminal.resize(100, 30);
  await terminal.press('fg\r', () => terminal.lines[29].includes('? help'));
  await terminal.press(KEYS.ctrlC, 'shell>');
});

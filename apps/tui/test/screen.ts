import { expect, onTestFinished } from 'vitest';
import { scratchFolder } from './command.js';
import { KEYS, Terminal } from './pty.js';

export { KEYS, Terminal };

/** Two people, for flags that go on to name a game. */
export const PEOPLE = '-p human -p human --name Ada --name Bob';

/** A bot that is still thinking when any test ends. */
export const SLOW_BOT = 'mcts --time 86400000';

/** Starts the app in a terminal that lasts as long as the test, and waits for its first frame. */
export async function open(line = '', { home = scratchFolder(), ...options } = {}) {
  const terminal = new Terminal(line.split(' ').filter(Boolean), { home, ...options });
  onTestFinished(() => terminal.kill());
  await terminal.shows(/\? help|Ctrl-C|esc /);
  return terminal;
}

/** Types each move with Enter, and waits until the game has taken it. */
export async function type(terminal, moves) {
  for (const move of moves.split(' ')) {
    await terminal.press(move, `› ${move}▏`);
    await terminal.press(KEYS.enter, (text) => !text.includes(`› ${move}▏`));
  }
}

/** Picks an item of a menu with the mouse. */
export const click = (terminal, label, wanted) =>
  terminal.press(Terminal.click(terminal.find(label)), wanted);

/** The screen without what changes by itself: the spinner's turn, dates, and a search's speed. */
export const steady = ({ text }) =>
  `${text
    .replace(/[⠀-⣿]/g, '*')
    .replace(/\d{4}-\d\d-\d\d \d\d:\d\d/g, 'YYYY-MM-DD hh:mm')
    .replace(/─+ (Depth|[\d.]+[kM]? nodes).* ─(?=╯$)/gm, (effort) => '─'.repeat(effort.length))}\n`;

/** Compares the whole screen with `screens/NAME.txt`. `vitest -u` writes those files. */
export const expectScreen = (terminal, name) =>
  expect(steady(terminal)).toMatchFileSnapshot(`./screens/${name}.txt`);

/** Every cell of the screen, as xterm describes it. */
export function cellsOf(terminal) {
  const { cols, rows } = terminal.xterm;
  return Array.from({ length: cols * rows }, (_, at) =>
    terminal.cell(at % cols, Math.floor(at / cols)),
  );
}

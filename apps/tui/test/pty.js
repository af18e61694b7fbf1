// The built command in a real pseudo-terminal, for the tests, the benchmark and the picture.
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import stringWidth from 'string-width';

export const DIST = resolve(
  process.env.INAROW_DIST ?? fileURLToPath(new URL('../dist', import.meta.url)),
);
export const PROGRAM = join(DIST, 'inarow.js');

export const KEYS = {
  ...{ up: '\x1b[A', down: '\x1b[B', right: '\x1b[C', left: '\x1b[D' },
  ...{ home: '\x1b[H', end: '\x1b[F', pageup: '\x1b[5~', pagedown: '\x1b[6~' },
  ...{ enter: '\r', tab: '\t', escape: '\x1b', backspace: '\x7f', ctrlC: '\x03' },
};

const PATIENCE_MS = Number(process.env.INAROW_PATIENCE_MS ?? 60_000);
const FRAME_START = '\x1b[?2026h';
const FRAME_END = '\x1b[?2026l';

/** xterm's built-in widths are from before emoji were wide. */
const widthOf = (code) => (code < 0x300 ? 1 : stringWidth(String.fromCodePoint(code)));
const MODERN_WIDTHS = {
  version: 'modern',
  wcwidth: widthOf,
  charProperties(code, before) {
    const width = widthOf(code);
    const joins = width === 0 && before !== 0;
    return ((joins ? (before >> 1) & 3 : width) << 1) | Number(joins);
  },
};

export class Terminal {
  /** Everything that the program has written. */
  output = '';
  #watchers = new Set();
  #parsed = '';

  /** `command` replaces Node and the program, as for a shell round it. */
  constructor(args, { home, columns = 80, rows = 24, env = {}, command } = {}) {
    const [file, ...start] = command ?? [process.execPath, PROGRAM];
    this.xterm = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    this.xterm.unicode.register(MODERN_WIDTHS);
    this.xterm.unicode.activeVersion = MODERN_WIDTHS.version;
    this.startedAt = performance.now();
    this.child = pty.spawn(file, [...start, ...args], {
      name: 'xterm-256color',
      cols: columns,
      rows,
      cwd: home,
      env: { PATH: process.env.PATH, LANG: 'C.UTF-8', TZ: 'UTC', INAROW_HOME: home, ...env },
    });
    this.child.onData((data) => {
      this.output += data;
      this.xterm.write(data, () => {
        this.#parsed = (this.#parsed + data).slice(-100_000);
        if (this.#isSettled) for (const watcher of this.#watchers) watcher();
      });
    });
    this.exited = new Promise((done) =>
      this.child.onExit((ending) => this.xterm.write('', () => done(ending))),
    );
  }

  /** False in the middle of a frame. */
  get #isSettled() {
    return this.#parsed.lastIndexOf(FRAME_START) <= this.#parsed.lastIndexOf(FRAME_END);
  }

  get lines() {
    const buffer = this.xterm.buffer.active;
    return Array.from({ length: this.xterm.rows }, (_, row) =>
      buffer
        .getLine(buffer.baseY + row)
        .translateToString(true, 0, this.xterm.cols)
        .trimEnd(),
    );
  }

  get text() {
    return this.lines.join('\n');
  }

  cell(x, y) {
    const buffer = this.xterm.buffer.active;
    return buffer.getLine(buffer.baseY + y).getCell(x);
  }

  /** Where a text first stands on the screen. */
  find(text) {
    const y = this.lines.findIndex((line) => line.includes(text));
    if (y < 0) throw new Error(`"${text}" is not on the screen:\n${this.text}`);
    return { x: stringWidth(this.lines[y].split(text)[0]), y };
  }

  /** Waits for a whole frame that holds a text, matches a pattern or passes a check. */
  shows(wanted) {
    const holds = () => {
      if (typeof wanted === 'function') return wanted(this.text);
      return typeof wanted === 'string' ? this.text.includes(wanted) : wanted.test(this.text);
    };
    return new Promise((done, fail) => {
      const finish = (settle, value) => {
        clearTimeout(timer);
        this.#watchers.delete(watcher);
        settle(value);
      };
      const watcher = () => holds() && finish(done);
      const timer = setTimeout(
        () => finish(fail, new Error(`Never saw ${wanted} on:\n${this.text}`)),
        PATIENCE_MS,
      );
      this.#watchers.add(watcher);
      if (this.#isSettled) watcher();
    });
  }

  /** Sends keys, and waits for what they should bring. */
  press(keys, wanted) {
    this.child.write(keys);
    return wanted === undefined ? undefined : this.shows(wanted);
  }

  /** What a terminal sends for a click. */
  static click({ x, y }) {
    return `\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`;
  }

  resize(columns, rows) {
    this.xterm.resize(columns, rows);
    this.child.resize(columns, rows);
  }

  kill(signal = 'SIGKILL') {
    this.child.kill(signal);
    return this.exited;
  }
}

// The built `inarow` command, as a server and as a player in a terminal.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const COMMAND = fileURLToPath(new URL('../../tui/dist/inarow.js', import.meta.url));

const scratchHome = (): string => mkdtempSync(join(tmpdir(), 'inarow-e2e-'));

/** One run of the command. Without a `home` it is a new player, with a folder of their own. */
export class Run {
  output = '';
  /** The exit status. */
  readonly ended: Promise<number | null>;
  readonly #child: ChildProcess;

  constructor(args: readonly string[], home?: string) {
    const INAROW_HOME = home ?? scratchHome();
    const env = {
      ...process.env,
      INAROW_HOME,
      DATABASE_URL: '',
      NO_COLOR: '1',
      FORCE_COLOR: undefined,
    };
    this.#child = spawn(process.execPath, [COMMAND, ...args], { env });
    for (const stream of [this.#child.stdout!, this.#child.stderr!]) {
      stream.setEncoding('utf8').on('data', (text) => (this.output += text));
    }
    this.ended = once(this.#child, 'close').then(([status]) => {
      if (!home) rmSync(INAROW_HOME, { recursive: true, force: true });
      return status;
    });
  }

  /** Waits until the output has a match for the pattern, and gives that. */
  async printed(pattern: RegExp): Promise<string> {
    for (let hasEnded = false; !pattern.test(this.output);) {
      if (hasEnded) throw new Error(`it ended without printing ${pattern}:\n${this.output}`);
      const more = once(this.#child.stdout!, 'data').then(() => false);
      hasEnded = await Promise.race([more, this.ended.then(() => true)]);
    }
    return pattern.exec(this.output)![0];
  }

  type(line: string): void {
    this.#child.stdin!.write(`${line}\n`);
  }

  async kill(): Promise<void> {
    this.#child.kill('SIGKILL');
    await this.ended;
  }
}

/** `inarow serve` on a loopback port, with a database of its own. */
export class Server {
  url = '';
  readonly #home = scratchHome();
  #run?: Run;

  /** The first start takes a free port, and later ones take the same. */
  async start(...flags: string[]): Promise<this> {
    const port = this.url ? new URL(this.url).port : '0';
    const usual = ['--port', port, '--no-limits', '--log-level', 'error'];
    this.#run = new Run(['serve', ...usual, ...flags], this.#home);
    this.url = (await this.#run.printed(/http:\S+\s/)).trim();
    return this;
  }

  /** Runs `inarow admin` on this server's database, and gives what it printed. */
  async admin(...args: string[]): Promise<string> {
    const run = new Run(['admin', ...args], this.#home);
    if ((await run.ended) !== 0) throw new Error(run.output);
    return run.output;
  }

  async kill(): Promise<void> {
    await this.#run?.kill();
  }

  async close(): Promise<void> {
    await this.kill();
    rmSync(this.#home, { recursive: true, force: true });
  }
}

import { cut } from '../draw/text.js';

const FRAME_MS = 200;
/** Without a terminal, the standings are added now and then, for whoever follows a log. */
const BULLETIN_MS = 60_000;

/** The lines to show, so many milliseconds after play began. */
type View = (elapsed: number, width: number) => string[];

/** Shows a match on standard error while it runs. */
export class Progress {
  readonly #screen = process.stderr;
  readonly #isLive = this.#screen.isTTY && process.env.TERM !== 'dumb';
  #timer: NodeJS.Timeout | undefined;
  #view: View | undefined;
  #drawn: readonly string[] = [];

  /** The first call starts the time, and later ones change only what is shown. */
  show(view: View): void {
    this.#view = view;
    if (this.#timer) return;
    const began = performance.now();
    const draw = (): void => this.#draw(performance.now() - began);
    this.#timer = setInterval(draw, this.#isLive ? FRAME_MS : BULLETIN_MS);
    if (this.#isLive) draw();
  }

  /** Makes way for other output. The next frame is drawn below it. */
  erase(): void {
    if (this.#drawn.length > 0) this.#screen.write(this.#eraser());
    this.#drawn = [];
  }

  stop(): void {
    clearInterval(this.#timer);
    this.erase();
  }

  #eraser(): string {
    // Lines that fitted when they were drawn have wrapped if the window has shrunk since.
    const columns = this.#screen.columns || Infinity;
    const rows = this.#drawn.reduce(
      (sum, line) => sum + (Math.ceil(line.length / columns) || 1),
      0,
    );
    return rows > 0 ? `\r\x1b[${rows}A\x1b[J` : '';
  }

  #draw(elapsed: number): void {
    const width = this.#isLive ? (this.#screen.columns || 80) - 1 : Infinity;
    const lines = this.#view!(elapsed, width);
    if (!this.#isLive) {
      this.#screen.write(`${lines.join('\n')}\n\n`);
      return;
    }
    const frame = lines.slice(0, (this.#screen.rows || 24) - 1).map((line) => cut(line, width));
    this.#screen.write(`${this.#eraser()}${frame.join('\n')}\n`);
    this.#drawn = frame;
  }
}

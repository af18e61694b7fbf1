import type { Size } from '../draw/canvas.js';
import { graphemes, widthOf } from '../draw/text.js';

const CSI = '\x1b[';

/** The alternate screen, pasting in brackets, and mouse clicks and motion in the SGR form. */
const MODES_ON = [1049, 2004, 1000, 1003, 1006];
/** The cursor, and wrapping: a glyph that a terminal draws too wide must not scroll the screen. */
const MODES_OFF = [25, 7];

const setModes = (modes: readonly number[], on: boolean): string =>
  modes.map((mode) => `${CSI}?${mode}${on ? 'h' : 'l'}`).join('');

const ENTER = setModes(MODES_ON, true) + setModes(MODES_OFF, false);
const LEAVE = `${CSI}0m${setModes(MODES_OFF, true)}${setModes(MODES_ON.toReversed(), false)}`;
const ASK_BACKGROUND = '\x1b]11;?\x07';
const SAVE_TITLE = `${CSI}22;2t`;
const title = (text: string): string => `\x1b]2;${text}\x07`;
/** A terminal that cannot bring the old title back is left with none, and so shows its usual one. */
const RESTORE_TITLE = `${title('')}${CSI}23;2t`;

/** What builds one emoji out of several code points: a joiner, a selector, a skin tone, a flag. */
const COMPOUND = /\u200d|\ufe0f|\p{Emoji_Modifier}|\p{Regional_Indicator}/u;

/** Terminals disagree on the width of compound emoji, so the column after each is given outright. */
function anchored(row: string): string {
  if (!COMPOUND.test(row)) return row;
  let before = '';
  return graphemes(row)
    .map((grapheme) => {
      before += grapheme;
      return COMPOUND.test(grapheme) ? `${grapheme}${CSI}${widthOf(before) + 1}G` : grapheme;
    })
    .join('');
}

/** What changes the rows `before` into the rows `after`. With no `before`, it draws them all. */
function repaint(before: readonly string[] | null, after: readonly string[]): string {
  const rows = after.map((row, index) =>
    // Erasing comes first, since after a full row it would take the last column with it.
    row === before?.[index] ? '' : `${CSI}${index + 1};1H${CSI}2K${anchored(row)}`,
  );
  const changes = rows.join('');
  // Terminals that know mode 2026 show the whole frame at once.
  return changes && `${CSI}?2026h${changes}${CSI}?2026l`;
}

/**
 * The whole terminal, borrowed. Frames are painted here and not by Ink, which clears the screen
 * for every frame as tall as the window, and so flickers.
 */
export class Screen {
  #shown: readonly string[] | null = null;
  #frame: readonly string[] = [];
  #isDue = false;
  #open = false;
  #title: string | null = null;

  get size(): Size {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  get isOpen(): boolean {
    return this.#open;
  }

  open(): void {
    if (this.#open) return;
    this.#open = true;
    process.on('exit', this.close);
    process.stdin.setRawMode(true);
    process.stdout.write(ENTER + (this.#title === null ? '' : SAVE_TITLE + title(this.#title)));
    this.redraw();
  }

  /** The answer arrives as input, from the terminals that give one. */
  askBackground(): void {
    // The Linux console would print the question.
    if (process.env.TERM !== 'linux') process.stdout.write(ASK_BACKGROUND);
  }

  /** Sets the window's title, or with null gives the user's own back. */
  setTitle(text: string | null): void {
    // The Linux console would print it.
    if (text === this.#title || process.env.TERM === 'linux') return;
    const save = this.#title === null ? SAVE_TITLE : '';
    this.#title = text;
    if (this.#open) process.stdout.write(text === null ? RESTORE_TITLE : save + title(text));
  }

  ring(): void {
    if (this.#open) process.stdout.write('\x07');
  }

  /** Asks the terminal to put a text on the clipboard. Not every terminal does, and none says. */
  copy(text: string): void {
    if (process.env.TERM === 'linux') return;
    process.stdout.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  readonly close = (): void => {
    if (!this.#open) return;
    this.#open = false;
    process.off('exit', this.close);
    try {
      process.stdout.write((this.#title === null ? '' : RESTORE_TITLE) + LEAVE);
      process.stdin.setRawMode(false);
    } catch {
      // The terminal has gone, so there is nothing to give back.
    }
  };

  /**
   * Shows a frame once the work in hand is done. So a move is on the disk before it is on the
   * screen, and a burst of keys is painted once.
   */
  paint(frame: readonly string[]): void {
    this.#frame = frame;
    if (!this.#isDue) setImmediate(() => this.#flush());
    this.#isDue = true;
  }

  #flush(): void {
    const frame = this.#frame;
    this.#isDue = false;
    if (!this.#open) return;
    const rows = Array.from({ length: this.size.height }, (_, row) => frame[row] ?? '');
    const changes = repaint(this.#shown, rows);
    this.#shown = rows;
    if (changes) process.stdout.write(changes);
  }

  /** Stops trusting what is on the screen, as after a resize: the next frame is drawn in full. */
  forget(): void {
    this.#shown = null;
  }

  redraw(): void {
    this.forget();
    this.paint(this.#frame);
  }

  /** Hands the terminal to the shell, as Ctrl-Z does, and takes it again on `fg`. */
  suspend(): void {
    if (process.platform === 'win32') return;
    this.close();
    // The whole job stops, with any `npm start` around it. The call returns once it is continued.
    process.kill(0, 'SIGTSTP');
    this.open();
    // A stopped job is not told when the window changes.
    process.kill(process.pid, 'SIGWINCH');
  }
}

import { gameOf, writeMatch, type Match } from '@inarow/session';
import { isUtf8 } from 'node:buffer';
import { fileProblem, readWhole, requireReadableWhole } from '../cli/files.js';
import { findMatch, respelled } from './find-match.js';
import { cannotSave, requireGamesFile } from './games-file.js';
import { withLock } from './lock.js';
import { statOf } from './paths.js';
import { SharedFile } from './shared-file.js';

/** How far past a text to look for the start of the next record. */
const LOOKAHEAD_BYTES = 256;

/** How many rounds, from the first, are written the same in two states of a match. */
function roundsInCommon(last: Match, next: Match): number {
  // These are written into every round.
  const tags = ['id', 'wins', 'seed', 'empty'] as const;
  if (tags.some((tag) => last[tag] !== next[tag])) return 0;
  const changed = next.rounds.findIndex((round, at) => round !== last.rounds[at]);
  return changed < 0 ? next.rounds.length : changed;
}

const textsOf = (match: Match, from: number): Buffer[] =>
  match.rounds.slice(from).map((_, at) => Buffer.from(writeMatch(match, from + at)));

/** Where some whole records are now, which is most likely where they were left. -1 if nowhere. */
function locate(file: SharedFile, text: Buffer, leftAt: number): number {
  const isAt = (start: number): boolean => {
    const end = start + text.length;
    // A round is also the start of its own continuation, which another copy may have played.
    const isWhole = /^\s*(\[|$)/.test(file.read(end, end + LOOKAHEAD_BYTES).toString());
    return isWhole && file.read(start, end).equals(text);
  };
  if (leftAt >= 0 && isAt(leftAt)) return leftAt;
  const start = file.read(0, file.size).lastIndexOf(text);
  return start >= 0 && isAt(start) ? start : -1;
}

/** Rewrites a file's games in this program's own spelling, which is in UTF-8. */
function respell(path: string, game: string): void {
  SharedFile.edit(path, (file) => {
    const text = respelled(file.read(0, file.size), game);
    if (text !== null) file.replace(0, file.size, Buffer.from(text));
  });
}

/** The file of `play --save`. It holds whatever it held before, and the match as it stands. */
export class SaveFile {
  readonly #path: string;
  readonly #onWarning: (message: string) => void;
  /** The id of the match's first round. A rematch has another, and goes after the old match. */
  #firstRound: string;
  /** The state that the file holds, or null before the first save. */
  #saved: Match | null = null;
  /** Its text, round by round. Before the first save, the old text of a resumed match. */
  #texts: Buffer[] = [];
  /** The offset at which that text ended. Other writers may have moved it since. */
  #end = 0;
  #warned = false;

  /** Refuses a file that games cannot be added to. `resumed` says that the match came from it. */
  static async open(
    path: string,
    match: Match,
    resumed: boolean,
    onWarning: (message: string) => void,
  ): Promise<SaveFile> {
    const file = new SaveFile(path, match, onWarning);
    try {
      requireReadableWhole(statOf(path)?.size ?? 0);
      await requireGamesFile(path, resumed ? gameOf(match).spec : undefined);
      if (statOf(path)?.isFile()) await file.#adopt(match, resumed);
    } catch (error) {
      throw cannotSave(path, error);
    }
    return file;
  }

  private constructor(path: string, match: Match, onWarning: (message: string) => void) {
    this.#path = path;
    this.#firstRound = match.rounds[0]!.id;
    this.#onWarning = onWarning;
  }

  /**
   * Brings the file up to any later state of the match, and returns once that is on the disk. Only
   * the rounds that changed are written. A failure gives one warning, and the next call tries again.
   */
  save(match: Match): void {
    const { id } = match.rounds[0]!;
    if (id !== this.#firstRound) [this.#firstRound, this.#saved, this.#texts] = [id, null, []];
    const common = this.#saved ? roundsInCommon(this.#saved, match) : 0;
    if (common === match.rounds.length && common === this.#texts.length) return;
    try {
      if (statOf(this.#path)?.isFile() === false) throw new Error('it is not an ordinary file');
      // The last old round is always rewritten, because it marks the match's place in the file.
      const from = Math.max(0, Math.min(common, this.#texts.length - 1, match.rounds.length - 1));
      SharedFile.edit(this.#path, (file) => this.#write(file, match, from));
    } catch (error) {
      const problem = `Cannot save to ${this.#path} (${fileProblem(error)}). You can still play.`;
      if (!this.#warned) this.#onWarning(problem);
      this.#warned = true;
    }
  }

  /** Replaces the rounds from index `from` on. If their old text has gone, adds the whole match. */
  #write(file: SharedFile, match: Match, from: number): void {
    const old = Buffer.concat(this.#texts.slice(from));
    const start = old.length === 0 ? -1 : locate(file, old, this.#end - old.length);
    const first = start < 0 ? 0 : from;
    const texts = textsOf(match, first);
    const text = Buffer.concat(texts);
    if (start >= 0) file.replace(start, start + old.length, text);
    this.#end = (start < 0 ? file.append(text) : start) + text.length;
    this.#texts.splice(first, Infinity, ...texts);
    this.#saved = match;
    file.flush();
  }

  /** Makes an existing file fit to add to, and finds the text that a resumed match replaces. */
  async #adopt(match: Match, resumed: boolean): Promise<void> {
    const read = (): Buffer => withLock(this.#path, () => readWhole(this.#path));
    let bytes = read();
    const search = async (): ReturnType<typeof findMatch> =>
      resumed ? findMatch(bytes, match) : null;
    // Zeros are the sign of UTF-16, behind which UTF-8 could not be read.
    const canStay = !bytes.includes(0) && (!resumed || isUtf8(bytes));
    let place = canStay ? await search() : null;
    if (!canStay || (resumed && !place)) {
      respell(this.#path, gameOf(match).spec);
      bytes = read();
      place = await search();
    }
    if (!place) return;
    this.#texts = [Buffer.from(bytes.subarray(place.start, place.end))];
    this.#end = place.end;
  }
}

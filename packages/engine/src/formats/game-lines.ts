/** Tells one game that runs over several lines from a list that has a game on each. */
import type { Position } from '../position.js';
import { AmbiguityError } from '../records/record.js';
import { playMoves } from '../syntax/move-list.js';
import type { Word } from './pasted.js';

const SQUARES = /[a-z]\d{1,2}/gi;
const RUN_TOGETHER = /^([a-z]\d{1,2})+$/i;
/** Editors and mail programs wrap lines no shorter than this. */
const SHORTEST_WRAP = 60;

export interface Split {
  /** The lines on which a further game starts. */
  readonly starts: ReadonlySet<number>;
  /** The lines were taken for one game, but could as well be several. */
  readonly isDoubtful: boolean;
}

const ONE_GAME: Split = { starts: new Set(), isDoubtful: false };

function byLine(words: readonly Word[]): Word[][] {
  const lines: Word[][] = [];
  for (const word of words) {
    if (lines.at(-1)?.[0]!.line === word.line) lines.at(-1)!.push(word);
    else lines.push([word]);
  }
  return lines.filter((line) => line.some(({ kind }) => kind === 'move'));
}

const splitAt = (lines: readonly Word[][]): Split => ({
  starts: new Set(lines.map(([first]) => first!.line)),
  isDoubtful: false,
});

export const splitAtEachLine = (words: readonly Word[]): Split => splitAt(byLine(words).slice(1));

const writtenMoves = (line: readonly Word[]): string[] =>
  line.filter(({ kind }) => kind === 'move').map(({ text }) => text.toLowerCase());

/** `prefersList` is for a file that is known to hold openings. */
export function guessSplit(words: readonly Word[], start: Position, prefersList: boolean): Split {
  const lines = byLine(words);
  if (lines.length < 2 || words.some(({ kind }) => kind === 'result')) return ONE_GAME;
  const written = lines.map(writtenMoves);
  const moves = written.map((line) =>
    line.flatMap((word) => (RUN_TOGETHER.test(word) ? word.match(SQUARES)! : word)),
  );
  const isShort = moves.every(({ length }) => length <= start.game.seats);
  const isNumberedByLine = lines.every(
    (line) =>
      line[0]!.kind === 'number' && line.filter(({ kind }) => kind === 'number').length === 1,
  );
  // Move numbers begin again with each game. Numbers before long lines count the lines instead.
  if (words.some(({ kind }) => kind === 'number') && (isShort || !isNumberedByLine)) {
    const restarts = ([first]: Word[], at: number): boolean =>
      first!.kind === 'number' && first!.text === '1' && !(at === 0 && moves[0]!.length === 1);
    return splitAt(lines.slice(1).filter(restarts));
  }

  const list = splitAt(lines.slice(1));
  if (prefersList || moves.every(([first]) => first === moves[0]![0] && !isShort)) return list;
  const isOneGame = playMoves(start, moves.flat()).ok;
  if (written.every((line) => line.length === 1) && !moves.every(({ length }) => length === 1)) {
    const lengths = written.slice(0, -1).map(([word]) => word!.length);
    const isWrapped = lengths.every(
      (length) => length >= SHORTEST_WRAP && Math.abs(length - lengths[0]!) < 3,
    );
    if (!isOneGame || !isWrapped) return list;
    return { ...ONE_GAME, isDoubtful: true };
  }
  if (isShort || !moves.every((line) => playMoves(start, line).ok)) return ONE_GAME;
  if (isOneGame) return { ...ONE_GAME, isDoubtful: true };

  let position = start;
  for (const [at, line] of moves.entries()) {
    const played = playMoves(position, line);
    if (!played.ok) {
      const reason = `${played.error.message}, unless each line is a game of its own`;
      throw new AmbiguityError(lines[at]![0]!.line, reason, ['split']);
    }
    position = played.value;
  }
  return ONE_GAME;
}

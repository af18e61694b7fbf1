import type { Position } from '../position.js';
import { playWord } from '../syntax/move-list.js';
import { plainCharacters, REMARK } from './pasted.js';

/**
 * What a line at the top of a file is. One that is `doubtful` may be a title that mentions a move,
 * or moves with a slip in them: only a tag after it shows that no move would be lost with it.
 */
export type Heading = 'title' | 'moves' | 'doubtful';

const SQUARE = /^(\d+\.+)?[a-z]\d{1,2}$/i;
const NUMBER = /^\d{1,3}(\.+\d{0,3})?$/;
const PLAIN_WORD = /^\P{N}*\p{L}{2}\P{N}*$/u;
const AXES = /^\W*[xy]\W+[xy]\W*$/i;
const LONGEST_TITLE = 1000;

/** `start` is the empty board of the game that bare moves would belong to, if there is one. */
export function classifyHeading(text: string, start: Position | undefined): Heading {
  if (text.length > LONGEST_TITLE) return 'moves';
  if (REMARK.test(text) || AXES.test(text)) return 'title';
  const heading = classifyAsWritten(text, start);
  // Moves may hide in one word, as in `Moves:h8-i9`.
  const squares = plainCharacters(text).match(/(?<![a-z])[a-z]\d{1,2}(?!\d)/gi) ?? [];
  return heading === 'title' && squares.length > 1 ? 'doubtful' : heading;
}

function classifyAsWritten(text: string, start: Position | undefined): Heading {
  const words = text
    .replace(/\{[^}]*\}?/g, ' ')
    .split(/[\s,;\u200b]+/)
    .filter(Boolean);
  const numbers = words.filter((word) => NUMBER.test(word));
  const moves = words.filter(
    (word) =>
      SQUARE.test(word) ||
      (!NUMBER.test(word) &&
        start !== undefined &&
        playWord(start, word.replace(/^\d+\.+/, '')).ok),
  );
  const prose = words.filter((word) => PLAIN_WORD.test(word) && !moves.includes(word));
  const first = words[0] ?? '';

  if (prose.length === 0) {
    const isDecoration = !/[\p{L}\p{N}*]/u.test(text) || /^(\*\s*){3,}$/.test(text.trim());
    const isDate = /^\s*\d{1,4}([-/])\d{1,2}\1\d{1,4}\s*$/.test(text) && /\d\d/.test(text);
    if (isDecoration || isDate) return 'title';
    return moves.length + numbers.length > 0 || first === '*' ? 'moves' : 'doubtful';
  }
  const mayHoldMoves =
    moves.length > 0 || NUMBER.test(first) || /^\d+\./.test(first) || numbers.length > prose.length;
  if (!mayHoldMoves) return 'title';
  return moves.length + numbers.length > prose.length ? 'moves' : 'doubtful';
}

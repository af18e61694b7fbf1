import { accepted, attempt, InarowError, refused, unwrap, type Result } from '../errors.js';
import { playListed, type Position } from '../position.js';
import { quote } from '../text.js';
import type { MoveMark } from '../tree/tree.js';
import { Tokenizer } from './tokens.js';

const SQUARES_RUN_TOGETHER = /^(?:[a-z]\d{1,2}){2,400}$/i;
const ANNOTATION = /(?<![!?+#])[!?+#]{1,4}$/;

/** The squares in a word such as `h8i9j10`, or null if it is not one. */
const splitSquares = (word: string): string[] | null =>
  SQUARES_RUN_TOGETHER.test(word) ? word.match(/[a-z]\d+/gi) : null;

/** The mark at the end of a word such as `h8!?`. The signs `+` and `#` are not marks. */
export function markOf(word: string): MoveMark | null {
  const signs = ANNOTATION.exec(word)?.[0].replace(/[+#]/g, '').slice(0, 2);
  // In Quarto, the call is written either way.
  if (!signs || word.toLowerCase() === 'quarto!') return null;
  return signs as MoveMark;
}

/** Plays one word of a move list. A refusal says which move of the game it was. */
export function playWord<Details>(
  position: Position<Details>,
  word: string,
): Result<Position<Details>> {
  const played = playListed(position, word);
  if (played.ok) return played;
  const unmarked = word.replace(ANNOTATION, '');
  const squares = unmarked !== word && unmarked !== '' ? [unmarked] : splitSquares(word);
  if (!squares) {
    const { code, message } = played.error;
    return refused(code, `move ${position.moves.length + 1}, ${quote(word)}: ${message}`);
  }
  return squares.reduce<Result<Position<Details>>>(
    (result, square) => (result.ok ? playWord(result.value, square) : result),
    accepted(position),
  );
}

function* wordsOf(moves: string): Generator<string> {
  const tokenizer = new Tokenizer();
  for (const token of tokenizer.tokens({ text: moves, number: 1 })) {
    if (token.kind === 'move' || token.kind === '(' || token.kind === ')') yield token.text;
    if (token.kind === 'tag') {
      throw new InarowError(
        'bad-record',
        `the tag ${token.name} does not belong in a list of moves`,
      );
    }
  }
  tokenizer.end();
}

/** Plays a list of moves, given one by one or as they stand in a record: `1. b2 a2 2. a3`. */
export function playMoves<Details>(
  position: Position<Details>,
  moves: string | readonly string[],
): Result<Position<Details>> {
  return attempt(() => {
    let last = position;
    for (const word of typeof moves === 'string' ? wordsOf(moves) : moves) {
      last = unwrap(playWord(last, String(word).trim()));
    }
    return last;
  });
}

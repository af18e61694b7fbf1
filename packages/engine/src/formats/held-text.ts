import { CommentBudget, errorAt, LIMITS } from '../syntax/limits.js';
import type { TextPiece } from './move-text.js';

const PIECES_A_BLOCK = 4096;
/** Lines are cut at this character, so no piece holds it. */
const SEPARATOR = '\r';

/** Pieces, packed: their texts in one string, and their lines, which are negative for a comment. */
interface Block {
  readonly texts: string;
  readonly lines: Float64Array;
}

const packed = (pieces: readonly TextPiece[]): Block => ({
  texts: pieces.map(({ text }) => text).join(SEPARATOR),
  lines: Float64Array.from(pieces, ({ kind, line }) => (kind === 'comment' ? -line : line)),
});

const unpacked = ({ texts, lines }: Block): TextPiece[] =>
  texts.split(SEPARATOR).map((text, at) => {
    const line = lines[at]!;
    return line < 0 ? { kind: 'comment', text, line: -line } : { kind: 'text', text, line };
  });

function countOf(character: string, text: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}

/**
 * Moves and comments that wait to be read. They are packed as they come, so that input which never
 * ends takes little memory before it reaches a limit.
 */
export class HeldText {
  /** The runs of moves. Each ends at a comment, or with its line. */
  runs = 0;
  readonly #blocks: Block[] = [];
  readonly #comments = new CommentBudget();
  #latest: TextPiece[] = [];
  #length = 0;
  #opened = 0;
  #closed = 0;

  get hasVariations(): boolean {
    return this.#opened > 0;
  }

  get isInVariation(): boolean {
    return this.#opened > this.#closed;
  }

  get pieces(): TextPiece[] {
    return [...this.#blocks.flatMap(unpacked), ...this.#latest];
  }

  /** `isBare` says that no tag came before it. It throws past a limit. */
  add(piece: TextPiece, isBare: boolean): void {
    const { kind, text, line } = piece;
    if (this.#latest.push(piece) === PIECES_A_BLOCK) {
      this.#blocks.push(packed(this.#latest));
      this.#latest = [];
    }
    if (kind === 'comment') return this.#comments.add(text.length, line);
    this.runs++;
    this.#length += text.length;
    this.#opened += countOf('(', text);
    this.#closed += countOf(')', text);
    const mostLines = isBare && !this.hasVariations ? LIMITS.listLines : LIMITS.studyLines;
    if (this.#length > LIMITS.moveTextLength || this.runs > mostLines) {
      const most = `${LIMITS.moveTextLength} characters on ${mostLines} lines`;
      throw errorAt(line, `a list of moves or openings may have ${most} at most`, 'too-large');
    }
  }
}

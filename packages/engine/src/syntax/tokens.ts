import { printable, quote } from '../text.js';
import type { Line } from './lines.js';
import { commentsTooLong, errorAt, LIMITS } from './limits.js';

/** A piece of a record, with the line on which it starts. */
export type Token = { readonly line: number } & (
  | { readonly kind: 'tag'; readonly name: string; readonly value: string }
  | { readonly kind: 'comment' | 'move' | 'result' | '(' | ')'; readonly text: string }
);

/** Any token that can follow the tags. */
export type MoveToken = Exclude<Token, { kind: 'tag' }>;

/** A tag, a comment, or the text between them on one line. */
export type Piece =
  | Extract<Token, { kind: 'tag' }>
  | { readonly kind: 'comment'; readonly text: string; readonly line: number }
  | { readonly kind: 'text'; readonly text: string; readonly line: number };

/** Spaces of any width, a stray byte order mark, the end-of-file mark of DOS, and punctuation. */
const GAP = String.raw`\s\u200b-\u200f\u2060\x1a,;`;
const QUOTES = `"“”„‟«»‘’'`;

const GAPS = new RegExp(`[${GAP}]*`, 'y');
const NUMBER_OR_WORD = new RegExp(String.raw`\d+[.…]+|[.…]{2,}|…|([()]|[^()${GAP}]+)`, 'g');
/** A bracket before a square or a number is only the punctuation of a pasted list. */
const COMMENT_OR_TAG = new RegExp(
  String.raw`\{|\[\s{0,99}[a-z](?!\d{1,2}\b(?!\s*[${QUOTES}]))`,
  'gi',
);
const RESULT = /^(\*|1[-–]0|0[-–]1|1\/2[-–]1\/2|½[-–]½)$/;
const TAG_START = new RegExp(String.raw`\[\s*([a-z][\w-]{0,99})\s*[${QUOTES}]`, 'iy');
const ANY_TAG_START = new RegExp(TAG_START.source, 'i');
const CLEAN_VALUE = /^((?:[^"\\]|\\.)*)"\s*\]/;
const RETYPED_VALUE = new RegExp(String.raw`^(.*?)[${QUOTES}]\s*\]`);

/** Where the first tag of a line starts, or -1. */
export const indexOfTag = (text: string): number => text.search(ANY_TAG_START);

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

function readTag({ text, number }: Line, index: number): { token: Piece; length: number } {
  const refusal = (): Error =>
    errorAt(number, `${quote(text.slice(index))} is not a tag; write [Name "value"]`);
  const start = matchAt(TAG_START, text, index);
  if (!start) throw refusal();

  // Escapes can double a value, and the closing bracket needs room too.
  const rest = text.slice(index + start[0].length).slice(0, LIMITS.tagLength * 3);
  const clean = start[0].endsWith('"') ? CLEAN_VALUE.exec(rest) : null;
  const match = clean ?? RETYPED_VALUE.exec(rest);
  const value = (match?.[1] ?? rest).replace(/\\(["\\])/g, '$1');
  if (value.length > LIMITS.tagLength) {
    const reason = `the tag ${start[1]} may be ${LIMITS.tagLength} characters long at most`;
    throw errorAt(number, reason, 'too-large');
  }
  // A tag left open must not swallow the next one.
  if (!match || (!clean && indexOfTag(value) >= 0)) throw refusal();
  return {
    token: { kind: 'tag', name: start[1]!, value: printable(value), line: number },
    length: start[0].length + match[0].length,
  };
}

export const isResult = (word: string): boolean => RESULT.test(word);

/** The moves, results and brackets in the text between tags and comments. Move numbers are dropped. */
export function* wordsIn(text: string, line: number): Generator<MoveToken> {
  for (const [, word] of text.matchAll(NUMBER_OR_WORD)) {
    if (word === '(' || word === ')') yield { kind: word, text: word, line };
    else if (word) yield { kind: isResult(word) ? 'result' : 'move', text: word, line };
  }
}

/** Cuts lines into tokens. It remembers a comment that runs on. */
export class Tokenizer {
  #comment: { text: string; readonly line: number } | null = null;

  get inComment(): boolean {
    return this.#comment !== null;
  }

  *tokens(line: Line): Generator<Token> {
    for (const piece of this.pieces(line)) {
      if (piece.kind === 'text') yield* wordsIn(piece.text, piece.line);
      else yield piece;
    }
  }

  *pieces(line: Line): Generator<Piece> {
    const { text, number } = line;
    for (let index = 0; ;) {
      if (this.#comment) {
        const close = text.indexOf('}', index);
        this.#extendComment(text.slice(index, close < 0 ? undefined : close), close < 0);
        if (close < 0) return;
        yield { kind: 'comment', ...this.#comment };
        this.#comment = null;
        index = close + 1;
      }
      index += matchAt(GAPS, text, index)![0].length;
      if (index >= text.length) return;

      const next = matchAt(COMMENT_OR_TAG, text, index)?.index ?? text.length;
      if (next > index) {
        yield { kind: 'text', text: text.slice(index, next), line: number };
        index = next;
      } else if (text[index] === '{') {
        this.#comment = { text: '', line: number };
        index++;
      } else {
        const { token, length } = readTag(line, index);
        yield token;
        index += length;
      }
    }
  }

  end(): void {
    if (this.#comment) throw errorAt(this.#comment.line, 'the comment "{" is never closed');
  }

  #extendComment(text: string, runsOn: boolean): void {
    const comment = this.#comment!;
    comment.text += printable(text) + (runsOn ? '\n' : '');
    if (comment.text.length > LIMITS.commentLength) throw commentsTooLong(comment.line);
  }
}

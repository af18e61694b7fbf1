/** Undoes what keyboards, word processors and web pages do to a list of moves. */
import { isResult } from '../syntax/tokens.js';

/** A line that a list of openings comments out, and not a spreadsheet's `#N/A`. */
export const REMARK = /^\s*(#(?!\d|N\/A|[A-Z/0]{3,5}[!?])|\/\/)/;

/** The same, in words after the moves. */
export const CLOSING_REMARK = /\s(#|\/\/) ?\p{L}{3}.*/u;

/** Cyrillic and Greek letters that look like a column's, and the letters that they look like. */
const LOOKALIKES = 'асеіјкорАВСЕНІЈКМОРТΑΒΕΗΙΚΜΝΟΡΤο';
const LATIN = 'aceijkopABCEHIJKMOPTABEHIKMNOPTo';
const LOOKALIKE_COLUMN = new RegExp(`[${LOOKALIKES}](?=\\d)`, 'g');

/** The same text in ASCII, as far as its other characters only stand for those. */
export function plainCharacters(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return (
    text
      // Circled numbers count the moves, and would otherwise become digits of the square before them.
      .replace(/[①-⒛⓫-⓿❶-➓㉑-㉟㊱-㊿]/g, ' ')
      .replaceAll('½-½', '1/2-1/2')
      .replaceAll('½–½', '1/2-1/2')
      .normalize('NFKC')
      .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
      .replace(LOOKALIKE_COLUMN, (letter) => LATIN[LOOKALIKES.indexOf(letter)]!)
      .replace(/[\p{Pd}−ー]/gu, '-')
      .replace(/[、،؛]/g, ',')
      .replaceAll('。', '.')
      .replace(/[\p{Cf}\ufe0f]/gu, (mark) => (mark === '\u00ad' ? '' : ' '))
  );
}

/** A word of a move list: a bracket of a variation, a move number, a closing result or a move. */
export interface Word {
  /** A `sign` is an annotation of the move before it: `!?`, or one of PGN's such as `$5`. */
  readonly kind: '(' | ')' | 'number' | 'result' | 'move' | 'sign';
  readonly text: string;
  readonly line: number;
  /** What a sign has added to a move. */
  readonly signs?: string;
}

/** What may stand before the moves of a line: a caption, or the bullet of a list. */
const CAPTION = /^\s*((moves?|game|position|opening) ?\d{0,6} ?[:=]|\* (?=\S))/i;
const PARTS = new RegExp(
  [
    String.raw`(?<result>(?<![\p{L}\d/-])(?:1-0|0-1|1/2-1/2)(?![\p{L}\d/-])|(?<![^\s,;])\*(?![^\s,;]))`,
    String.raw`(?<number>\d{1,4}(?:\.+|:(?!\d))|\(\d{1,3}\)|(?<!\S)#\d{1,3}\b)`,
    String.raw`(?<sign>\$\d{1,3}|[+#]?[!?]+)`,
    String.raw`(?<bracket>[()])`,
    // A column that a space or a dash has parted from its row.
    String.raw`(?<parted>\b[a-t][ -]\d{1,2}(?![\p{L}\d.]))`,
    String.raw`(?<move>[黑黒白●○⚫⚪]|[^\s\p{P}\p{S}\x1a黑黒白]+|\ufffd)`,
  ].join('|'),
  'giu',
);

/** The words of one line. Any punctuation or symbol parts two moves, so `+` and `#` go too. */
export function wordsOfLine(text: string, line: number): Word[] {
  const words: Word[] = [];
  for (const { groups } of text.replace(CAPTION, '').matchAll(PARTS)) {
    const { result, number, sign, bracket, parted, move } = groups!;
    if (result && isResult(result)) words.push({ kind: 'result', text: result, line });
    else if (number) words.push({ kind: 'number', text: number.replace(/\D/g, ''), line });
    else if (sign) words.push({ kind: 'sign', text: sign, line });
    else if (bracket) words.push({ kind: bracket as '(' | ')', text: bracket, line });
    else if (parted) words.push({ kind: 'move', text: parted.replace(/[ -]/, ''), line });
    else if (move) words.push({ kind: 'move', text: move, line });
  }
  return words;
}

const isDigits = (word: Word | undefined): boolean =>
  word?.kind === 'move' && /^\d+$/.test(word.text);

/** Takes the numbers of `1 h8 2 i9` for move numbers, if they all count up and none stands alone. */
export function withBareNumbers(words: readonly Word[]): readonly Word[] {
  let last = 0;
  for (const [at, word] of words.entries()) {
    if (!isDigits(word)) continue;
    const [number, next] = [Number(word.text), words[at + 1]];
    const counts = number === 1 || (last > 0 && number > last && number <= last + 2);
    if (!counts || next?.kind !== 'move' || isDigits(next)) return words;
    last = number;
  }
  return words.map((word) => (isDigits(word) ? { ...word, kind: 'number' } : word));
}

const FIRST_SIDE = /^(x|b|black|[黑黒●⚫])$/i;
const SECOND_SIDE = /^(o|w|white|[白○⚪])$/i;

/** Drops the labels of `B h8 W i9`, if every move has one and they take turns. */
export function withoutSideLabels(words: readonly Word[]): readonly Word[] {
  const moves = words.filter(({ kind }) => kind === 'move');
  const labels = new Set(moves.filter((_, at) => at % 2 === 0));
  const takeTurns = [...labels].every(({ text }, at) =>
    (at % 2 === 0 ? FIRST_SIDE : SECOND_SIDE).test(text),
  );
  return takeTurns && moves.length % 2 === 0 ? words.filter((word) => !labels.has(word)) : words;
}

/** Tells a file's format from its first bytes. */
import { InarowError } from '../errors.js';
import type { ReadOptions } from '../records/record.js';
import { decodeLine, sniffUtf16 } from '../syntax/decode.js';
import { indexOfTag } from '../syntax/tokens.js';
import { MOVE, tidied } from './piskvork.js';
import { isLibrary } from './renlib.js';
import { givenGame } from './stones.js';

/** `text` is whatever goes line by line: records, bare moves, links and `.psq`. */
export type Format = 'text' | 'sgf' | 'rec' | 'pos' | 'lib';

/** How much of a file is looked at. */
export const HEAD_BYTES = 4096;

export const SGF_START = /\(\s*(?:;\s*(?:[A-Za-z]+\s*\[|[;()])|[A-Z]{1,2}\[)/;
const PSQ_START = /^\W{0,99}piskvorky\s+\d/im;

const DIAGRAM = 'a diagram of a board';

/* eslint-disable no-control-regex -- the signatures of binary files */
type Signs = readonly (readonly [RegExp, string])[];

const SIGNATURES: Signs = [
  [/^PK\x03\x04/, 'a zip archive or an Office document'],
  [/^(\x1f‹|7z¼¯|Rar!\x1a|BZh\d1AY|ý7zXZ)/, 'a compressed archive'],
  [/^\x04"M\x18/, 'an LZ4 file, such as a Yixin or Rapfi database'],
  [/^SQLite format 3/, 'an SQLite database'],
  [/^%PDF-/, 'a PDF document'],
  [/^(ÐÏ\x11à|\{\\rtf)/, 'a word processor’s document'],
  [/^(‰PNG|ÿØÿ|GIF8[79]a|RIFF[^]{4}WEBP)/, 'a picture'],
];
const UNREAD_TEXT: Signs = [
  [/^\s*<[^]*<(database|games?|move)\b/i, 'a RIF database (renju.net’s XML)'],
  [/^\s*<(\?xml|!doctype|html|svg)\b/i, 'an XML or HTML document'],
  [/^\s*(\[\s*)?\{\s*"[^"\n]*"\s*:/, 'JSON'],
  [/^\s*(START \d+|BOARD|SWAP2BOARD)\s*$/m, 'a transcript of the Gomocup protocol'],
  [
    /^\s*https?:\/\/(?![^]*(game|moves)(=|%3D)|\S*#\/(match|tournament|player)\/)\S+\s*$/i,
    'a link to another site',
  ],
  [/^(?:[ \d|]*(?:[.xo+_-][ |]*){3,20}\d*\r?\n){3}(?<=[xo][^]{0,999})/im, DIAGRAM],
];
const CONTROLS = /[\x00-\x08\x0e-\x19\x1c-\x1f]/g;
/* eslint-enable no-control-regex */
const CHESS = /^(?![^]*\[Game\s)[^]*\[White "[^]*\s(N[a-h][1-8]|O-O)\s/;

function textOf(head: Uint8Array): string {
  const utf16 = sniffUtf16(head);
  const text = utf16 ? new TextDecoder(utf16).decode(head) : decodeLine(head);
  return text.replace(/^(\ufeff|ï»¿)/, '');
}

/** Whether a tag or a `.psq` header shows, before anything else does, that the file goes by lines. */
export function isSurelyText(head: Uint8Array): boolean {
  const text = textOf(head);
  const own = [indexOfTag(text), text.search(PSQ_START)].filter((index) => index >= 0);
  const before = text.slice(0, Math.min(...own));
  const isOther =
    SGF_START.test(before.replace(/\{[^}]*\}/g, '')) || /^\s*(<|\[?\s*\{\s*")/.test(text);
  // eslint-disable-next-line no-control-regex -- a binary file may hold anything
  return own.length > 0 && !isOther && !/[\x00-\x08]/.test(before) && !CHESS.test(text);
}

function isPos(head: Uint8Array, text: string, name: string): boolean {
  // eslint-disable-next-line no-control-regex -- the end-of-file mark of DOS
  const isMoveList = /^[\s\x1a]*([a-z]\d{1,2}\W*)*$/i.test(text);
  if (head.length === 0 || isMoveList) return false;
  // No point is played twice, unless the last move is a forfeit. Any text repeats a letter.
  const isDistinct = new Set(head.subarray(1)).size >= head.length - 2;
  if (head[0] === head.length - 1 && isDistinct) return true;
  const mayBeDamaged = isDistinct || head[0] === head.length - 1 || text.search(CONTROLS) >= 0;
  return /\.pos$/i.test(name) && head.length <= 256 && mayBeDamaged;
}

function isRec(text: string, options: ReadOptions): boolean {
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => tidied({ text: line, number: 0 }).text)
    .filter(Boolean);
  const first = lines.findIndex((line) => MOVE.test(line));
  if (/\.rec$/i.test(options.name ?? '')) return first >= 0;
  const isGomoku = options.game === undefined || givenGame(options)?.options.k === 5;
  return isGomoku && first >= 2 && MOVE.exec(lines[first]!)![3] !== undefined && !options.notation;
}

/** The format of a file that starts with these bytes. It throws for one that is known and not read. */
export function formatOf(start: Uint8Array, options: ReadOptions = {}): Format {
  const head = start.subarray(0, HEAD_BYTES);
  const name = options.name ?? '';
  if (isLibrary(head, name)) return 'lib';
  if (isSurelyText(head)) return 'text';
  const text = textOf(head);
  const sgf = SGF_START.exec(text);
  if (sgf && text.slice(0, sgf.index).trim() === '') return 'sgf';

  // The added byte is not UTF-8, so that each of the others becomes one character.
  const signature = decodeLine(Uint8Array.of(...head.subarray(0, 20), 0xff));
  const nameIn = (signs: Signs, sample: string): string | undefined =>
    signs.find(([pattern]) => pattern.test(sample))?.[1];
  let unread = nameIn(SIGNATURES, signature) ?? nameIn(UNREAD_TEXT, text);
  if (CHESS.test(text)) unread = 'a game of chess';
  if (unread === undefined) {
    if (sgf) return 'sgf';
    if (isPos(head, text, name)) return 'pos';
    if (isRec(text, options)) return 'rec';
    if ((text.match(CONTROLS)?.length ?? 0) * 20 <= text.length) return 'text';
  }
  if (unread === DIAGRAM) {
    const advice = 'join its rows with "/" and give them as the board to start from';
    throw new InarowError('bad-record', `this is ${DIAGRAM}, and not a game; ${advice}`);
  }
  const reason = `this is ${unread ?? 'a binary file'}, which inarow does not read`;
  throw new InarowError(
    'bad-record',
    `${reason}; it reads .inarow, SGF, .psq, .rec, .pos, .lib and move lists`,
  );
}

/** Tells which of the encodings of gomoku's countries a text is in, by how common its letters would be. */
import { decodeLine } from '../syntax/decode.js';
import { isUtf8 } from './sgf-encoding.js';

const LATIN = 'windows-1252';
const SAMPLE_BYTES = 2 ** 14;

/**
 * Each pattern takes one character or word at a time, and captures those that are in everyday use.
 * Of two that fit equally well, the earlier wins.
 */
const COMMON: Readonly<Record<string, RegExp>> = {
  // One or two accents in a word of ASCII letters, or a quote, dash or sign that stands alone.
  [LATIN]:
    /((?<=[a-z])[\xc0-\xff]{1,2}|[\xc0-\xff]{1,2}(?=[a-z])|[\x85\x91-\x97\xa1-\xff])(?![\x80-\xff])|[\x80-\xff]+/gi,
  gbk: /([\xa1-\xa3\xb0-\xd7][\xa1-\xfe])|[\x80-\xff][^]?/g,
  shift_jis: /([\x81-\x83\x88-\x98][\x40-\xfc])|[\x81-\x9f\xe0-\xfc][^]?/g,
  'windows-1251': /([\xc0-\xdf]?[\xb8\xe0-\xff]+|[\xc0-\xdf])(?![\x80-\xff])|[\x80-\xff]+/g,
  big5: /([\xa1-\xc6][\x40-\x7e\xa1-\xfe])|[\x80-\xff][^]?/g,
};

export interface GuessedEncoding {
  decode(bytes: Uint8Array): string;
  /** Null if the texts are UTF-8 or Latin-1, which is seldom a wrong guess. */
  readonly name: string | null;
}

export function guessEncoding(texts: readonly Uint8Array[]): GuessedEncoding {
  let sample = '';
  for (const text of texts) {
    if (sample.length > SAMPLE_BYTES) break;
    if (text.every((byte) => byte < 0x80)) continue;
    sample += `${String.fromCharCode(...text.subarray(0, SAMPLE_BYTES))}\n`;
  }
  const scoreOf = (pattern: RegExp): number =>
    [...sample.matchAll(pattern)]
      .map(([, common = '']) => common)
      .join('')
      .replace(/\p{ASCII}/gu, '').length;
  const [best] = Object.entries(COMMON)
    .map(([name, pattern]) => ({ name, score: scoreOf(pattern) }))
    .sort((one, other) => other.score - one.score);
  if (best!.name === LATIN || texts.every(isUtf8)) return { decode: decodeLine, name: null };
  const decoder = new TextDecoder(best!.name);
  return { decode: (bytes) => decoder.decode(bytes), name: best!.name };
}

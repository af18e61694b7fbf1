/** Finds where an SGF value ends and what it says, in the encoding that its game names. */
import { decodeLine } from '../syntax/decode.js';

const [BACKSLASH, CLOSE] = [0x5c, 0x5d];

/** In these, the second byte of a character may be that of `]` or `\`. */
const LEAD_BYTES: Readonly<Record<string, (byte: number) => boolean>> = {
  gbk: (byte) => byte > 0x80,
  gb18030: (byte) => byte > 0x80,
  big5: (byte) => byte > 0x80,
  shift_jis: (byte) => (byte > 0x80 && byte < 0xa0) || byte >= 0xe0,
};

/** Names that programs write and the Encoding Standard does not list. */
const ALIASES: Readonly<Record<string, string>> = {
  cp932: 'shift_jis',
  cp936: 'gbk',
  cp949: 'euc-kr',
  cp950: 'big5',
  'utf8-bom': 'utf-8',
};

/** What may come after a value: a further value, a property, a node, a variation or the end. */
const MAY_BE_SGF = /^\s*($|[[;()]|[A-Za-z]\w*\s*(\[|$))/;
/** The same, as far as prose could hardly look like it. */
const IS_SURELY_SGF = /^[;()\s]*($|[A-Z]\w*\[)/;
const LOOK_AHEAD = 40;

/**
 * The end of a value in an encoding that nothing names. A `]` or `\]` after a byte that is not ASCII
 * may hold the second half of a character, so there the value ends only if SGF goes on.
 */
function guessEnd(bytes: Uint8Array, start: number): number {
  for (let at = start; at < bytes.length; at++) {
    const followsLead = bytes[at - 1]! > 0x80;
    const isEscaped = bytes[at] === BACKSLASH;
    if (isEscaped) at++;
    if (bytes[at] !== CLOSE) continue;
    const next = (): string => String.fromCharCode(...bytes.subarray(at + 1, at + LOOK_AHEAD));
    const sign = isEscaped ? IS_SURELY_SGF : MAY_BE_SGF;
    if (followsLead ? sign.test(next()) : !isEscaped) return at;
  }
  return -1;
}

function decoderFor(label: string): TextDecoder | undefined {
  try {
    return new TextDecoder(ALIASES[label.trim().toLowerCase()] ?? label);
  } catch {
    return undefined;
  }
}

export function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** No word of Latin-1 has four accents in a row. */
export function isGarbledInLatin1(bytes: Uint8Array): boolean {
  let run = 0;
  return bytes.some((byte) => (run = byte > 0x80 ? run + 1 : 0) === 4);
}

export class Encoding {
  /** False if the name means nothing to this platform. */
  readonly isKnown: boolean;
  /** Whether the file is not UTF-8, and its game names nothing better. */
  readonly isGuessed: boolean;
  readonly #decoder: TextDecoder | undefined;
  readonly #isLead: ((byte: number) => boolean) | undefined;

  /** With no name, each value is UTF-8 if it can be, and Latin-1 if not. */
  constructor(label: string | undefined, isFileUtf8: boolean) {
    const decoder = label === undefined ? undefined : decoderFor(label);
    this.isKnown = label === undefined || decoder !== undefined;
    const isDefault = /^(utf-|windows-1252)/.test(decoder?.encoding ?? 'utf-');
    this.#decoder = isDefault ? undefined : decoder;
    this.isGuessed = isDefault && !isFileUtf8;
    this.#isLead = LEAD_BYTES[decoder?.encoding ?? ''];
  }

  /** The index of the `]` that ends the value at `start`, or -1. */
  endOf(bytes: Uint8Array, start: number): number {
    if (this.isGuessed) return guessEnd(bytes, start);
    const plain = this.#scan(bytes, start, undefined);
    if (!this.#isLead) return plain;
    const paired = this.#scan(bytes, start, this.#isLead);
    // Some files mix in UTF-8, whose last byte would otherwise swallow the bracket.
    const isMixedIn = paired !== plain && plain >= 0 && isUtf8(bytes.subarray(start, plain));
    return isMixedIn ? plain : paired;
  }

  decode(bytes: Uint8Array): string {
    return this.#decoder ? this.#decoder.decode(bytes) : decodeLine(bytes);
  }

  #scan(bytes: Uint8Array, start: number, isLead: ((byte: number) => boolean) | undefined): number {
    for (let at = start; at < bytes.length; at++) {
      if (bytes[at] === CLOSE) return at;
      if (bytes[at] === BACKSLASH) at++;
      if (isLead?.(bytes[at]!)) at++;
    }
    return -1;
  }
}

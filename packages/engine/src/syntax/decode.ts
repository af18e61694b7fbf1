import { errorAt, LIMITS } from './limits.js';

/** Bytes 0x80 to 0x9F in Windows-1252, which is what editors mean by Latin-1. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const BYTES_TO_SNIFF = 64;
const CR = 0x0d;
const LF = 0x0a;
/** No character takes more bytes than this for each of its UTF-16 units. */
const MOST_BYTES_A_UNIT = 3;

const strictUtf8 = /* @__PURE__ */ new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

export function concat(parts: readonly Uint8Array[]): Uint8Array {
  if (parts.length === 1) return parts[0]!;
  const whole = new Uint8Array(parts.reduce((total, part) => total + part.length, 0));
  parts.reduce((offset, part) => (whole.set(part, offset), offset + part.length), 0);
  return whole;
}

/** UTF-8 if it can be, and Latin-1 if not. */
export function decodeLine(bytes: Uint8Array): string {
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte)).join(
      '',
    );
  }
}

/** UTF-16 shows by its byte order mark, or by the zero in every other byte of its ASCII. */
export function sniffUtf16(head: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf-16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf-16be';
  const sample = head.subarray(0, BYTES_TO_SNIFF);
  const zeros = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (Math.abs(zeros(0) - zeros(1)) * 4 <= sample.length) return null;
  return zeros(1) > zeros(0) ? 'utf-16le' : 'utf-16be';
}

/**
 * Turns chunks of bytes into text. Unless they are UTF-16, each line is UTF-8 if it can be and
 * Latin-1 if not, so a file that two editors have added to still reads, in one pass.
 */
export class Decoder {
  #held: Uint8Array[] = [];
  #heldLength = 0;
  #utf16: TextDecoder | null | undefined;

  /** `lineNumber` is for the error about a line that never ends. */
  decode(chunk: Uint8Array, isLast: boolean, lineNumber: number): string {
    if (this.#utf16 === undefined) {
      if (!isLast && this.#heldLength + chunk.length < BYTES_TO_SNIFF) return this.#hold(chunk);
      chunk = this.#release(chunk);
      const encoding = sniffUtf16(chunk);
      this.#utf16 = encoding && new TextDecoder(encoding);
    }
    if (this.#utf16) return this.#utf16.decode(chunk, { stream: !isLast });

    const end = isLast ? chunk.length : Math.max(chunk.lastIndexOf(LF), chunk.lastIndexOf(CR)) + 1;
    const text = end > 0 || isLast ? decodeLines(this.#release(chunk.subarray(0, end))) : '';
    this.#hold(chunk.subarray(end));
    if (this.#heldLength > LIMITS.lineLength * MOST_BYTES_A_UNIT) throw lineTooLong(lineNumber);
    return text;
  }

  #hold(bytes: Uint8Array): '' {
    // A copy, because the caller may fill the same buffer again.
    if (bytes.length > 0) this.#held.push(new Uint8Array(bytes));
    this.#heldLength += bytes.length;
    return '';
  }

  #release(next: Uint8Array): Uint8Array {
    const bytes = concat([...this.#held, next]);
    this.#held = [];
    this.#heldLength = 0;
    return bytes;
  }
}

function decodeLines(bytes: Uint8Array): string {
  try {
    return strictUtf8.decode(bytes);
  } catch {
    let text = '';
    for (let start = 0, end = 1; end <= bytes.length; end++) {
      if (end < bytes.length && bytes[end - 1] !== LF && bytes[end - 1] !== CR) continue;
      text += decodeLine(bytes.subarray(start, end));
      start = end;
    }
    return text;
  }
}

export const lineTooLong = (line: number): Error =>
  errorAt(line, `a line may be ${LIMITS.lineLength} characters long at most`, 'too-large');

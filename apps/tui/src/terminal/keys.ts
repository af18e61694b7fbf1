/** Something that the user did, or that the terminal reported. */
export type Input =
  /** `name` is a printable character, a word such as `enter`, or a chord such as `ctrl-c`. */
  | { readonly type: 'key'; readonly name: string }
  | { readonly type: 'paste'; readonly text: string }
  /** `x` and `y` count from 0 at the top left. */
  | { readonly type: 'click' | 'hover'; readonly x: number; readonly y: number }
  | { readonly type: 'background'; readonly light: boolean };

const ESC = '\x1b';
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;
/** A longer paste is cut to this. */
export const LONGEST_PASTE = 100_000;

/* eslint-disable no-control-regex -- escape sequences are what this file reads */
const SEQUENCE =
  /^\x1b(?:\[M[^]{3}|\[\[?[0-?]*[ -/]*[@-~]|O\d*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\))/;
const UNFINISHED = /^\x1b(?:\[[0-?]*[ -/]*|\[M[^]{0,2}|\[\[|O\d*|\][^\x07\x1b]*\x1b?)?$/;
/* eslint-enable no-control-regex */

const CONTROL_KEYS: Readonly<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  [ESC]: 'escape',
};

/** By what is left of a sequence without its introducer and modifiers. */
const SEQUENCE_KEYS: Readonly<Record<string, string>> = {
  ...{ A: 'up', B: 'down', C: 'right', D: 'left', H: 'home', F: 'end', Z: 'shift-tab' },
  ...{ '1~': 'home', '7~': 'home', '4~': 'end', '8~': 'end', '3~': 'delete' },
  ...{ '5~': 'pageup', '6~': 'pagedown', M: 'enter' },
};

/** What the keypad sends after `ESC O` in application mode. Its Enter is the `M` above. */
const KEYPAD_KEYS: Readonly<Record<string, string>> = {
  ...Object.fromEntries([...'pqrstuvwxy'].map((letter, digit) => [letter, String(digit)])),
  ...{ j: '*', k: '+', l: ',', m: '-', n: '.', o: '/', X: '=' },
};

/** The keypad in kitty's protocol, which numbers these keys in order from 57399. */
const FIRST_KITTY_KEY = 57399;
const KITTY_KEYS: readonly string[] = [
  ...'0123456789./*-+',
  ...['enter', '=', ',', 'left', 'right', 'up', 'down'],
  ...['pageup', 'pagedown', 'home', 'end', 'insert', 'delete'],
];
/** `CSI code ; modifiers : event u`. Event 3 is the release of a key, and does not match. */
const KITTY_PRESS = /^\[(\d+)[\d:]*(?:;\d*(?::[12])?(?:;[\d:]*)?)?u$/;

const key = (name: string): Input => ({ type: 'key', name });

function mouse(button: number, column: number, row: number): Input | null {
  const at = { x: column - 1, y: row - 1 };
  if (button === 0) return { type: 'click', ...at };
  if (button === 35) return { type: 'hover', ...at };
  if (button === 64) return key('wheelup');
  return button === 65 ? key('wheeldown') : null;
}

function background(reply: string): Input | null {
  const channels = /^\]11;rgba?:(\w\w)\w*\/(\w\w)\w*\/(\w\w)/.exec(reply)?.slice(1);
  if (!channels) return null;
  const [red = 0, green = 0, blue = 0] = channels.map((hex) => Number.parseInt(hex, 16));
  return { type: 'background', light: 0.3 * red + 0.59 * green + 0.11 * blue > 128 };
}

function keyNameOf(body: string): string | undefined {
  const code = KITTY_PRESS.exec(body)?.[1];
  if (code) return KITTY_KEYS[Number(code) - FIRST_KITTY_KEY];
  // Digits between `O` and the letter stand for modifiers.
  const letter = /^O\d*(.)$/.exec(body)?.[1];
  if (letter) return KEYPAD_KEYS[letter] ?? SEQUENCE_KEYS[letter];
  return SEQUENCE_KEYS[body.slice(1).replace(/^1;\d+(?=[A-Z])|;\d+(?=~)/, '')];
}

function readSequence(body: string): Input | null {
  if (body.startsWith(']')) return background(body);
  const report = /^\[<(\d+);(\d+);(\d+)M$/.exec(body);
  if (report) return mouse(Number(report[1]), Number(report[2]), Number(report[3]));
  // Old terminals send the three numbers as characters.
  const byte = (index: number): number => body.charCodeAt(index) - 32;
  if (body.startsWith('[M')) return mouse(byte(2), byte(3), byte(4));
  const name = keyNameOf(body);
  return name ? key(name) : null;
}

function readCharacter(character: string): Input {
  const code = character.codePointAt(0)!;
  const chord = code < 32 ? `ctrl-${String.fromCharCode(code + 64).toLowerCase()}` : character;
  return key(CONTROL_KEYS[character] ?? chord);
}

/** Whether a key's name is a character to type. */
export const isText = (name: string): boolean => /^\P{Cc}$/u.test(name);

/** Splits what a terminal sends into inputs. A sequence may arrive in any number of pieces. */
export class InputReader {
  #pending = '';

  /** True when the last bytes may be the Escape key or the start of a sequence: only time tells. */
  get waiting(): boolean {
    return this.#pending !== '' && !this.#pending.startsWith(PASTE_START);
  }

  push(chunk: string): Input[] {
    const inputs: (Input | null)[] = [];
    let rest = this.#pending + chunk;
    while (rest !== '' && !UNFINISHED.test(rest)) {
      if (rest.startsWith(PASTE_START)) {
        const end = rest.indexOf(PASTE_END);
        if (end < 0) break;
        const text = rest.slice(PASTE_START.length, end).slice(0, LONGEST_PASTE);
        inputs.push({ type: 'paste', text });
        rest = rest.slice(end + PASTE_END.length);
        continue;
      }
      const sequence = SEQUENCE.exec(rest)?.[0];
      const taken = sequence ?? String.fromCodePoint(rest.codePointAt(0)!);
      inputs.push(sequence ? readSequence(sequence.slice(1)) : readCharacter(taken));
      rest = rest.slice(rest.startsWith('\r\n') ? 2 : taken.length);
    }
    // Of a long paste, keep the start, and enough of the tail to find its end.
    const long = rest.length > 2 * LONGEST_PASTE;
    this.#pending = long
      ? rest.slice(0, PASTE_START.length + LONGEST_PASTE) + rest.slice(-PASTE_END.length)
      : rest;
    return inputs.filter((input) => input !== null);
  }

  /** Gives up waiting for the rest of a sequence. */
  flush(): Input[] {
    if (!this.waiting) return [];
    const lone = this.#pending === ESC;
    this.#pending = '';
    return lone ? [key('escape')] : [];
  }
}

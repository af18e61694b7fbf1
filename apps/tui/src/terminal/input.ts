import { InputReader, type Input } from './keys.js';

/** An input, with what is needed to tell a slip of the hand from a decision. */
export type InputEvent = Input & {
  /** Numbers the presses. The repeats of a held key, or both halves of a double click, share one. */
  readonly press: number;
  /** How many times this press has come before, so 0 for a fresh one. */
  readonly repeat: number;
  /** It came in one burst behind an Enter, as the further lines of a paste do. */
  readonly trailing: boolean;
};

/** Longer than the usual wait before a held key starts to repeat. */
const FIRST_REPEAT_MS = 700;
/** A held key then repeats faster than this, and someone who means each press is slower. */
const NEXT_REPEAT_MS = 250;
/** A click one cell from the last may well be meant, so it has only a double click's usual time. */
const SLIPPED_CLICK_MS = 500;
const ESCAPE_MS = 30;

interface Press {
  readonly input: Input;
  readonly time: number;
  readonly press: number;
  readonly repeat: number;
}

function repeats(last: Press, input: Input, time: number): boolean {
  const wait = time - last.time;
  if (wait >= (last.repeat > 0 ? NEXT_REPEAT_MS : FIRST_REPEAT_MS)) return false;
  if (input.type === 'key') return last.input.type === 'key' && last.input.name === input.name;
  if (input.type !== 'click' || last.input.type !== 'click') return false;
  const distance = Math.max(Math.abs(input.x - last.input.x), Math.abs(input.y - last.input.y));
  return distance === 0 || (distance === 1 && wait < SLIPPED_CLICK_MS);
}

/** Marks inputs as they arrive, a burst at a time. */
export function inputMarker(now: () => number): (burst: readonly Input[]) => InputEvent[] {
  let last: Press | undefined;
  let presses = 0;
  return (burst) => {
    let entered = false;
    // Of a run of mouse movements, only the last matters.
    const inputs = burst.filter(({ type }, at) => type !== 'hover' || burst[at + 1]?.type !== type);
    return inputs.map((input) => {
      const time = now();
      const { press, repeat } =
        last && repeats(last, input, time)
          ? { press: last.press, repeat: last.repeat + 1 }
          : { press: ++presses, repeat: 0 };
      const trailing = entered;
      if (input.type !== 'hover' && input.type !== 'background')
        last = { input, time, press, repeat };
      entered ||= input.type === 'key' && input.name === 'enter';
      return { ...input, press, repeat, trailing };
    });
  };
}

/** Listens to the keyboard and the mouse, until the function that it returns is called. */
export function listen(onInput: (event: InputEvent) => void): () => void {
  const reader = new InputReader();
  const mark = inputMarker(() => performance.now());
  const deliver = (burst: Input[]): void => mark(burst).forEach((event) => onInput(event));
  let timer: NodeJS.Timeout | undefined;
  const onData = (chunk: string): void => {
    clearTimeout(timer);
    deliver(reader.push(chunk));
    if (reader.waiting) timer = setTimeout(() => deliver(reader.flush()), ESCAPE_MS);
  };
  process.stdin.setEncoding('utf8').on('data', onData).resume();
  return () => {
    clearTimeout(timer);
    process.stdin.off('data', onData).pause();
  };
}

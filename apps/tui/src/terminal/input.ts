import { InputReader, type Input } from './keys.js';

/** An input, with what is needed to tell a slip of the hand from a decision. */
export type InputEvent = Input & {
  /** The same key or click as just before: a held key, or the second half of a double click. */
  readonly repeat: boolean;
  /** It came in one burst behind an Enter, as the further lines of a paste do. */
  readonly trailing: boolean;
};

/** Longer than the usual wait before a held key starts to repeat. */
const FIRST_REPEAT_MS = 700;
/** A held key then repeats faster than this, and someone who means each press is slower. */
const NEXT_REPEAT_MS = 250;
const ESCAPE_MS = 30;

/** Marks inputs as they arrive, a burst at a time. */
export function inputMarker(now: () => number): (burst: readonly Input[]) => InputEvent[] {
  let last = { what: '', until: 0 };
  return (burst) => {
    let entered = false;
    // Of a run of mouse movements, only the last matters.
    const inputs = burst.filter(({ type }, at) => type !== 'hover' || burst[at + 1]?.type !== type);
    return inputs.map((input) => {
      const what = JSON.stringify(input);
      const repeat = what === last.what && now() < last.until;
      const until = now() + (repeat ? NEXT_REPEAT_MS : FIRST_REPEAT_MS);
      const trailing = entered;
      if (input.type === 'key' || input.type === 'click') last = { what, until };
      entered ||= input.type === 'key' && input.name === 'enter';
      return { ...input, repeat, trailing };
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

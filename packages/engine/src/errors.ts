/** Why something was refused. Codes never change; messages may. */
export type ErrorCode =
  | 'unknown-game'
  | 'unknown-player'
  | 'bad-option'
  | 'bad-argument'
  | 'illegal-move'
  | 'game-over'
  | 'bad-record'
  | 'newer-format'
  | 'too-large'
  | 'bad-rules'
  | 'player-failed';

/** Every error that inarow raises on purpose. Its message is fit to show to a user. */
export class InarowError extends Error {
  /** The name of its class. */
  override readonly name: string = 'InarowError';
  /** For a program to tell refusals apart. */
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** What a function that reads outside input returns instead of throwing. */
export type Result<Value> =
  | { readonly ok: true; readonly value: Value }
  | { readonly ok: false; readonly error: InarowError };

export const accepted = <Value>(value: Value): Result<Value> => ({ ok: true, value });

export const refused = (code: ErrorCode, message: string): Result<never> => ({
  ok: false,
  error: new InarowError(code, message),
});

/** The value of a result, or its error thrown. */
export function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw result.error;
  return result.value;
}

/** Turns a thrown refusal into a result. Any other error is a bug, and keeps flying. */
export function attempt<Value>(action: () => Value): Result<Value> {
  try {
    return accepted(action());
  } catch (error) {
    if (error instanceof InarowError) return { ok: false, error };
    throw error;
  }
}

/** Whether a value is a whole number from `min` to `max`. */
export const isWithin = (value: unknown, min: number, max: number): boolean =>
  Number.isInteger(value) && (value as number) >= min && (value as number) <= max;

/** Refuses a number that is not whole or not in range, calling it `name`. */
export function requireInteger(name: string, value: number, min: number, max: number): void {
  if (isWithin(value, min, max)) return;
  throw new InarowError(
    'bad-argument',
    `${name} must be a whole number from ${min} to ${max}, not ${String(value)}`,
  );
}

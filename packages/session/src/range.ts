/** The whole numbers from `from` to `to`, both included. */
export const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, step) => from + step);

export const clamp = (value: number, min: number, max: number): number =>
  Math.max(min, Math.min(max, value));

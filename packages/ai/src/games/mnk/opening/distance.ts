import type { Layout } from '../boards/layout.js';

/** The steps of a chess king from a square to the nearest stone or, with none, to the centre. */
export function distanceFromPlay(
  { width, height }: Layout,
  played: readonly number[],
  square: number,
): number {
  const stones = played.length > 0 ? played : [(height >> 1) * width + (width >> 1)];
  const stepsTo = (stone: number): number =>
    Math.max(
      Math.abs((stone % width) - (square % width)),
      Math.abs(Math.floor(stone / width) - Math.floor(square / width)),
    );
  return Math.min(...stones.map(stepsTo));
}

import type { Stop } from './board.js';

export const DIRECTIONS: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};

function least(stops: readonly Stop[], cost: (stop: Stop) => number): Stop | undefined {
  return stops.reduce<Stop | undefined>(
    (best, stop) => (best && cost(best) <= cost(stop) ? best : stop),
    undefined,
  );
}

/** Where the cursor is: where it was left if it may stay there, or else on a free stop mid-board. */
export function settle(
  stops: readonly Stop[],
  wanted: string | null,
  legal: readonly string[],
): string | null {
  if (stops.some(({ name }) => name === wanted)) return wanted;
  const mean = (key: 'row' | 'column'): number =>
    stops.reduce((sum, stop) => sum + stop[key], 0) / stops.length;
  const [row, column] = [mean('row'), mean('column')];
  const free = stops.filter(({ name }) => legal.includes(name));
  return least(free, (stop) => Math.hypot(stop.row - row, stop.column - column))?.name ?? null;
}

/** The next stop in a direction, over any gap, and off the straight line only if it must be. */
export function step(stops: readonly Stop[], from: string, direction: string): string {
  const here = stops.find(({ name }) => name === from);
  const [down, right] = DIRECTIONS[direction] ?? [0, 0];
  if (!here) return from;
  const ahead = ({ row, column }: Stop): number =>
    (row - here.row) * down + (column - here.column) * right;
  const aside = ({ row, column }: Stop): number =>
    Math.abs((row - here.row) * right + (column - here.column) * down);
  const candidates = stops.filter((stop) => ahead(stop) > 0);
  return least(candidates, (stop) => ahead(stop) + 1.5 * aside(stop))?.name ?? from;
}

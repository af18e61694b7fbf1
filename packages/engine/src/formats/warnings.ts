import type { GameRecord, ReadWarning } from '../records/record.js';

export const warning = (message: string, ...settledBy: ReadWarning['settledBy']): ReadWarning => ({
  message,
  settledBy,
});

export const withWarnings = (record: GameRecord, warnings: readonly ReadWarning[]): GameRecord =>
  warnings.length === 0
    ? record
    : { ...record, warnings: [...(record.warnings ?? []), ...warnings] };

/** "1 label was", "2 labels were". */
export const soMany = (count: number, noun: string): string =>
  count === 1 ? `1 ${noun} was` : `${count} ${noun}s were`;

/** Where a line of play has to end, because a record cannot hold what comes next. */
export type Cut = 'a move that cannot be played' | 'a pass' | 'a change of the board';

/** Counts the lines of play that were cut short, so that a large file gives only a few warnings. */
export class Cuts {
  readonly #found = new Map<Cut, { count: number; readonly first: string }>();

  /** `where` says in the file's own terms what was found, and in which place. */
  add(cut: Cut, where: string): void {
    const found = this.#found.get(cut);
    if (found) found.count++;
    else this.#found.set(cut, { count: 1, first: where });
  }

  get warnings(): ReadWarning[] {
    return [...this.#found].map(([cut, { count, first }]) => {
      const where = count === 1 ? first : `the first is ${first}`;
      return warning(`${soMany(count, 'variation')} cut short at ${cut} (${where})`);
    });
  }
}

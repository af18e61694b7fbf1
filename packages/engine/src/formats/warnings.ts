import type { GameRecord, ReadWarning } from '../records/record.js';

export const warning = (message: string, ...settledBy: ReadWarning['settledBy']): ReadWarning => ({
  message,
  settledBy,
});

export const variationsLeftOut = (count: number): ReadWarning =>
  warning(
    `only the main line was read; ${count === 1 ? '1 variation was' : `${count} variations were`} left out`,
  );

export const withWarnings = (record: GameRecord, warnings: readonly ReadWarning[]): GameRecord =>
  warnings.length === 0
    ? record
    : { ...record, warnings: [...(record.warnings ?? []), ...warnings] };

/** When a round began, in the reader's own time zone. */
export interface RoundDate {
  readonly date: Date;
  /** False if the record gives only a day, which is then the same day in every time zone. */
  readonly hasTime: boolean;
}

/** ISO 8601 puts dashes between the parts, and PGN puts dots. */
const DAY_ONLY = /^(\d{4})[-./](\d\d?)[-./](\d\d?)$/;

/** The value of a record's `Date` tag, or null if it is no date. */
export function readDate(text: string | null): RoundDate | null {
  const [year, month, day] =
    DAY_ONLY.exec(text?.trim() ?? '')
      ?.slice(1)
      .map(Number) ?? [];
  if (year !== undefined) {
    const date = new Date(year, month! - 1, day);
    return date.getMonth() === month! - 1 ? { date, hasTime: false } : null;
  }
  const date = new Date(text ?? NaN);
  return Number.isNaN(date.getTime()) ? null : { date, hasTime: /\d:\d\d/.test(text!) };
}

import { readRecords, streamRecords, writeRecord, type GameRecord } from '@inarow/engine';
import { tagValue } from '@inarow/engine/internal';
import { gameOf, type Match, type Round } from '@inarow/session';

const NEWLINE = 0x0a;

/** The games in some bytes as this program would write them, or null if they cannot be read. */
export function respelled(bytes: Buffer, game: string): string | null {
  const records = readRecords(bytes, { game });
  return records.ok ? records.value.map(writeRecord).join('') : null;
}

const isRecordOf = (round: Round, { position, result, tags }: GameRecord): boolean =>
  position.game.spec === round.position.game.spec &&
  position.setup === round.position.setup &&
  result === round.result &&
  position.moves.join() === round.position.moves.join() &&
  (tagValue(tags, 'Date') ?? round.date) === round.date;

interface Found {
  /** The record as this program would write it. */
  readonly text: string;
  /** The offset of the line on which the next record starts. */
  readonly nextLine: number;
}

/** Every record of a file, and the index at which the last copy of a match starts, or -1. */
async function survey(bytes: Buffer, match: Match): Promise<{ records: Found[]; first: number }> {
  let lineStart = 0;
  function* lines(): Generator<string> {
    while (lineStart < bytes.length) {
      const end = bytes.indexOf(NEWLINE, lineStart) + 1 || bytes.length;
      yield bytes.toString('utf8', lineStart, end);
      if (end === bytes.length) return;
      lineStart = end;
    }
  }
  const records: Found[] = [];
  const recent: GameRecord[] = [];
  let first = -1;
  // The reader gives up a record when it meets the start of the next, which tells where that is.
  for await (const record of streamRecords(lines(), { game: gameOf(match).spec })) {
    records.push({ text: writeRecord(record), nextLine: lineStart });
    if (recent.push(record) > match.rounds.length) recent.shift();
    const isWhole = recent.length === match.rounds.length;
    if (isWhole && match.rounds.every((round, at) => isRecordOf(round, recent[at]!))) {
      first = records.length - recent.length;
    }
  }
  return { records, first };
}

/** Where a record might start on a line: at one of its tags, or else where the line does. */
function* possibleStarts(bytes: Buffer, lineStart: number): Generator<number> {
  let at = bytes.indexOf('[', lineStart);
  const lineEnd = bytes.indexOf(NEWLINE, at) + 1 || bytes.length;
  for (; at >= 0 && at < lineEnd; at = bytes.indexOf('[', at + 1)) yield at;
  yield lineStart;
}

/**
 * The bytes of a file that hold a match, however they spell it. Null if it is not there, or cannot
 * be cut out without changing the games around it.
 */
export async function findMatch(
  bytes: Buffer,
  match: Match,
): Promise<{ start: number; end: number } | null> {
  const { records, first } = await survey(bytes, match);
  if (first < 0) return null;
  const holds = (part: Buffer, expected: readonly Found[]): boolean =>
    respelled(part, gameOf(match).spec) === expected.map(({ text }) => text).join('');
  function startOf(index: number): number | undefined {
    if (index === records.length) return bytes.length;
    return [...possibleStarts(bytes, records[index - 1]?.nextLine ?? 0)].find(
      (at) =>
        holds(bytes.subarray(at), records.slice(index)) &&
        holds(bytes.subarray(0, at), records.slice(0, index)),
    );
  }
  const [start, end] = [startOf(first), startOf(first + match.rounds.length)];
  return start === undefined || end === undefined ? null : { start, end };
}

import {
  InarowError,
  readRecords,
  writeRecord,
  type GameRecord,
  type ReadOptions,
  type Result,
} from '@inarow/engine';
import { attempt, drawSeed, tagValue, unwrap } from '@inarow/engine/internal';
import { guideTo } from '../games/guides.js';
import { gameOf, MOST_WINS, newMatchId, type Match } from '../match.js';
import { castOf, recordedNames, numberTag, recordOf, roundOf } from './round-record.js';

/** An id becomes a file name, so one from a record is used only if it has the shape of ours. */
export const MATCH_ID = /^\d{17}-[a-z0-9]{1,16}$/;

/** Whether `next` is the round after `previous`, and not the start of something else. */
function follows(previous: GameRecord, next: GameRecord): boolean {
  const [before, after] = [recordedNames(previous), recordedNames(next)];
  return (
    previous.result !== null &&
    previous.position.game.spec === next.position.game.spec &&
    tagValue(previous.tags, 'Match') === tagValue(next.tags, 'Match') &&
    tagValue(next.tags, 'Round')?.trim() !== '1' &&
    after.every((name) => name !== '' && before.includes(name))
  );
}

/** Cuts the records of a file into matches: runs of rounds of one game between the same players. */
function splitMatches(records: readonly GameRecord[]): GameRecord[][] {
  const matches: GameRecord[][] = [];
  for (const [at, record] of records.entries()) {
    if (at > 0 && follows(records[at - 1]!, record)) matches.at(-1)!.push(record);
    else matches.push([record]);
  }
  return matches;
}

/** The match in one group of {@link splitMatches}. */
export function matchOf(records: readonly GameRecord[]): Match {
  const cast = castOf(records[0]!);
  const rounds = records.map((record, at) => {
    const named = (name: string): (typeof cast)[number] =>
      cast.find((player) => player.name === name)!;
    return roundOf(record, at === 0 ? cast : recordedNames(record).map(named));
  });
  const { tags, position } = records.at(-1)!;
  const id = tagValue(tags, 'Match') ?? '';
  const { randomStart } = guideTo(position.game);
  return {
    id: MATCH_ID.test(id) ? id : newMatchId(),
    wins: numberTag(tags, 'Wins', 1, MOST_WINS),
    seed: numberTag(tags, 'Seed', Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER) ?? drawSeed(),
    empty: randomStart ? numberTag(tags, 'Empty', 1, randomStart.most) : null,
    rounds,
  };
}

/** The matches in a stream of records, holding one at a time. */
export async function* streamMatches(records: AsyncIterable<GameRecord>): AsyncGenerator<Match> {
  let rounds: GameRecord[] = [];
  for await (const record of records) {
    if (rounds.length > 0 && !follows(rounds.at(-1)!, record)) {
      yield matchOf(rounds);
      rounds = [];
    }
    rounds.push(record);
  }
  if (rounds.length > 0) yield matchOf(rounds);
}

/** Every match in a file, and at least one. Pass bytes, so that the encoding can be worked out. */
export function readMatches(input: string | Uint8Array, options?: ReadOptions): Result<Match[]> {
  return attempt(() => {
    const records = unwrap(readRecords(input, options));
    if (records.length === 0) throw new InarowError('bad-record', 'there is no game in it');
    return splitMatches(records).map(matchOf);
  });
}

/** The text of an `.inarow` file with the whole match, or with only the round at `roundIndex`. */
export function writeMatch(match: Match, roundIndex?: number): string {
  const { id, wins, seed, empty } = match;
  return match.rounds
    .map((round, at) => {
      if (roundIndex !== undefined && at !== roundIndex) return '';
      const tags = { Match: id, Round: at + 1, Wins: wins, Seed: seed, Empty: empty };
      return writeRecord(recordOf(round, tags));
    })
    .join('');
}

/** A file name to offer for an export, such as `quarto-20260131-1805.inarow`. */
export const fileNameOf = (match: Match): string =>
  `${gameOf(match).name}-${match.id.slice(0, 8)}-${match.id.slice(8, 12)}.inarow`;

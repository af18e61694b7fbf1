import { InarowError, writeRecord, type Game, type GameRecord, type Result } from '@inarow/engine';
import { attempt, drawSeed, readOwnRecords, tagValue, unwrap } from '@inarow/engine/internal';
import { guideTo } from '../content/games/guides.js';
import type { Environment } from '../environment.js';
import { MATCH_ID, newMatchId } from '../match/ids.js';
import { gameOf, MOST_WINS, type Match } from '../match/match.js';
import type { Round } from '../match/round.js';
import { writeRedo } from './redo-tag.js';
import { roundIds, type Identify } from './round-ids.js';
import { castOf, recordedNames, numberTag, recordOf, roundOf } from './round-record.js';

/** Whether `next` is the round after `previous`, and not the start of something else. */
export function follows(previous: GameRecord, next: GameRecord): boolean {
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

/** The environment supplies an id and a seed where the records have none. */
function matchOf(
  records: readonly GameRecord[],
  identify: Identify,
  { now, random }: Environment,
): Match {
  const cast = castOf(records[0]!);
  const named = (name: string): (typeof cast)[number] =>
    cast.find((player) => player.name === name)!;
  const rounds = records.map((record, at) =>
    roundOf(record, at === 0 ? cast : recordedNames(record).map(named), identify),
  );
  const { tags, position } = records.at(-1)!;
  const id = tagValue(tags, 'Match') ?? '';
  const seed = numberTag(tags, 'Seed', Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  const { randomStart } = guideTo(position.game);
  return {
    id: MATCH_ID.test(id) ? id : newMatchId(rounds[0]!.id, now()),
    wins: numberTag(tags, 'Wins', 1, MOST_WINS),
    seed: seed ?? drawSeed(random),
    empty: randomStart ? numberTag(tags, 'Empty', 1, randomStart.most) : null,
    rounds,
  };
}

/** One record as a round by itself. */
export const roundOfRecord = (record: GameRecord): Round =>
  roundOf(record, castOf(record), roundIds());

/** The matches in the records of one file, and at least one. */
export function matchesOf(records: readonly GameRecord[], environment: Environment): Match[] {
  if (records.length === 0) throw new InarowError('bad-record', 'there is no game in it');
  const identify = roundIds();
  return splitMatches(records).map((rounds) => matchOf(rounds, identify, environment));
}

/** The matches in a stream of records, holding one at a time. */
export async function* streamMatches(
  records: AsyncIterable<GameRecord>,
  environment: Environment,
): AsyncGenerator<Match> {
  const identify = roundIds();
  let rounds: GameRecord[] = [];
  for await (const record of records) {
    if (rounds.length > 0 && !follows(rounds.at(-1)!, record)) {
      yield matchOf(rounds, identify, environment);
      rounds = [];
    }
    rounds.push(record);
  }
  if (rounds.length > 0) yield matchOf(rounds, identify, environment);
}

/** Every match in text that inarow wrote, and at least one. An import uses {@link streamMatches}. */
export const readMatches = (
  input: string | Uint8Array,
  environment: Environment,
): Result<Match[]> => attempt(() => matchesOf(unwrap(readOwnRecords(input)), environment));

function recordOfRound(match: Match, at: number, redo: string | null): GameRecord {
  const { id, wins, seed, empty, rounds } = match;
  const tags = { Match: id, Round: at + 1, Wins: wins, Seed: seed, Empty: empty, Redo: redo };
  return recordOf(rounds[at]!, tags);
}

const writeRound = (match: Match, at: number, redo: string | null): string =>
  writeRecord(recordOfRound(match, at, redo));

/** The records of a match, as an export has them. */
export const recordsOfMatch = (match: Match): GameRecord[] =>
  match.rounds.map((_, at) => recordOfRound(match, at, null));

/** Whether other programs have formats for the game, which is so for five in a row between two. */
export const hasOtherFormats = ({ name, seats, options }: Game): boolean =>
  name === 'mnk' && seats === 2 && options.k === 5;

/** The text of an `.inarow` file with the whole match, or with only the round at `roundIndex`. */
export const writeMatch = (match: Match, roundIndex?: number): string =>
  roundIndex === undefined
    ? match.rounds.map((_, at) => writeRound(match, at, null)).join('')
    : writeRound(match, roundIndex, null);

/** The rounds from index `from` up to `to`, as they are stored: with what redo would bring back. */
export const writeStoredRounds = (match: Match, from = 0, to = match.rounds.length): string =>
  match.rounds
    .slice(from, to)
    .map((round, step) => writeRound(match, from + step, writeRedo(round)))
    .join('');

/** A file name to offer for an export, such as `quarto-20260131-1805.inarow`. */
export const fileNameOf = (match: Match): string =>
  `${gameOf(match).name}-${match.id.slice(0, 8)}-${match.id.slice(8, 12)}.inarow`;

/** The same for a game with its review: `quarto-20260131-1805-review.inarow`. */
export const reviewFileNameOf = (match: Match): string =>
  fileNameOf(match).replace(/(?=\.inarow$)/, '-review');

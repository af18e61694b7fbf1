import type { GameRecord } from '@inarow/engine';
import { tagValue } from '@inarow/engine/internal';
import { traceOf } from '../match/copies.js';
import { digest } from '../match/ids.js';
import type { Round } from '../match/round.js';

const TO_THE_MILLISECOND = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;

/** Gives a round that was read from a record its id. */
export type Identify = (round: Round, tags: GameRecord['tags']) => string;

/**
 * The way to find the ids of one file's rounds. A record with no `RoundId` tag gets an id from its
 * contents, so that every copy of it gets the same one. Stored games depend on these ids, so what
 * goes into them must never change.
 */
export function roundIds(): Identify {
  const occurrences = new Map<string, number>();
  return (round, tags) => {
    const [given, match, number, seed] = ['RoundId', 'Match', 'Round', 'Seed'].map((name) =>
      tagValue(tags, name)?.trim(),
    );
    if (given) return given;
    const { position, date, seats, otherTags } = round;
    const header = [position.game.spec, date, seats.map(({ name }) => name)];
    // The first release wrote no id. These tags stayed the same in its copies as play went on.
    if (number && seed && TO_THE_MILLISECOND.test(date ?? '')) return digest(header, number, seed);

    // The first release made up `Match` and `Seed` at each import, so they are left out here.
    const contents = digest(header, traceOf(round), otherTags);
    // Two equal games in one match, or in one list of loose games, are still two games.
    const key = `${match ?? ''} ${contents}`;
    const earlier = occurrences.get(key) ?? 0;
    occurrences.set(key, earlier + 1);
    return digest(contents, earlier);
  };
}

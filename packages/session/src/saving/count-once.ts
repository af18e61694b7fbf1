// Several stored matches can hold the same round: the first release stored a copy at each import,
// and two windows that play on differently share the rounds before that. No file is deleted for
// it. Instead, each round is listed and counted under one match only.
import { traceOf } from '../match/copies.js';
import type { Match } from '../match/match.js';
import { isTouched } from '../match/round.js';
import { tally, verdictOf, type Tally, type Verdict } from './tally.js';

/** What is kept in memory of a stored round. It is much smaller than the round's positions. */
export interface RoundSummary {
  readonly id: string;
  readonly matchId: string;
  /** Its place in its match, from 0. */
  readonly index: number;
  readonly trace: string;
  readonly verdict: Verdict | null;
  readonly isAssisted: boolean;
}

/** The rounds that were played in one match, in order. */
export type MatchSummary = readonly RoundSummary[];

/** A match in the history. */
export interface Listing {
  readonly id: string;
  /** The indexes of its rounds that no other listing has. */
  readonly rounds: readonly number[];
}

/** A finished round that counts. */
interface Result {
  readonly verdict: Verdict;
  readonly isAssisted: boolean;
}

export interface Counted {
  /** In the order of the summaries. A match whose rounds are all listed elsewhere is left out. */
  readonly listings: readonly Listing[];
  readonly tallies: readonly Tally[];
  /** For a listed match, the unlisted ones that are only copies of it. */
  readonly copies: ReadonlyMap<string, readonly string[]>;
}

/** The way to summarise matches. Equal verdicts share one object, to save memory. */
export function summariser(): (match: Match) => MatchSummary {
  const verdicts = new Map<string, Verdict | null>();
  const shared = (verdict: Verdict | null): Verdict | null => {
    const key = JSON.stringify(verdict);
    if (!verdicts.has(key)) verdicts.set(key, verdict);
    return verdicts.get(key)!;
  };
  // `map` makes an array of just the right size. One that grew has room for 16 more entries.
  return ({ id: matchId, rounds }) =>
    [...rounds.entries()]
      .filter(([, round]) => isTouched(round))
      .map(([index, round]) => ({
        // A piece of a string keeps all of the file's text alive, which a copy does not.
        id: round.id.split('').join(''),
        matchId,
        index,
        trace: traceOf(round),
        verdict: shared(verdictOf(round)),
        isAssisted: round.assists.length > 0,
      }));
}

const compare = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

/** The rounds that more than one summary has, grouped by id. */
function repeatedRounds(summaries: readonly MatchSummary[]): Iterable<RoundSummary[]> {
  const firsts = new Map<string, RoundSummary>();
  const groups = new Map<string, RoundSummary[]>();
  for (const round of summaries.flat()) {
    const first = firsts.get(round.id);
    if (!first) firsts.set(round.id, round);
    else if (groups.has(round.id)) groups.get(round.id)!.push(round);
    else groups.set(round.id, [first, round]);
  }
  return groups.values();
}

export function countOnce(summaries: readonly MatchSummary[]): Counted {
  const lastRounds = new Map(summaries.map((rounds) => [rounds.at(-1)?.matchId, rounds.at(-1)]));
  /** Of equal copies, the one in the match that got furthest sorts last, and then the oldest. */
  const byClaim = (a: RoundSummary, b: RoundSummary): number => {
    const [endOfA, endOfB] = [lastRounds.get(a.matchId)!, lastRounds.get(b.matchId)!];
    const further = endOfA.index - endOfB.index || endOfA.trace.length - endOfB.trace.length;
    return compare(a.trace, b.trace) || further || compare(b.matchId, a.matchId);
  };

  const coveredBy = new Map<RoundSummary, RoundSummary>();
  /** For a listed round, the copy with the same end that has the lowest match id, if another has. */
  const originals = new Map<RoundSummary, RoundSummary>();
  const originalOf = (round: RoundSummary): RoundSummary => originals.get(round) ?? round;
  const countedApart = new Set<RoundSummary>();
  for (const group of repeatedRounds(summaries)) {
    // In this order, a copy that continues another comes directly before it.
    group.sort((a, b) => byClaim(b, a));
    const endings: RoundSummary[] = [];
    for (const round of group) {
      const further = endings.at(-1);
      if (further?.trace.startsWith(round.trace)) {
        coveredBy.set(round, further);
        const isOriginal =
          round.trace === further.trace && round.matchId < originalOf(further).matchId;
        if (isOriginal) originals.set(further, round);
      } else endings.push(round);
    }
    // Where play went different ways, the oldest match has the result, and the others replayed it.
    const finished = endings.filter(({ verdict }) => verdict !== null);
    finished.sort((a, b) => compare(originalOf(a).matchId, originalOf(b).matchId));
    for (const replayed of finished.slice(1)) countedApart.add(replayed);
  }

  const listings: Listing[] = [];
  const copies = new Map<string, string[]>();
  const results: Result[] = [];
  for (const rounds of summaries.filter(({ length }) => length > 0)) {
    const id = rounds[0]!.matchId;
    const own = rounds.filter((round) => !coveredBy.has(round));
    for (const round of own) {
      const { verdict, isAssisted } = originalOf(round);
      if (verdict) results.push({ verdict, isAssisted: isAssisted || countedApart.has(round) });
    }
    if (own.length > 0) {
      listings.push({ id, rounds: own.map(({ index }) => index) });
      continue;
    }
    const original = coveredBy.get(rounds.at(-1)!)!.matchId;
    if (copies.has(original)) copies.get(original)!.push(id);
    else copies.set(original, [id]);
  }
  return { listings, tallies: tally(results), copies };
}

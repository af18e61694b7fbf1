// A tournament in which everyone plays everyone once. It reads no clock and stores nothing.
import type { Member, Terms, Tournament, TournamentHead } from '@inarow/session/online';

export type GameResult = Tournament['games'][number]['result'];

export interface Pairing {
  /** The id that its match has, or will have. */
  readonly id: string;
  readonly round: number;
  /** Indexes into the entrants, for seats 1 and 2. */
  readonly seats: readonly [number, number];
  readonly result: GameResult;
}

export interface RoundRobin {
  readonly id: string;
  readonly name: string;
  readonly owner: Member;
  readonly terms: Terms;
  readonly size: number;
  readonly status: Tournament['status'];
  readonly entrants: readonly Member[];
  /** The games of the rounds that have begun. */
  readonly games: readonly Pairing[];
  /** In the server's time: when the next round begins, or when a tournament that waits expires. */
  readonly due: number | null;
}

export const roundsFor = (entrants: number): number => entrants - 1 + (entrants % 2);

const roundOf = ({ games }: RoundRobin): number => games.at(-1)?.round ?? 0;

/**
 * The circle method. One place stays put and the others turn, and with an odd number of entrants
 * whoever meets that place has a round off. Nobody starts more than one game more than they don't.
 */
export function pairsIn(round: number, entrants: number): [number, number][] {
  const turning = roundsFor(entrants);
  const at = (steps: number): number => (round - 1 + steps + turning) % turning;
  const pairs: [number, number][] = [];
  if (entrants % 2 === 0) pairs.push(round % 2 ? [at(0), turning] : [turning, at(0)]);
  for (let step = 1; step <= (turning - 1) / 2; step++) {
    pairs.push(step % 2 ? [at(step), at(-step)] : [at(-step), at(step)]);
  }
  return pairs;
}

export function withNextRound(state: RoundRobin, newId: () => string): RoundRobin {
  const round = roundOf(state) + 1;
  const added = pairsIn(round, state.entrants.length).map((seats) => ({
    id: newId(),
    round,
    seats,
    result: null,
  }));
  return { ...state, status: 'playing', due: null, games: [...state.games, ...added] };
}

export const cancelled = (state: RoundRobin): RoundRobin => ({
  ...state,
  status: 'cancelled',
  due: null,
});

/** After the last result of a round the next one is due at `next`, or the tournament is over. */
export function withResults(
  state: RoundRobin,
  results: ReadonlyMap<string, GameResult>,
  next: number,
): RoundRobin {
  const games = state.games.map((game) => ({
    ...game,
    result: game.result ?? results.get(game.id) ?? null,
  }));
  if (games.some(({ result }) => result === null) || state.status !== 'playing')
    return { ...state, games };
  const isLast = roundOf(state) === roundsFor(state.entrants.length);
  return isLast ? { ...state, games, status: 'over' } : { ...state, games, due: next };
}

/** The tie-break is Sonneborn-Berger's: the points of each opponent, times the score against them. */
function tableOf({ entrants, games }: RoundRobin): Tournament['table'] {
  const scores = entrants.map((_, index) =>
    games.flatMap(({ seats, result }) => {
      const at = seats.indexOf(index);
      if (at < 0 || result === null) return [];
      return {
        opponent: seats[1 - at]!,
        score: result === 'draw' ? 0.5 : Number(result === at + 1),
      };
    }),
  );
  const points = scores.map((own) => own.reduce((sum, { score }) => sum + score, 0));
  const rows = entrants.map((member, index) => ({
    ...member,
    points: points[index]!,
    tiebreak: scores[index]!.reduce(
      (sum, { opponent, score }) => sum + score * points[opponent]!,
      0,
    ),
    games: scores[index]!.length,
  }));
  const lead = (a: (typeof rows)[number], b: typeof a): number =>
    a.points - b.points || a.tiebreak - b.tiebreak;
  return rows
    .map((row) => ({ ...row, rank: 1 + rows.filter((other) => lead(other, row) > 0).length }))
    .sort((a, b) => a.rank - b.rank);
}

export const headOf = ({
  id,
  name,
  terms,
  status,
  size,
  entrants,
}: RoundRobin): TournamentHead => ({
  ...{ ...terms, id, name, status, size, entrants: entrants.length },
});

export const shownTournament = (state: RoundRobin): Omit<Tournament, 'tag' | 'publicUrl'> => ({
  ...headOf(state),
  owner: state.owner,
  round: roundOf(state),
  rounds: Math.max(0, roundsFor(state.entrants.length)),
  table: tableOf(state),
  games: state.games.map((game) => ({
    ...game,
    seats: game.seats.map((index) => state.entrants[index]!),
  })),
});

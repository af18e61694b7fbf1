import { LEVELS } from '@inarow/ai/catalogue';
import { gameSummary, playerLabel } from '../content/wording.js';
import { isComputer, isUser, rungOf, type Contestant } from '../match/players.js';
import { playerIn, winnerOf, type Round } from '../match/round.js';

export interface Counts {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

/** How the user has done at one game against one line-up of bots. */
export interface Tally {
  readonly spec: string;
  /** The game and its rules, in words. */
  readonly game: string;
  /** `Hard`, or with more seats `Easy and Max`. */
  readonly opponents: string;
  readonly unassisted: Counts;
  /** Rounds with help of any kind, and rounds that were played again from an earlier point. */
  readonly assisted: Counts;
}

/** What one finished round adds to the tallies. */
export interface Verdict extends Pick<Tally, 'spec' | 'game' | 'opponents'> {
  readonly column: keyof Counts;
}

/** A round in which a seat changed hands was not played against any one level. */
const CHANGED_PLAYERS = 'Changed players';

const rankOf = (label: string): number => {
  const rank = LEVELS.findIndex((spec) => label.startsWith(playerLabel({ spec })));
  return rank < 0 ? LEVELS.length : rank;
};

const byStrength = (a: string, b: string): number => rankOf(a) - rankOf(b) || (a < b ? -1 : 1);

/** Null unless the round is over, and the user played it against at least one bot. */
export function verdictOf(round: Round): Verdict | null {
  const { seats, result, assists, position } = round;
  // A row for each rung of the ladder would hold a game or two.
  const labelOf = ({ spec }: Contestant): string =>
    rungOf(spec) === null ? playerLabel({ spec }) : 'Ladder';
  const bots = seats.filter(isComputer).map(labelOf).sort(byStrength);
  if (result === null || bots.length === 0 || !seats.some(isUser)) return null;
  // The record of an online round does not say whether the user played in it, or in which seat.
  if (round.link !== null) return null;
  const [winner, loser] = [winnerOf(round), playerIn(round, round.loser)];
  const drawn = loser && isUser(loser) ? 'losses' : 'draws';
  return {
    spec: position.game.spec,
    game: gameSummary(position.game) + (seats.length > 2 ? `. ${seats.length} players` : ''),
    opponents: assists.includes('level') ? CHANGED_PLAYERS : bots.join(' and '),
    column: winner ? (isUser(winner) ? 'wins' : 'losses') : drawn,
  };
}

const NONE: Counts = { wins: 0, draws: 0, losses: 0 };

/** The tallies by game, and within a game from the weakest opponents to the strongest. */
export function tally(results: Iterable<{ verdict: Verdict; isAssisted: boolean }>): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const { verdict, isAssisted } of results) {
    const { spec, game, opponents, column } = verdict;
    const [key, side] = [`${spec}\n${opponents}`, isAssisted ? 'assisted' : 'unassisted'] as const;
    const old = tallies.get(key) ?? { spec, game, opponents, unassisted: NONE, assisted: NONE };
    tallies.set(key, { ...old, [side]: { ...old[side], [column]: old[side][column] + 1 } });
  }
  return [...tallies.values()].sort((a, b) =>
    a.game === b.game ? byStrength(a.opponents, b.opponents) : a.game < b.game ? -1 : 1,
  );
}

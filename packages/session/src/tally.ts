import { LEVELS } from '@inarow/ai/catalogue';
import type { Match } from './match.js';
import { isHuman } from './players.js';
import { playerIn, winnerOf, type Round } from './round.js';

/** How people have done against one level or other bot. */
export interface Tally {
  readonly level: string;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

/** How a round went for the people in it. Null unless it is over and they played against bots. */
export function verdictOf(round: Round): 'win' | 'draw' | 'loss' | null {
  const people = round.seats.filter((player) => isHuman(player) && player.absent === null);
  if (round.result === null || people.length === 0 || round.seats.every(isHuman)) return null;
  const [winner, loser] = [winnerOf(round), playerIn(round, round.loser)];
  if (winner) return people.includes(winner) ? 'win' : 'loss';
  return loser && people.includes(loser) ? 'loss' : 'draw';
}

/** Results against each of the four levels, then against any other bot that was met. */
export function tallyByLevel(matches: readonly Match[]): Tally[] {
  const counts = new Map<string, { win: number; draw: number; loss: number }>(
    LEVELS.map((level) => [level, { win: 0, draw: 0, loss: 0 }]),
  );
  for (const round of matches.flatMap(({ rounds }) => rounds)) {
    const verdict = verdictOf(round);
    if (!verdict) continue;
    for (const spec of new Set(
      round.seats.filter((seat) => !isHuman(seat)).map(({ spec }) => spec),
    )) {
      const count = counts.get(spec) ?? { win: 0, draw: 0, loss: 0 };
      count[verdict]++;
      counts.set(spec, count);
    }
  }
  return [...counts].map(([level, { win, draw, loss }]) => ({
    level,
    wins: win,
    draws: draw,
    losses: loss,
  }));
}

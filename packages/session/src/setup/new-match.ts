import { drawSeed, historyOf } from '@inarow/engine/internal';
import type { Environment } from '../environment.js';
import { digest, newMatchId } from '../match/ids.js';
import type { Match } from '../match/match.js';
import { isHuman, type Contestant } from '../match/players.js';
import { assisted, newRound, type Round } from '../match/round.js';

/**
 * A match whose first round begins now. The ids do not come from the seed, because two matches
 * with one seed are still two matches.
 */
export function newMatch(
  first: Round,
  { now, random }: Environment,
  terms: Pick<Match, 'wins' | 'seed' | 'empty'> = {
    wins: null,
    seed: drawSeed(random),
    empty: null,
  },
): Match {
  const time = now();
  const round = { ...first, id: digest(time, random()), date: new Date(time).toISOString() };
  return { ...terms, id: newMatchId(round.id, time), rounds: [round] };
}

/** A separate game between the same players from move `moves` of a round, which stays as it is. */
export function playOnFrom(round: Round, moves: number, environment: Environment): Match {
  const position = historyOf(round.position)[moves] ?? round.position;
  // The new game is on this device, even if the old one was online.
  const seats = round.seats.map((player): Contestant =>
    player.kind === 'remote' ? { ...player, kind: isHuman(player) ? 'here' : 'bot' } : player,
  );
  const fresh = newRound(seats, position, { setupMoves: Math.min(round.setupMoves, moves) });
  // The seats may have changed hands after that move, so a win would not be against their level.
  const assists = ['replay', ...round.assists.filter((help) => help === 'level')];
  return newMatch(moves > 0 ? assisted(fresh, ...assists) : fresh, environment);
}

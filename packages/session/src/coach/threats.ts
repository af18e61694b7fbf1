import { threatsOf, type Threat } from '@inarow/ai/internal/coach';
import { listOf } from '@inarow/engine/internal';
import type { Round } from '../round.js';
import { namesIn } from './words.js';

/** A square or piece that the beginner's helper marks. */
export interface ThreatMark extends Threat {
  /** It is good for the seat to move. Otherwise it is a danger. */
  readonly isOwn: boolean;
  /** For a tooltip or an accessible name: `O can win here`. */
  readonly text: string;
}

const MOST_LISTED = 6;

const WORDS: Record<Threat['kind'], (name: string, moves: string | null) => string> = {
  wins: (name, moves) => `${name} can win ${moves ? `with ${moves}` : 'here'}`,
  'wins-board': (name, moves) =>
    `${name} can win ${moves ? `a board with ${moves}` : 'this board here'}`,
  loses: (name, moves) => `${moves ? `${moves} would let` : 'lets'} ${name} win at once`,
};

/** The most urgent first, so an app with room for one mark on a square takes the first. */
export function threatsIn(round: Round): ThreatMark[] {
  const names = namesIn(round);
  const kinds = Object.keys(WORDS);
  const urgency = ({ kind, isOwn }: ThreatMark): number =>
    (kind === 'wins-board' ? 2 * kinds.length : 2 * kinds.indexOf(kind)) + Number(!isOwn);
  return threatsOf(round.position)
    .map((threat) => ({
      ...threat,
      isOwn: threat.seat === round.position.turn,
      text: WORDS[threat.kind](names[threat.seat - 1]!, null),
    }))
    .sort((a, b) => urgency(a) - urgency(b));
}

export function threatsText(threats: readonly ThreatMark[], round: Round): string {
  const names = namesIn(round);
  const alike = (a: Threat) => (b: Threat) => a.kind === b.kind && a.seat === b.seat;
  return threats
    .filter((threat, at) => threats.findIndex(alike(threat)) === at)
    .map((first) => {
      const moves = threats.filter(alike(first)).map(({ move }) => move);
      const rest = moves.length > MOST_LISTED ? moves.splice(MOST_LISTED - 1).length : 0;
      const listed = listOf(rest > 0 ? [...moves, `${rest} more`] : moves, 'or');
      return `${WORDS[first.kind](names[first.seat - 1]!, listed)}.`;
    })
    .join(' ');
}

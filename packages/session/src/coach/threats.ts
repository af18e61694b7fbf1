import { threatsOf, type Threat } from '@inarow/ai/internal/coach';
import { listOf } from '@inarow/engine/internal';
import type { Round } from '../match/round.js';
import { namesIn } from './words.js';

/** A square or piece that the beginner's helper marks. */
export interface ThreatMark extends Threat {
  /** It is good for the seat to move. Otherwise it is a danger. */
  readonly isOwn: boolean;
  /** For a tooltip or an accessible name: `O threatens to win here`. */
  readonly text: string;
}

const MOST_LISTED = 6;

/** `moves` is null for the words on a mark itself. */
type Words = (name: string, can: string, moves: string | null) => string;

/** The most urgent first. */
const WORDS: Record<Threat['kind'], Words> = {
  wins: (name, can, moves) => `${name} ${can} win ${moves ? `with ${moves}` : 'here'}`,
  loses: (name, _, moves) => `${moves ? `${moves} would let` : 'lets'} ${name} win at once`,
  'wins-board': (name, can, moves) =>
    `${name} ${can} win ${moves ? `a board with ${moves}` : 'this board here'}`,
};

const say = ({ kind, seat }: Threat, round: Round, moves: string | null): string =>
  WORDS[kind](
    namesIn(round)[seat - 1]!,
    seat === round.position.turn ? 'can' : 'threatens to',
    moves,
  );

const urgency = ({ kind, isOwn }: ThreatMark): number =>
  2 * Object.keys(WORDS).indexOf(kind) + Number(!isOwn);

/** The most urgent first, so an app with room for one mark on a square takes the first. */
export const threatsIn = (round: Round): ThreatMark[] =>
  threatsOf(round.position)
    .map((threat) => ({
      ...threat,
      isOwn: threat.seat === round.position.turn,
      text: say(threat, round, null),
    }))
    .sort((a, b) => urgency(a) - urgency(b));

export function threatsText(threats: readonly ThreatMark[], round: Round): string {
  const alike = (a: Threat) => (b: Threat) => a.kind === b.kind && a.seat === b.seat;
  return threats
    .filter((threat, at) => threats.findIndex(alike(threat)) === at)
    .map((first) => {
      const moves = threats.filter(alike(first)).map(({ move }) => move);
      const rest = moves.length > MOST_LISTED ? moves.splice(MOST_LISTED - 1).length : 0;
      const listed = listOf(rest > 0 ? [...moves, `${rest} more`] : moves, 'or');
      return `${say(first, round, listed)}.`;
    })
    .join(' ');
}

import { mnk, type Position } from '@inarow/engine';
import {
  diagramIn,
  listOf,
  openingStepOf,
  seatOfSide,
  sketch,
  withoutOpening,
} from '@inarow/engine/internal';
import type { Round } from '../match/round.js';
import type { Thinker } from '../thinking/jobs.js';
import { helpMarks, type Mark } from './marks.js';
import { threatsIn, threatsText } from './threats.js';
import { namesIn } from './words.js';

/** What the seat to move has to guard against. */
export interface OpponentThreat {
  /** Whole sentences, also when there is no threat. */
  readonly text: string;
  readonly marks: readonly Mark[];
}

const TIME = 1000;
const MOST_LISTED = 5;

/** The same board with the next side to move. Only in k in a row does a pass mean anything. */
function afterPass(position: Position): Position | null {
  if (!position.is(mnk) || openingStepOf(position) !== null) return null;
  const { game } = withoutOpening(position);
  const { turn, ...diagram } = diagramIn(position);
  const passed = sketch(game, { ...diagram, turn: (turn! % game.seats) + 1 }).position;
  return passed.outcome ? null : passed;
}

/** Threats that take one move are seen at once. For longer ones, the opponent is given the move. */
export async function findThreat(
  round: Round,
  thinker: Thinker,
  signal: AbortSignal,
): Promise<OpponentThreat> {
  const direct = threatsIn(round).filter(({ isOwn }) => !isOwn);
  if (direct.length > 0) {
    return { text: threatsText(direct, round), marks: helpMarks(null, direct) };
  }
  const position = afterPass(round.position);
  if (!position) return { text: 'Nothing is threatened at once.', marks: [] };

  const settings = { time: TIME, seed: 1 };
  const { moves, winIn } = await thinker.run('analyse', { position, settings, signal });
  const name = namesIn(round)[seatOfSide(round.position, position.turn!)! - 1]!;
  const wins = moves.filter((move) => move.value === 'win' && move.winIn === winIn);
  if (wins.length === 0) {
    const text = `No forced win for ${name} was found. With the move, ${name} would play ${moves[0]!.move}.`;
    return { text, marks: [] };
  }
  const starts = wins.slice(0, MOST_LISTED).map(({ move }) => move);
  const threatens = `${name} threatens to force a win${winIn ? ` in ${winIn} turns` : ''}`;
  return {
    text: `${threatens}, starting with ${listOf(starts, 'or')}.`,
    marks: starts.map((move) => ({ move, sign: '!', text: `${threatens} here`, tone: 'poor' })),
  };
}

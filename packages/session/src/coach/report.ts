import type { Label, Review, ReviewedMove } from '@inarow/ai';
import { isAlreadyLost, isMistake } from '@inarow/ai/internal/coach';
import { isChoice, listOf } from '@inarow/engine/internal';
import { moveNoun } from '../content/games/opening.js';
import { turnsOf } from '../match/turns.js';
import type { Contestant } from '../match/players.js';
import { playerIn, type Round } from '../match/round.js';
import { LABELS, namesIn } from './words.js';

/** A reviewed move, with its words. It is on the board once `index + 1` moves are. */
export interface MoveReport extends ReviewedMove {
  readonly player: Contestant;
  /** As in a record. */
  readonly number: number;
  /** Whether it is one of the report's `moments`. */
  readonly isMoment: boolean;
  /** An inaccuracy, a mistake or a blunder. */
  readonly isMistake: boolean;
  /** `The game is already lost.`, or as good as lost where that is not proven. Otherwise empty. */
  readonly lostText: string;
  /** `?!`, `?`, `??` or nothing. */
  readonly sign: string;
  /** `O's a2 is a blunder. Better was a1.` The reason is in `why`. */
  readonly text: string;
}

/** A review in words, for a screen or for plain text. */
export interface Report {
  readonly moves: readonly MoveReport[];
  /** One point for each position from the first reviewed. `chances` are by seat, and add up to 1. */
  readonly graph: readonly { readonly at: number; readonly chances: readonly number[] }[];
  /** The key moments, at most three for each seat, in the order of play. */
  readonly moments: readonly MoveReport[];
  readonly turningPoint: MoveReport | null;
  /** `The turning point was move 3, O's a2.`, or that there was none. */
  readonly turningText: string;
  /** By seat: `1 blunder and 2 inaccuracies`, and the accuracy from 0 to 100. */
  readonly summary: readonly {
    readonly player: Contestant;
    readonly text: string;
    readonly accuracy: number | null;
  }[];
}

const JUDGEMENTS: Record<Label, string> = {
  best: 'the best move',
  good: 'a good move',
  inaccuracy: 'an inaccuracy',
  mistake: 'a mistake',
  blunder: 'a blunder',
};

const PLURALS = [
  ['blunder', 'blunders'],
  ['mistake', 'mistakes'],
  ['inaccuracy', 'inaccuracies'],
] as const;

const howLost = ({ before }: ReviewedMove): string =>
  before.value === 'loss' ? 'already lost' : 'as good as lost';

function judgement(move: ReviewedMove): string {
  const { label, better } = move;
  // "A good move" would mislead in a game that is already lost.
  if (isAlreadyLost(move)) {
    const verdict = label === 'best' ? 'is as good as any' : 'changes nothing';
    return `${verdict}: the game is ${howLost(move)}.`;
  }
  return `is ${JUDGEMENTS[label]}.${better ? ` Better was ${moveNoun(better)}.` : ''}`;
}

function countText(moves: readonly ReviewedMove[]): string {
  const counts = PLURALS.flatMap(([one, many]) => {
    const count = moves.filter(({ label }) => label === one).length;
    return count === 0 ? [] : [`${count} ${count === 1 ? one : many}`];
  });
  return counts.length > 0 ? listOf(counts, 'and') : 'no mistakes';
}

export function reportOf(round: Round, review: Review): Report {
  const names = namesIn(round);
  const numbers = turnsOf(round).flatMap(({ number, positions }) => positions.map(() => number));
  const whose = ({ seat, move }: ReviewedMove): string =>
    `${names[seat - 1]}'s ${isChoice(move) ? 'choice of ' : ''}${moveNoun(move)}`;
  const moves = review.moves.map((move) => ({
    ...move,
    player: playerIn(round, move.seat)!,
    number: numbers[move.index]!,
    isMoment: review.moments.includes(move.index),
    isMistake: isMistake(move),
    lostText: isAlreadyLost(move) ? `The game is ${howLost(move)}.` : '',
    sign: LABELS[move.label].sign,
    text: `${whose(move)} ${judgement(move)}`,
  }));
  const first = round.position.moves.length - moves.length;
  const turningPoint = moves.find(({ index }) => index === review.turningPoint) ?? null;
  const calm = moves.length === 0 ? 'No move has been played.' : 'No one move decided the game.';
  return {
    moves,
    graph: review.chances.map((chances, index) => ({ at: first + index, chances })),
    moments: moves.filter(({ isMoment }) => isMoment),
    turningPoint,
    turningText: turningPoint
      ? `The turning point was move ${turningPoint.number}, ${whose(turningPoint)}.`
      : calm,
    summary: round.seats.map((player, at) => ({
      player,
      accuracy: review.accuracy[at] ?? null,
      text: countText(moves.filter((move) => move.player === player)),
    })),
  };
}

import type { Position, Square } from '@inarow/engine';
import { BOARD_NAMES } from '@inarow/engine/internal';
import type { Value, Verdict } from '../analysis.js';
import { sayWinOf } from './explain.js';
import { winningTurn } from './turns.js';
import type { Names, PurposeWords, Scene } from './tutor.js';
import { sceneOf, tutorOf } from './tutors.js';
import { inTurns, sayTurn } from './words.js';

/** Help with a move, in two steps. */
export interface Hint {
  /** What to look for, without the move. */
  readonly idea: string;
  readonly move: string;
  /** The move, and what it does. */
  readonly advice: string;
}

/** With no tactic to point at, the idea is where to look. */
function sayWhere(scene: Scene): string {
  const { position, move } = scene;
  const { squares } = position.game;
  const legal = squares.flat().filter(({ name }) => position.legalMoves.includes(name));
  const target = legal.find(({ name }) => name === move);
  const third = (index: number, length: number): number => Math.floor(((index + 0.5) * 3) / length);
  const regionOf = ({ row, column }: Square): string =>
    `the ${BOARD_NAMES[third(row, squares.length) * 3 + third(column, squares[0]!.length)]} part of the board`;
  const rowOf = ({ row }: Square): string => `row ${squares.length - row}`;
  // A place helps if it leaves some moves out, and still leaves a choice.
  const place =
    target &&
    [regionOf, rowOf].find((placeOf) => {
      const there = legal.filter((square) => placeOf(square) === placeOf(target)).length;
      return there > 1 && there < legal.length;
    })?.(target);
  if (place) return `Look at ${place}.`;
  return tutorOf(position.game).sayWhere?.(scene) ?? 'Think of the reply that each move allows.';
}

const PROOFS: Record<Value, (mover: string, turns: string) => PurposeWords> = {
  win: (mover, turns) => ({
    idea: `${mover} can force a win${turns}.`,
    deed: `forces a win${turns}`,
  }),
  draw: () => ({ idea: 'With best play this is a draw.', deed: 'keeps the draw' }),
  loss: (mover) => ({ idea: `${mover} loses against best play, so hope for a slip.`, deed: '' }),
};

/** Words a search's best move as a hint. */
export function hintFrom(
  position: Position,
  best: Verdict & { move: string },
  names?: Names,
): Hint {
  const { move, value, winIn } = best;
  const scene = sceneOf(position, move, names);
  const mover = scene.name(position.turn!);
  if (winningTurn(position)[0] === move) {
    const advice = `Play ${sayTurn(winningTurn(position))}: it wins${sayWinOf(scene)}.`;
    return { idea: `${mover} can win in this turn.`, move, advice };
  }
  if (position.legalMoves.length === 1) {
    return { idea: 'There is only one legal move.', move, advice: `Play ${move}.` };
  }
  const tutor = tutorOf(position.game);
  const purpose = tutor.purposeOf(position, move);
  const words = purpose && tutor.sayPurpose(purpose, scene);
  const proof = value && PROOFS[value](mover, inTurns(winIn));
  const idea = words?.idea ?? sayWhere(scene);
  const deed = words?.deed ?? proof?.deed;
  return {
    // A draw or a loss is no news beside a tactic, but a win is what the tactic is for.
    idea: proof && (value === 'win' || !words) ? `${proof.idea} ${idea}` : idea,
    move,
    advice: `Play ${move}${deed ? `: it ${deed}` : ''}.`,
  };
}

/** What a move does, to follow "it", if that is simple to tell. */
export function deedOf(position: Position, move: string, names?: Names): string | undefined {
  const scene = sceneOf(position, move, names);
  if (position.play(move).outcome?.winner === position.turn)
    return `wins${sayWinOf(scene, [move])}`;
  const tutor = tutorOf(position.game);
  const purpose = tutor.purposeOf(position, move);
  return purpose && tutor.sayPurpose(purpose, scene).deed;
}

import type { Position } from '@inarow/engine';
import { BOARD_NAMES } from '@inarow/engine/internal';
import type { Verdict } from '../analysis.js';
import { sayWinOf } from './explain.js';
import { winningTurn } from './turns.js';
import type { Names, Scene } from './tutor.js';
import { sceneOf, tutorOf } from './tutors.js';
import { inTurns } from './words.js';

/** Help with a move, in two steps. */
export interface Hint {
  /** What to look for, without the move. */
  readonly idea: string;
  readonly move: string;
  /** The move, and what it does. */
  readonly advice: string;
}

/** With no tactic to point at, the idea is where to look. */
function sayWhere({ position, move }: Scene): string {
  const { squares } = position.game;
  const thirdOf = (index: number, length: number): number =>
    Math.floor(((index + 0.5) * 3) / length);
  const regionOf = (name: string): string | undefined => {
    const square = squares.flat().find((candidate) => candidate.name === name);
    if (!square) return undefined;
    return BOARD_NAMES[
      thirdOf(square.row, squares.length) * 3 + thirdOf(square.column, squares[0]!.length)
    ];
  };
  const region = regionOf(move);
  const narrows = region && position.legalMoves.some((other) => regionOf(other) !== region);
  const calm = 'There is no simple tactic here.';
  return narrows
    ? `${calm} Look at the ${region} of the board.`
    : `${calm} Think of the reply that each move allows.`;
}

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
    const advice = `Play ${winningTurn(position).join(' and then ')}: it wins${sayWinOf(scene)}.`;
    return { idea: `${mover} can win in this turn.`, move, advice };
  }
  if (position.legalMoves.length === 1) {
    return { idea: 'There is only one legal move.', move, advice: `Play ${move}.` };
  }
  const tutor = tutorOf(position.game);
  const purpose = tutor.purposeOf(position, move);
  const words = purpose && tutor.sayPurpose(purpose, scene);
  const proof =
    value &&
    {
      win: {
        idea: `${mover} can force a win${inTurns(winIn)}.`,
        deed: `forces a win${inTurns(winIn)}`,
      },
      draw: { idea: 'With best play this is a draw.', deed: 'keeps the draw' },
      loss: { idea: `${mover} loses against best play, so play on and hope for a slip.`, deed: '' },
    }[value];
  const idea = (words ?? proof)?.idea ?? sayWhere(scene);
  const promise = words && value === 'win' ? `${proof!.idea} ` : '';
  const deed = words?.deed ?? proof?.deed;
  return { idea: promise + idea, move, advice: `Play ${move}${deed ? `: it ${deed}` : ''}.` };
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

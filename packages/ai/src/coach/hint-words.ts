import type { Position, Square } from '@inarow/engine';
import { BOARD_NAMES } from '@inarow/engine/internal';
import type { Value, Verdict } from '../analysis.js';
import { sayWinOf } from './explain.js';
import { distinct, type Highlight } from './highlight.js';
import { handsOverWin, winningTurnFrom } from './turns.js';
import type { Merit, Names, Scene } from './tutor.js';
import { sceneOf, tutorOf } from './tutors.js';
import { inTurns, sayTurn } from './words.js';

/** Help with a move, in two steps. */
export interface Hint {
  /** What to look for, without the move. */
  readonly idea: string;
  readonly move: string;
  /** The move, and what it does. */
  readonly advice: string;
  /** What the idea speaks of, to draw on the board as it stands. It does not single out the move. */
  readonly highlights: readonly Highlight[];
}

/** Says where on the board to look, for a move that has no tactic to point at. */
function sayWhere(scene: Scene): string {
  const { position, move } = scene;
  const own = tutorOf(position.game).sayWhere?.(scene);
  if (own) return own;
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
  return place ? `Look at ${place}.` : 'Think of the reply that each move allows.';
}

type Words = Pick<Merit, 'idea' | 'text' | 'clues'>;

const PROOFS: Record<Value, (mover: string, best: Verdict) => Words> = {
  win: (mover, { winIn }) => ({
    idea: `${mover} can force a win${inTurns(winIn)}.`,
    text: `forces a win${inTurns(winIn)}`,
  }),
  draw: () => ({ idea: 'With best play this is a draw.', text: 'keeps the draw' }),
  loss: (mover, { lossIn }) => ({
    idea: `The game is lost for ${mover} against best play, so hope for a slip.`,
    // A loss of unknown length may not be the slowest, and a loss in one turn is no resistance.
    text: lossIn !== undefined && lossIn > 1 ? 'holds out longest' : '',
  }),
};

/** What the move achieves, in the game's own terms. */
const wordsFor = (scene: Scene): Words | undefined =>
  tutorOf(scene.position.game).meritsOf(scene)[0];

/** The sentence that keeps the advice in a lost position from sounding like a rescue. */
function sayStillLost({ position, move, name }: Scene): string {
  const next = position.play(move);
  return !next.outcome && handsOverWin(next)
    ? `The game is still lost: ${name(next.turn!)} can win at once.`
    : 'The game is still lost against best play.';
}

const losesAtOnce = ({ position, move }: Scene): boolean =>
  [move, ...position.legalMoves].every((each) => handsOverWin(position.play(each)));

/**
 * Words a move as a hint. The verdict must hold for the position and for the move alike. Without
 * one, the hint claims no result unless the game is decided within a turn.
 */
export function hintFrom(
  position: Position,
  best: Verdict & { move: string; line?: readonly string[] },
  names?: Names,
): Hint {
  const { move } = best;
  const line = best.line?.[0] === move ? best.line.slice(1) : [];
  const scene = { ...sceneOf(position, move, names), line, value: best.value };
  const mover = scene.name(position.turn!);
  const win = winningTurnFrom(position, move);
  if (win.length > 0) {
    const advice = `Play ${sayTurn(win)}: it wins${sayWinOf(scene, win)}.`;
    return { idea: `${mover} can win in this turn.`, move, advice, highlights: [] };
  }
  const value = best.value ?? (losesAtOnce(scene) ? 'loss' : null);
  const proof = value ? PROOFS[value](mover, best) : undefined;
  const isForced = position.legalMoves.length === 1;
  const words: Words | undefined = isForced
    ? { idea: 'There is only one legal move.', text: '' }
    : wordsFor(scene);
  const effect = words?.text ?? proof?.text;
  const idea = words?.idea ?? sayWhere(scene);
  const advice = `Play ${move}${effect ? `: it ${effect}` : ''}.`;
  // A draw is not worth a sentence when there is a tactic to point at.
  const tellsResult = proof && (value !== 'draw' || !words);
  return {
    idea: tellsResult ? `${proof.idea} ${idea}` : idea,
    move,
    advice: value === 'loss' ? `${advice} ${sayStillLost(scene)}` : advice,
    highlights: distinct(words?.clues ?? []),
  };
}

/** What a move does, worded to follow "it", if that is simple to tell. */
export function effectOf(position: Position, move: string, names?: Names): string | undefined {
  const scene = sceneOf(position, move, names);
  const win = winningTurnFrom(position, move);
  if (win.length === 0) return wordsFor(scene)?.text;
  return win.length === 1 ? `wins${sayWinOf(scene, win)}` : `forces a win${inTurns(1)}`;
}

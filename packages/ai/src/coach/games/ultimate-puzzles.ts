import type { Position, UltimateDetails } from '@inarow/engine';
import { straightLines } from '@inarow/engine/internal';
import type { Search } from '../../search/budget.js';
import { motifsOf, type Motif } from '../motifs.js';
import { generalKit, type Goal, type PuzzleKit } from '../puzzles/kit.js';
import { threatsOf } from '../threats.js';

type Board = Position<UltimateDetails>;

const LINES = straightLines({ width: 3, height: 3 }, 3);

/** The small board that the last move won, or -1. */
const boardTaken = (next: Board): number =>
  next.details.owners.findIndex((owner, board) => owner !== next.previous!.details.owners[board]);

/** Whether the last move won a board in a line that now lacks at most one, which nobody has won. */
function takesKeyBoard(next: Board, { hero }: Goal): boolean {
  const { owners } = next.details;
  const taken = boardTaken(next);
  return LINES.some((line) => {
    const lacking = line.filter((board) => owners[board] !== hero);
    return line.includes(taken) && lacking.length < 2 && lacking.every((at) => owners[at] === null);
  });
}

/** Whether every reply that holds out longest gives the hero a choice of boards. */
function* gainsFreeMove(next: Board, goal: Goal): Search<boolean> {
  if (next.outcome) return false;
  for (const reply of next.legalMoves) {
    const replied = next.play(reply);
    if (replied.details.playableBoards.length > 1) continue;
    if (replied.outcome) return false;
    if (!(yield* generalKit.forces(replied, { ...goal, turns: goal.turns - 2 }))) return false;
  }
  return true;
}

/** Whether the hero has a square that wins the game, so that the rival must keep it from there. */
const hasWinningSquare = (next: Board, { hero }: Goal): boolean =>
  threatsOf(next).some(({ kind, seat }) => kind === 'wins' && seat === hero);

function* motifsIn(position: Board, solutions: readonly string[], goal: Goal): Search<Motif[]> {
  const after = solutions.map((move) => position.play(move));
  const takesNone = goal.turns > 1 && after.every((next) => boardTaken(next) < 0);
  let isFreeing = motifsOf(position.game).includes('free-move');
  for (const next of after) isFreeing &&= yield* gainsFreeMove(next, goal);
  const motifs: Motif[] = [];
  if (after.every((next) => takesKeyBoard(next, goal))) motifs.push('key-board');
  if (isFreeing) motifs.push('free-move');
  if (takesNone && after.every((next) => hasWinningSquare(next, goal))) motifs.push('safe-moves');
  if (takesNone && after.every((next) => next.details.forcedBoard !== null)) motifs.push('sending');
  return motifs;
}

export const kit: PuzzleKit = {
  ...generalKit,
  forcingMoves: (position: Board) =>
    position.legalMoves.filter((move) => boardTaken(position.play(move)) >= 0),
  motifsIn,
};

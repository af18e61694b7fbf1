import type { MnkDetails, Position } from '@inarow/engine';
import type { Search } from '../../../search/budget.js';
import type { Motif } from '../../motifs.js';
import { WinFinder } from '../../puzzles/win-finder.js';
import type { Goal, PuzzleKit } from '../../puzzles/kit.js';
import { forksOf, isUnstoppable, marksOn, threatRuns } from '../mnk-runs.js';

type Board = Position<MnkDetails>;

/** In how many directions the last move made a four or an open three, or their like for another k. */
function directionsThreatened(next: Board): number {
  const [seat, move] = [next.previous!.turn!, next.lastMove!];
  const threats = [
    ...threatRuns(next, seat, 1).map(marksOn),
    ...forksOf(next, seat).map(({ open }) => open ?? []),
  ];
  const squares = next.game.squares.flat();
  const directions = threats
    .filter((marks) => marks.length > 1 && marks.includes(move))
    .map((marks) => {
      const [from, to] = marks.map((mark) => squares.find(({ name }) => name === mark)!);
      return `${Math.sign(to!.row - from!.row)} ${Math.sign(to!.column - from!.column)}`;
    });
  return new Set(directions).size;
}

/** The squares that make a four or an open three, or their like for another k. */
export function forcingMoves(position: Board): string[] {
  const [fours, threes] = [2, 3].map((need) => threatRuns(position, position.turn!, need));
  // A three is open if the same marks lie on two runs.
  const made = threes!.flatMap((run) =>
    run.empty.map((move) => ({ move, on: marksOn(run).join() })),
  );
  const open = made.filter(
    ({ move, on }, at) => made.findIndex((other) => other.move === move && other.on === on) < at,
  );
  const moves = new Set([...fours!.flatMap(({ empty }) => empty), ...open.map(({ move }) => move)]);
  return position.legalMoves.filter((move) => moves.has(move));
}

function isFork(next: Board, { hero, turns }: Goal): boolean {
  if (turns === 2) return isUnstoppable(threatRuns(next, hero, 1));
  return turns === 3 && directionsThreatened(next) > 1;
}

export function* motifsIn(
  this: PuzzleKit,
  position: Board,
  solutions: readonly string[],
  goal: Goal,
): Search<Motif[]> {
  const motifs: Motif[] = [];
  if (solutions.every((move) => isFork(position.play(move), goal))) motifs.push('fork');
  if (position.details.k !== 5 || goal.turns < 3) return motifs;

  const finder = new WinFinder(this);
  let [byFours, byThreats] = [0, 0];
  for (const move of solutions) {
    if (yield* finder.survives(position, move, { ...goal, only: 'fours' })) byFours++;
    else if (yield* finder.survives(position, move, { ...goal, only: 'threats' })) byThreats++;
  }
  if (byFours === solutions.length) motifs.push('fours');
  if (byThreats === solutions.length) motifs.push('threes');
  return motifs;
}

// Puzzles that take too long to find on the spot. `training/puzzles/mine.ts` writes the banks.
import type { Game, Random } from '@inarow/engine';
import type { Motif } from '../motifs.js';
import type { Candidate } from './puzzle.js';

const BANKS = new Map<string, () => Promise<{ bank: string }>[]>([
  [
    'mnk:size=15x15,k=5,players=2',
    () => [
      import('./banks/gomoku.js'),
      import('./banks/gomoku-fours.js'),
      import('./banks/gomoku-longest.js'),
    ],
  ],
  ['mnk:size=15x15,k=5,players=2,rule=renju', () => [import('./banks/renju.js')]],
  ['ultimate:won=closed,tiebreak=none', () => [import('./banks/ultimate-closed.js')]],
  ['ultimate:won=open,tiebreak=none', () => [import('./banks/ultimate-open.js')]],
  ['quarto:blocks=off,call=auto', () => [import('./banks/quarto.js')]],
]);

/** A bank has one puzzle on each line: `fork,fours,win|3|1050|g7|h8 i9 ...`. */
export const writeEntry = ({ motifs, turns, rating, solutions, moves }: Candidate): string =>
  [motifs.join(), turns, rating, solutions.join(' '), moves.join(' ')].join('|');

function readEntry(line: string): Candidate {
  const [motifs, turns, rating, solutions, moves] = line.split('|');
  return {
    motifs: motifs!.split(',') as Motif[],
    turns: Number(turns),
    rating: Number(rating),
    solutions: solutions!.split(' '),
    moves: moves!.split(' '),
  };
}

/** The puzzles that are kept for a game. Most games have none. */
export async function bankOf({ spec }: Game): Promise<Candidate[]> {
  const loaded = await Promise.all(BANKS.get(spec)?.() ?? []);
  return loaded.flatMap(({ bank }) => bank.trim().split('\n').map(readEntry));
}

/** A puzzle on a square board, turned or mirrored in one of the eight ways. */
export function varied(candidate: Candidate, { squares }: Game, random: Random): Candidate {
  const [across, down, transposed] = [random() < 0.5, random() < 0.5, random() < 0.5];
  const last = squares.length - 1;
  const images = new Map(
    squares.flat().map(({ name, row, column }) => {
      const [y, x] = [down ? last - row : row, across ? last - column : column];
      return [name, (transposed ? squares[x]![y] : squares[y]![x])!.name];
    }),
  );
  // A piece of Quarto is no square, and stays as it is.
  const imageOf = (move: string): string => images.get(move) ?? move;
  const { moves, solutions } = candidate;
  return { ...candidate, moves: moves.map(imageOf), solutions: solutions.map(imageOf) };
}

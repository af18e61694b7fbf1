/** What a player tells of its search, in the words of UGI's `info`. */
import type { RatedMove } from '@inarow/ai';
import type { Thought } from '@inarow/ai/internal';

/** From the mover's side. `mate` counts the winner's turns, and is negative for a loss. */
export type Score = { readonly cp: number } | { readonly mate: number };

export interface SearchInfo {
  readonly depth?: number | undefined;
  readonly score?: Score | undefined;
  readonly nodes?: number | undefined;
  /** In milliseconds. */
  readonly time?: number | undefined;
  readonly line?: readonly string[] | undefined;
}

export type InfoListener = (info: SearchInfo) => void;

/** A win that is proven, though nobody knows how long it takes. No guess comes near it. */
const PROVEN = 10_000;

/** There are no pawns to count, so the expected score is put on the Elo scale. */
function scoreOf({ value, winIn, lossIn, chance }: RatedMove): Score {
  if (value === 'win') return winIn ? { mate: winIn } : { cp: PROVEN };
  if (value === 'loss') return lossIn ? { mate: -lossIn } : { cp: -PROVEN };
  return { cp: Math.round(400 * Math.log10(chance / (1 - chance))) + 0 };
}

export const infoOf = ({ move, rated, depth, nodes }: Omit<Thought, 'isFinal'>): SearchInfo => ({
  depth,
  score: rated && scoreOf(rated),
  nodes: Math.round(nodes),
  line: rated?.line ?? [move],
});

/** Such as `depth 9 score cp 35 nodes 81000 time 40 pv e5 d6`. */
export function writeInfo({ depth, score, nodes, time, line }: SearchInfo): string {
  const fields = {
    depth,
    score: score && ('cp' in score ? `cp ${score.cp}` : `mate ${score.mate}`),
    nodes,
    time,
    pv: line?.join(' ') || undefined,
  };
  return Object.entries(fields)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name} ${value}`))
    .join(' ');
}

const SCORE = /\b(?:score|eval|evaluation|ev)[ :=]+(?:cp )?(mate )?([+-]?)(M?)(\d{1,9})(?!\d)/i;
const DEPTH = /\bdepth[ :=]+(\d{1,4})(?!\d)/i;

/**
 * The score in a program's line, with its depth. Gomocup fixes no wording, so the usual ones are
 * known too, as in `Depth 12-20 | Eval +M5`, where the `M` counts the moves of both sides.
 */
export function readInfo(text: string): SearchInfo | undefined {
  const [, mate, sign, plies, digits] = SCORE.exec(text) ?? [];
  if (digits === undefined) return undefined;
  const size = plies ? Math.ceil(Number(digits) / 2) : Number(digits);
  const value = sign === '-' ? 0 - size : size;
  const depth = DEPTH.exec(text)?.[1];
  return {
    score: mate || plies ? { mate: value } : { cp: value },
    depth: depth === undefined ? undefined : Number(depth),
  };
}

import { DRAW, PLAYING, type Position, type Seat } from '@inarow/engine';
import { requireInteger } from '@inarow/engine/internal';
import { requirePosition } from './arguments.js';
import { extrasFor } from './games/index.js';
import { Budget, type Search } from './search/budget.js';
import { Prover } from './search/prover.js';
import { generalNotation, type TreeNotation, type Turn } from './tree-notation.js';

/** What {@link searchTree} takes. */
export interface TreeOptions {
  readonly position: Position;
  /** The most nodes to print: by default 2,000, or all of a small Quarto ending. */
  readonly size?: number | undefined;
  /** Stops the work, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
}

interface Node extends Turn {
  readonly seat: Seat;
  /** Missing where the game is over or the tree is cut. */
  children?: Node[];
}

const DEFAULT_SIZE = 2000;
const LARGEST_SIZE = 100_000;
/** The values come from a search of their own, which goes deeper than what is printed. */
const PROOF_NODES = 300_000;
const VALUES = { win: '1', draw: '0', loss: '-1' };

function* linesOf(
  position: Position,
  notation: TreeNotation,
  size: number,
  budget: Budget,
): Search<string[]> {
  const { rules } = position.game;
  const goesOn = ({ state }: Turn): boolean => rules.outcome(state) === PLAYING;
  let room = size;

  function* turnsAt(state: unknown): Search<Node[]> {
    const nodes: Node[] = [];
    for (const turn of notation.turns(rules, state)) {
      if (--room < 0) break;
      nodes.push({ ...turn, seat: rules.turn(state) });
      if (budget.spend()) yield;
    }
    return nodes;
  }

  function write(node: Node): string {
    const outcome = rules.outcome(node.state);
    const head = `${node.label},${node.seat === position.turn ? 'C' : 'U'}`;
    if (outcome === PLAYING) return `<${head}>-(${node.children?.map(write).join('') ?? '...'})`;
    if (outcome === DRAW) return `<${head}>`;
    return `<${head},${outcome === node.seat ? notation.win : 'x'}>`;
  }

  // A level is shown whole or not at all, so that every root is cut at the same depth.
  const roots = yield* turnsAt(position.copyState());
  for (let level = roots.filter(goesOn); level.length > 0 && room >= 0;) {
    const below: Node[][] = [];
    for (const node of level) if (room >= 0) below.push(yield* turnsAt(node.state));
    if (room < 0) break;
    level.forEach((node, index) => (node.children = below[index]!));
    level = below.flat().filter(goesOn);
  }

  const prover = new Prover(position, budget);
  const claims = roots.map(({ moves }) => prover.claim(moves));
  for (let turns = 1; !budget.stopped && claims.some(({ open }) => open.length > 0); turns++) {
    for (const claim of claims) yield* prover.advance(claim, turns);
  }

  const lines = roots.map((root, index) => {
    const { value } = claims[index]!.verdict;
    return `ROOT:${write(root)} ${value ? VALUES[value] : '?'}`;
  });
  return room >= 0 ? lines : [...lines, `The tree is cut to ${size} nodes at most.`];
}

/** The minimax tree as text: a line for each turn that can be played, with its value. */
export async function searchTree(options: TreeOptions): Promise<string[]> {
  const { position, signal } = options;
  requirePosition(position);
  requireInteger('size', options.size ?? DEFAULT_SIZE, 1, LARGEST_SIZE);
  if (position.outcome) return [];
  const own = await extrasFor(position.game)?.treeNotation?.();
  const notation = own?.treeNotation ?? generalNotation;
  const isWhole = notation.isShownWhole?.(position.game.rules, position.copyState());
  const size = options.size ?? (isWhole ? LARGEST_SIZE : DEFAULT_SIZE);
  const budget = new Budget({ nodes: size + PROOF_NODES, signal });
  const lines = await budget.run(linesOf(position, notation, size, budget));
  signal?.throwIfAborted();
  return lines;
}

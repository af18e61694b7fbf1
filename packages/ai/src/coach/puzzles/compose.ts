import type { Position, Random } from '@inarow/engine';
import { pick } from '@inarow/engine/internal';
import type { Level } from '../../bot-spec.js';
import { Budget } from '../../search/budget.js';
import type { Motif } from '../motifs.js';
import { winningTurn } from '../turns.js';
import { Examiner, type Lengths } from './examiner.js';
import { MOST_EXACT_TURNS, type PuzzleKit } from './kit.js';
import type { Candidate } from './puzzle.js';
import { ratingOf, turnsFor } from './rating.js';
import { levelPlayers, turnsOfAGame } from './real-games.js';
import { distance, type Wish } from './wish.js';

const PAIRINGS: readonly (readonly Level[])[] = [
  ['medium', 'medium'],
  ['medium', 'easy'],
  ['easy', 'medium'],
];
const NODES_PER_POSITION = 150_000;
/** What a level's turn is charged, and each square of the board on top of that. */
const TURN_COST = { base: 600, square: 8 };
/** Rating a puzzle takes a move by each level. */
const RATING_COST = 50_000;
/** After this many nodes, the nearest puzzle so far will do. */
const ENOUGH_NODES = 450_000;
/** With a bank to fall back on, a new puzzle is worth this many. */
const SPARE_NODES = 150_000;
/** On some boards, players who block at all always draw. Careless ones take over after this many. */
const CAREFUL_NODES = { drawn: 1_000_000, won: 10_000_000 };
const MOST_NODES = 40_000_000;
/** What a wish is worth if another kind of puzzle would do as well. */
const OPTIONAL_NODES = 1_000_000;
/** Forced wins gather at the end of a game. */
const TURNS_EXAMINED = { win: 12, defence: 40 };
const SHORT_DEFENCE = 2;

/** The fewest and the most turns that a puzzle of a motif can have, where they are not 1 and 5. */
const LENGTHS_OF: Partial<Record<Motif, readonly [number, number]>> = {
  fork: [2, 3],
  fours: [3, MOST_EXACT_TURNS],
  threes: [3, MOST_EXACT_TURNS],
  sending: [2, MOST_EXACT_TURNS],
  'free-move': [2, MOST_EXACT_TURNS],
  'safe-moves': [2, MOST_EXACT_TURNS],
  'safe-pieces': [2, MOST_EXACT_TURNS],
  defence: [1, 4],
};

function lengthsFor({ motif, turns, rating }: Wish): Lengths {
  const [least, most] = LENGTHS_OF[motif] ?? [1, MOST_EXACT_TURNS];
  const wanted = turns ?? (rating === undefined ? most : turnsFor(rating));
  return { least, most: Math.min(most, Math.max(least, wanted)) };
}

export interface Commission {
  readonly kit: PuzzleKit;
  readonly start: Position;
  readonly wish: Wish;
  readonly random: Random;
  readonly signal: AbortSignal | undefined;
  /** A puzzle to settle for, unless a new one that is as near to the wish soon turns up. */
  readonly spare: Candidate | undefined;
  /** Whether to give up early, because the caller can ask for something else. */
  readonly isOptional?: boolean;
}

/** Looks through the last turns of new games for the puzzle that is nearest to a wish. */
export async function compose(commission: Commission): Promise<Candidate | undefined> {
  const { kit, start, wish, random, signal, spare, isOptional } = commission;
  const mostNodes = isOptional ? OPTIONAL_NODES : MOST_NODES;
  const turnCost = TURN_COST.base + TURN_COST.square * start.game.squares.flat().length;
  const isDefence = wish.motif === 'defence';
  let lengths = lengthsFor(wish);
  if (spare && wish.turns !== undefined) lengths = { ...lengths, least: spare.turns };
  let best: Candidate | undefined;
  let nodes = 0;
  let wasWon = false;
  const away = (candidate?: Candidate): number =>
    candidate ? distance(wish, candidate) : Infinity;
  const isDone = (): boolean =>
    spare
      ? away(best) <= away(spare) || nodes >= SPARE_NODES
      : away(best) === 0 || nodes >= (best ? ENOUGH_NODES : mostNodes);

  while (!isDone()) {
    const isCareful: boolean =
      best !== undefined || nodes < CAREFUL_NODES[wasWon ? 'won' : 'drawn'];
    const players = isCareful
      ? levelPlayers(pick(random, PAIRINGS), random)
      : kit.carelessPlayers(start, random);
    const positions = await turnsOfAGame(start, players);
    wasWon ||= isCareful && positions.slice(0, 1).some((last) => winningTurn(last).length > 0);
    nodes += (1 + positions.length) * (isCareful ? turnCost : TURN_COST.base);
    for (const position of positions.slice(0, TURNS_EXAMINED[isDefence ? 'defence' : 'win'])) {
      const budget = new Budget({ nodes: NODES_PER_POSITION, signal });
      const examiner = new Examiner(kit, position, budget);
      const found = await examiner.find(isDefence ? 'defence' : 'win', lengths);
      signal?.throwIfAborted();
      nodes += budget.nodes;
      if (found?.motifs.includes(wish.motif)) {
        const rating = await ratingOf(kit, position, found);
        const candidate = { ...found, moves: position.moves, rating };
        nodes += RATING_COST;
        if (away(candidate) < away(best)) best = candidate;
        const isShort = wish.turns !== undefined && found.turns < lengths.most;
        if (isShort) lengths = { ...lengths, least: found.turns + 1 };
      }
      // A defence may lie anywhere in a game, so it is looked for again with a shorter search.
      const goesOn = isDefence && lengths.most > Math.max(SHORT_DEFENCE, lengths.least);
      if (budget.stopped && goesOn) lengths = { ...lengths, most: lengths.most - 1 };
      if ((budget.stopped && !goesOn) || isDone()) break;
    }
    signal?.throwIfAborted();
  }
  return away(best) <= away(spare) ? best : undefined;
}

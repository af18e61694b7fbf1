import { PLAYING } from '@inarow/engine';
import type { Value } from '../analysis.js';
import type { Analyser, AnalysisTask, Ratings } from '../specialist.js';
import type { Search } from './budget.js';
import { drawShare, evaluation } from './kernel.js';
import { MonteCarloTree, type Estimate } from './monte-carlo-tree.js';
import { Prover, type Claim } from './prover.js';

/** A random game costs about as much as this many nodes of a proof, so each gets half the time. */
const NODES_PER_GAME = 16;
/** For moves that can never be proven, as when a third seat decides who wins. */
const GAMES_AFTER_THE_PROOFS = 20_000;
const GAMES_PER_GUESS = 4;
const GROWTH_BETWEEN_REPORTS = 1.2;

/** With more than two seats, a position is lost only if the same seat wins after every move. */
function valueAmongMany(claims: readonly Claim[]): Value | null {
  if (claims.some(({ verdict }) => verdict.value === 'win')) return 'win';
  const { verdict, winner } = claims[0]!;
  const alike = claims.every((c) => c.verdict.value === verdict.value && c.winner === winner);
  return alike ? verdict.value : null;
}

function* rate({ position, random, budget, lines, report }: AnalysisTask): Search<Ratings> {
  const { rules, seats } = position.game;
  const tree = new MonteCarloTree(position, random);
  const prover = new Prover(position, budget);
  const claims = tree.estimates().map(({ move }) => prover.claim([move]));
  let games = 0;
  let depth = 0;

  const guesses = claims.map(() => drawShare(seats));
  for (const [index, { state, mover, verdict }] of claims.entries()) {
    if (!rules.evaluate || budget.stopped) break;
    if (!verdict.value) guesses[index] = evaluation(rules, state, mover);
    if (budget.spend()) yield;
  }

  /** Of many moves some are lucky in their first games, so the more moves, the more a guess weighs. */
  function chanceOf({ chance, visits, proof }: Estimate, index: number): number {
    if (proof !== PLAYING) return chance;
    const weight = claims.length * GAMES_PER_GUESS;
    return (chance * visits + guesses[index]! * weight) / (visits + weight);
  }

  function* simulateUpTo(total: number): Search<void> {
    while (games < total && !budget.stopped && tree.simulate()) {
      games++;
      if (budget.spend()) yield;
    }
  }

  function ratings(): Ratings {
    const moves = tree.estimates().map((estimate, index) => {
      const { move } = estimate;
      const chance = chanceOf(estimate, index);
      const { verdict, line } = claims[index]!;
      const names = (verdict.value ? line : tree.lineFrom(move)).map((m) => rules.moveName(m));
      return { move: names[0]!, chance, ...verdict, line: names };
    });
    return seats === 2 ? { moves, depth } : { moves, depth, value: valueAmongMany(claims) };
  }

  const mostPromisingFirst = (): Claim[] =>
    tree
      .estimates()
      .map((estimate, index) => ({ chance: chanceOf(estimate, index), claim: claims[index]! }))
      .sort((a, b) => b.chance - a.chance)
      .map(({ claim }) => claim);

  const wins = (): number => claims.filter(({ winner }) => winner === position.turn).length;
  let reportedAt = 0;
  for (; claims.some(({ open }) => open.length > 0); depth++) {
    for (const claim of mostPromisingFirst()) {
      // Every shorter win was found at an earlier depth, so these are the best.
      if (wins() >= lines) return ratings();
      if (claim.open.length === 0) continue;
      yield* prover.advance(claim, depth + 1);
      if (claim.verdict.value) tree.ignore(claim.moves[0]!);
      yield* simulateUpTo((budget.nodes - games) / NODES_PER_GAME);
      if (budget.stopped) return ratings();
      if (budget.nodes < reportedAt * GROWTH_BETWEEN_REPORTS) continue;
      reportedAt = budget.nodes;
      report(ratings());
    }
  }
  if (wins() < lines) yield* simulateUpTo(games + GAMES_AFTER_THE_PROOFS);
  return ratings();
}

/** Rates the moves of any game: values by exhaustive search, and chances by random games. */
export const generalAnalyser: Analyser = { rate };

import { createHash } from 'node:crypto';
import { seededRandom, type Position } from '@inarow/engine';
import { after } from '@inarow/engine/testing';
import { Budget } from '../src/search/budget.js';
import type { Case, Searcher } from './cases.js';

/** The answers at smaller limits tell two searches apart that end on the same move. */
const SHARES = [1 / 64, 1 / 32, 1 / 16, 1 / 8, 1 / 4];

/** Runs one search from a fixed seed. Its trace is its answer, its nodes and its use of chance. */
export async function run(search: Searcher, position: Position, nodes: number) {
  const budget = new Budget({ nodes: Math.ceil(nodes) });
  const random = seededRandom(1);
  const answer = await budget.run(search({ position, random, budget }));
  return { nodes: budget.nodes, trace: JSON.stringify([answer, budget.nodes, random()]) };
}

/** A hash of a search's traces, which changes only if what the search does changes. */
export async function signatureOf({ game, moves, nodes, search }: Case): Promise<string> {
  const position = after(game, moves);
  const searcher = await search(position.game);
  const hash = createHash('sha256');
  // The earlier positions are searched too, because a single one would leave most changes unseen.
  for (let at: Position | null = position; at; at = at.previous) {
    if (at.legalMoves.length === 1) continue;
    for (const share of SHARES) hash.update((await run(searcher, at, (nodes * share) / 4)).trace);
  }
  hash.update((await run(searcher, position, nodes)).trace);
  return hash.digest('hex').slice(0, 8);
}

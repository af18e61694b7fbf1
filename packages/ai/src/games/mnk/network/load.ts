import type { Game } from '@inarow/engine';
import { lineRuleOf } from '@inarow/engine/internal';
import { unpackNetwork, type Network } from './network.js';

/** On a narrower board the edges matter more than they did in the network's games. */
const SHORTEST_SIDE = 9;

let network: Network | undefined;

/** The network, if it knows the game: five in a row for two, and not caro. */
export async function networkFor(game: Game): Promise<Network | undefined> {
  const { width, height } = game.rules.grid!;
  const isKnown = game.options.k === 5 && game.seats === 2 && lineRuleOf(game) !== 'caro';
  if (!isKnown || Math.min(width, height) < SHORTEST_SIDE) return undefined;
  const { packed } = await import('./weights.js');
  return (network ??= unpackNetwork(packed));
}

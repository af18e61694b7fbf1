import { checkIn } from './host.js';

/** About a tenth of a millisecond. */
const NODES_BETWEEN_CHECKS = 128;

export let nodes: f64 = 0;
let mostNodes: f64 = 0;
let nextCheck: f64 = 0;

export function setBudget(spent: f64, most: f64): void {
  nodes = spent;
  mostNodes = most;
  nextCheck = spent + NODES_BETWEEN_CHECKS;
}

export function isStopped(): bool {
  return nodes >= mostNodes;
}

/** Counts a node in a search that cannot pause. */
export function count(): void {
  nodes++;
}

export function spend(): void {
  if (++nodes >= nextCheck) setBudget(nodes, checkIn(nodes));
}

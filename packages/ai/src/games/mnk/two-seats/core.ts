/** Sets up the WebAssembly that `assembly/mnk` is compiled to, which holds a board and its searches. */
import { FEWEST_FOR_A_FOUL, foulAt, stonesInReach } from '@inarow/engine/internal';
import { keyIndex, type Layout } from '../boards/layout.js';
import { CARO, FREESTYLE, PATTERNS, RENJU, STANDARD } from '../evaluation/codes.js';
import { foulsByPattern } from '../evaluation/fouls.js';
import { reachOf, shapesAt } from '../evaluation/shapes.js';
import { patternsFor } from '../evaluation/weights.js';
import { headsFor, type Network } from '../network/network.js';
import { bytesOf } from '../../../search/base64.js';
import type { SharedTable } from '../../../threads/shared-table.js';
import { BINARY } from './core.wasm.js';
import { LINEAR_PRUNING, NETWORK_PRUNING, type Pruning } from './pruning.js';

interface Global {
  value: number;
}

type Address =
  'keys' | 'patternThreats' | 'sides' | 'terms' | 'heads' | 'table' | 'verdicts' | 'suspension';
type Variable = 'turn' | 'nodes' | 'winningMove' | 'SUSPENSION_BYTES' | keyof Pruning;

/** The exports, which the assembly's source describes. A truth is 0 or 1. */
export interface Core extends Readonly<Record<Address | Variable, Global>> {
  readonly memory: { readonly buffer: ArrayBuffer };
  layOut(
    width: number,
    height: number,
    rule: number,
    reach: number,
    tempo: number,
    withNetwork: number,
  ): void;
  clearBoard(): void;
  clearTables(scoreSlots: number, winSlots: number): void;
  setSharing(sharing: number): void;
  setBudget(spent: number, most: number): void;
  play(square: number): void;
  pass(): void;
  undo(): void;
  patternOf(square: number, seat: number): number;
  threatOf(square: number, seat: number): number;
  fives(seat: number): number;
  forks(seat: number): number;
  allows(square: number): number;
  evaluate(): number;
  prepareMerits(): void;
  meritOf(square: number): number;
  reductionOf(shortfall: number, tried: number): number;
  defence(rank: number): number;
  expectedMove(isWinning: number): number;
  byFours(): number;
  byThrees(threats: number, mostNodes: number): number;
  score(alpha: number, beta: number, depth: number, ply: number): number;
  asyncify_start_unwind(address: number): void;
  asyncify_stop_unwind(): void;
  asyncify_start_rewind(address: number): void;
  asyncify_stop_rewind(): void;
}

const RULES = { freestyle: FREESTYLE, standard: STANDARD, renju: RENJU, caro: CARO };
/** Black's move, White's fork and Black's next move may each use up a point. */
const POINTS_TO_OUTLAST_A_FORK = 3;

/** Whether enough points would stay legal, wherever Black put one more stone. */
function blackHasRoom(layout: Layout, sides: Uint8Array): boolean {
  for (let square = 0, points = 0; square < sides.length; square++) {
    if (sides[square] !== 0) continue;
    const isSafe = stonesInReach(layout, sides, square) + 1 < FEWEST_FOR_A_FOUL;
    if (isSafe && ++points === POINTS_TO_OUTLAST_A_FORK) return true;
  }
  return false;
}

function fillTables(core: Core, layout: Layout, network: Network | undefined): void {
  const { buffer } = core.memory;
  const keys = new Int32Array(buffer, core.keys.value);
  for (let square = 0; square < layout.area; square++) {
    keys.set(layout.keys.subarray(keyIndex(square, 0), keyIndex(square, 2)), square * 4);
  }
  patternsFor(layout).forEach(({ threats, terms }, seat) => {
    new Uint8Array(buffer, core.patternThreats.value).set(threats, seat * PATTERNS);
    if (!network) new Int16Array(buffer, core.terms.value).set(terms, seat * terms.length);
  });
  if (layout.rule === 'renju') new Uint8Array(buffer, core.verdicts.value).set(foulsByPattern());
  if (!network) return;
  new Int16Array(buffer, core.table.value).set(network.table);
  new Float32Array(buffer, core.heads.value).set(headsFor(network, layout.rule));
}

let compiled: WebAssembly.Module | undefined;

/** An empty board. Without a network, it is evaluated by the weights of its patterns. */
export function createCore(
  layout: Layout,
  network: Network | undefined,
  checkIn: (nodes: number) => number,
  shared: () => SharedTable,
): Core {
  const { width, height, area, rule, k } = layout;
  let view = new Uint8Array();
  // A view becomes empty when the memory grows.
  const sides = (): Uint8Array =>
    view.length > 0 ? view : (view = new Uint8Array(core.memory.buffer, core.sides.value, area));
  const host = {
    checkIn,
    findShared: (low: number, high: number) => shared().find(low, high),
    sharedValue: () => shared().value,
    share: (low: number, high: number, word: number, value: number) =>
      shared().store(low, high, word, value),
    shapesAt: (black: number, white: number, at: number) => shapesAt(rule, k, black, white, at),
    isFoul: (square: number) => foulAt(layout, sides(), square) !== null,
    blackHasRoom: () => blackHasRoom(layout, sides()),
  };
  compiled ??= new WebAssembly.Module(bytesOf(BINARY));
  const core = new WebAssembly.Instance(compiled, { host }).exports as unknown as Core;
  fillTables(core, layout, network);
  for (const [name, value] of Object.entries(network ? NETWORK_PRUNING : LINEAR_PRUNING)) {
    core[name as keyof Pruning].value = value;
  }
  const { tempo } = patternsFor(layout)[0];
  core.layOut(width, height, RULES[rule], reachOf(rule, k), tempo, network ? 1 : 0);
  return core;
}

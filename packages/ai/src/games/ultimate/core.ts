/** Sets up the WebAssembly that `assembly/ultimate` is compiled to, which holds a board and its search. */
import { bytesOf } from '../../search/base64.js';
import { BINARY } from './core.wasm.js';
import type { Variant } from './notation.js';

type Global = 'weights' | 'side' | 'ply' | 'nodes' | 'stopped';

/** The exports, which the assembly's source describes. A truth is 0 or 1. */
export interface Core extends Readonly<Record<Global, { readonly value: number }>> {
  readonly memory: { readonly buffer: ArrayBuffer };
  setRules(wonBoardsClose: number, mostBoardsWin: number): void;
  readWeights(): void;
  clearBoard(): void;
  setTurn(side: number, forced: number): void;
  setBoard(board: number, first: number, second: number, owner: number): void;
  takeRoot(): void;
  play(move: number): void;
  undo(): void;
  preview(move: number): number;
  forced(): number;
  playable(): number;
  isOver(): number;
  lowKey(): number;
  highKey(): number;
  patternOf(board: number): number;
  emptyIn(pattern: number): number;
  marksIn(pattern: number, side: number): number;
  winningIn(pattern: number, side: number): number;
  completing(set: number): number;
  clearHistory(): void;
  begin(nodes: number): void;
  probe(): number;
  moveIn(entry: number): number;
  reductionAt(depth: number, index: number, shortfall: number, lag: number): number;
  scoreMove(move: number, rating: number, depth: number, alpha: number, beta: number): number;
  scoreLateMove(
    move: number,
    rating: number,
    depth: number,
    alpha: number,
    beta: number,
    reduction: number,
  ): number;
}

export type Host = {
  find(low: number, high: number): number;
  keep(low: number, high: number, entry: number): void;
};

let compiled: WebAssembly.Module | undefined;

/** An empty board. */
export function createCore(variant: Variant, weights: Float32Array, host: Host): Core {
  compiled ??= new WebAssembly.Module(bytesOf(BINARY));
  const core = new WebAssembly.Instance(compiled, { host }).exports as unknown as Core;
  new Float32Array(core.memory.buffer, core.weights.value).set(weights);
  core.readWeights();
  core.setRules(Number(variant.wonBoardsClose), Number(variant.mostBoardsWin));
  core.clearBoard();
  return core;
}

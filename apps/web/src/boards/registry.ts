import type { Component } from 'svelte';
import type { BoardProps } from './board.js';
import MnkBoard from './mnk/MnkBoard.svelte';
import QuartoBoard from './quarto/QuartoBoard.svelte';
import UltimateBoard from './ultimate/UltimateBoard.svelte';

interface Entry {
  readonly component: Component<BoardProps>;
  /** Whether it has use for more width than height. */
  readonly broad: boolean;
}

/** The board for each game's name. A new game needs one line here. Those of the user's own are added as they load. */
export const BOARDS = {
  mnk: { component: MnkBoard, broad: false },
  ultimate: { component: UltimateBoard, broad: false },
  quarto: { component: QuartoBoard, broad: true },
} as Record<string, Entry>;

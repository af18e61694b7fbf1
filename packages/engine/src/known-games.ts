import { mnk } from './games/mnk/mnk.js';
import { quarto } from './games/quarto/quarto.js';
import { ultimate } from './games/ultimate/ultimate.js';
import type { GameType } from './position.js';

export const BUILT_IN: readonly GameType[] = [mnk, ultimate, quarto];

/** What any spec may name. Only `addGame` adds to it. */
export const KNOWN: GameType[] = [...BUILT_IN];

export const namesOf = (type: GameType): string[] => [...type.aliases, type.name];

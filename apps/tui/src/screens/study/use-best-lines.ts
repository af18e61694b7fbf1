import { clamp } from '@inarow/session';
import type { Explorer, ExplorerState, Rating } from '@inarow/session/coach';
import { useState } from 'react';

/** The engine's lines, of which the user may point at one to see it on the board. */
export interface BestLines {
  /** They stand still while one is pointed at, so that the line that is added is the one seen. */
  readonly ratings: readonly Rating[];
  /** The index of that one. */
  readonly pointed: number | null;
  point(index: number): void;
  leave(): void;
  add(index: number): void;
}

export function useBestLines(explorer: Explorer, state: ExplorerState): BestLines {
  const [last, hold] = useState<{ ratings: readonly Rating[]; index: number } | null>(null);
  const held = state.preview && last;
  const ratings = held?.ratings ?? state.ratings;
  return {
    ratings,
    pointed: held?.index ?? null,
    point(wanted) {
      const index = clamp(wanted, 0, ratings.length - 1);
      if (ratings.length === 0 || index === held?.index) return;
      hold({ ratings, index });
      explorer.previewLine(ratings[index]!.line);
    },
    leave: () => void (held && explorer.previewLine(null)),
    add: (index) => void explorer.addLine(ratings[index]!.line),
  };
}

import type { Position, QuartoDetails } from '@inarow/engine';
import { attributesOf, listOf } from '@inarow/engine/internal';

interface Caption {
  readonly title: string;
  readonly detail: string;
  /** The piece to draw beside the words. */
  readonly piece: string | null;
}

interface Situation {
  /** The piece that is about to be given. */
  readonly preview: string | null;
  /** Whether the words speak to the one who is to move. */
  readonly active: boolean;
  readonly ended: boolean;
}

/** Each winning line is described by itself, since two lines need not share the same attribute. */
function winText(shared: QuartoDetails['shared']): string {
  const [first, ...others] = shared.map((attributes) => listOf(attributes, 'and'));
  if (others.length === 0) return `All four are ${first}`;
  return [`Four are ${first}`, ...others.map((words) => `four are ${words}`)].join('; ');
}

/** What the panel under a Quarto board says. */
export function captionOf(
  { details: { inHand, shared }, outcome }: Position<QuartoDetails>,
  { preview, active, ended }: Situation,
): Caption {
  const words = (title: string, detail: string): Caption => ({ title, detail, piece: null });
  if (shared.length > 0) return words('Quarto!', winText(shared));
  if (outcome) return words('No Quarto', 'Every piece is placed');
  if (ended) return words('No Quarto', 'The round is over');

  const piece = inHand ?? preview;
  if (!piece) {
    return words(active ? 'Give a piece' : 'A piece to give', 'The other player must place it');
  }
  const placing = active ? 'Place this piece' : 'To be placed';
  return {
    title: inHand ? placing : 'Give this piece',
    detail: attributesOf(piece).join(' · '),
    piece,
  };
}

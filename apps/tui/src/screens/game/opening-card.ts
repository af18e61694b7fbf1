import type { Position } from '@inarow/engine';
import { choicesIn, openingText } from '@inarow/session';
import type { Notation } from '../../boards/notation.js';
import type { Theme } from '../../draw/theme.js';
import { cardText, type Card } from '../../ui/column.js';
import { choicePrompt } from '../../ui/use-move-entry.js';

/** What the opening rule asks of the person to move. Null once the opening is over. */
export function openingCard(
  position: Position,
  { say }: Notation,
  width: number,
  theme: Theme,
): Card | null {
  const text = say(openingText(position));
  if (text === '') return null;
  const keys = choicesIn(position).length > 0 ? choicePrompt(position) : '';
  return {
    title: 'Opening',
    border: theme.accent,
    lines: [...cardText(text, width), ...cardText(keys, width, theme.key)],
  };
}

import type { Cell, Square } from '@inarow/engine';
import { MARKS, quote } from '@inarow/engine/internal';
import type { Editor } from '@inarow/session/study';
import { reasonIn } from '../../play/words.js';

/** The square that a word names, by its coordinates or its number. */
export const squareNamed = ({ state }: Editor, word: string): Square | undefined =>
  state.position.game.squares
    .flat()
    .find(({ name, number }) => word.toLowerCase() === name || word === number);

/** The brush that a word names: a mark's letter, a piece's letters in any order, or `-` to erase. */
function brushNamed({ state }: Editor, word: string): Cell | undefined {
  const letters = (text: string): string => [...text.toUpperCase()].sort().join('');
  const nameOf = (cell: Cell): string =>
    typeof cell === 'number' ? MARKS[cell - 1]! : (cell ?? '-');
  return state.brushes.find(({ cell }) => letters(nameOf(cell)) === letters(word))?.cell;
}

/**
 * Carries out what was typed or pasted: a diagram, or squares to press with brushes among them, as
 * in `x a1 b2 o c3`. Returns the reason if it is refused, and then changes nothing.
 */
export function obeyInEditor(editor: Editor, text: string): string | null {
  if (/[/\r\n]/.test(text.trim())) return reasonIn(editor.load(text));
  const words = text.split(/[\s,]+/).filter(Boolean);
  const unknown = words.find(
    (word) => !squareNamed(editor, word) && brushNamed(editor, word) === undefined,
  );
  if (unknown !== undefined) return `${quote(unknown)} is no square of this board, and no brush`;
  for (const word of words) {
    const square = squareNamed(editor, word);
    if (square) editor.press(square.name);
    else editor.chooseBrush(brushNamed(editor, word)!);
  }
  return null;
}

import type { Editor, EditorField, EditorState } from '@inarow/session/study';
import type { ReactNode } from 'react';
import type { Size } from '../../draw/canvas.js';
import { paint } from '../../draw/style.js';
import { cut, pad } from '../../draw/text.js';
import { cardText, Column, type Card } from '../../ui/column.js';
import { turned } from '../../ui/form.js';
import { useTerminal } from '../../ui/terminal.js';

/** The keys that turn each field on and back. */
export const FIELD_KEYS: Readonly<Record<EditorField['name'], readonly string[]>> = {
  turn: ['='],
  next: ['>', '<'],
  hand: ['>', '<'],
};

/** Quarto's sixteen pieces are chosen from the tray. */
const MOST_LISTED = 5;

/** Going round the hand passes over the pieces on the board, which it would take from there. */
export function turnField(editor: Editor, field: EditorField, steps: number): void {
  const placed: readonly unknown[] = editor.state.position.board.flat();
  const values = field.choices.map(({ value }) => value).filter((each) => !placed.includes(each));
  editor.set(field.name, turned(values, field.value, steps));
}

export function turnBrush(editor: Editor, steps: number): void {
  const { brushes } = editor.state;
  editor.chooseBrush(
    turned(
      brushes,
      brushes.find(({ isChosen }) => isChosen)!,
      steps,
    ).cell,
  );
}

interface Props extends Size {
  readonly editor: Editor;
  readonly state: EditorState;
}

/** The editor's brushes and fields, which can be clicked, and what is wrong with the position. */
export function EditorColumn({ editor, state, ...size }: Props): ReactNode {
  const { theme } = useTerminal();
  const { brushes, fields, problem, text, diagram } = state;
  const inside = size.width - 2;
  const isListed = brushes.length <= MOST_LISTED;
  const piece = brushes.find(({ cell, isChosen }) => cell !== null && isChosen) ?? brushes[0]!;
  const listed = isListed ? brushes : [piece, brushes.at(-1)!];
  const brushCard: Card = {
    title: 'Brush · tab',
    lines: listed.map(({ cell, label, isChosen }) => {
      const name = typeof cell === 'string' && label.length > inside - 4 ? cell : label;
      const line = pad(cut(` ${isChosen ? '▸' : ' '} ${name}`, inside), inside);
      return paint(line, isChosen ? theme.selected : {});
    }),
    onPoint: ({ y, click }) => click && listed[y - 1] && editor.chooseBrush(listed[y - 1]!.cell),
  };
  const fieldCards = fields.map((field): Card => {
    const { label } = field.choices.find(({ value }) => value === field.value)!;
    return {
      title: `${field.label} · ${FIELD_KEYS[field.name][0]}`,
      lines: [` ‹ ${paint(cut(label.split(',')[0]!, inside - 6), theme.strong)} ›`],
      repeats: 'held',
      onPoint: ({ x, click }) => click && turnField(editor, field, x <= 3 ? -1 : 1),
    };
  });
  return (
    <Column
      {...size}
      cards={[brushCard, ...fieldCards]}
      last={() =>
        problem === null
          ? {
              title: 'Diagram',
              lines: cardText(diagram.replace(/[/,]/g, '$& '), size.width, theme.muted).map(
                (line) => line.replace(/([/,]) /g, '$1'),
              ),
            }
          : {
              title: 'Impossible',
              lines: cardText(text, size.width, theme.error),
              border: theme.error,
            }
      }
    />
  );
}

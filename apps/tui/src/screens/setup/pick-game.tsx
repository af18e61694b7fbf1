import { sampleOf } from '@inarow/session';
import { useState, type ReactNode } from 'react';
import { paint } from '../../draw/style.js';
import { useApp } from '../../ui/app-context.js';
import { useTerminal } from '../../ui/terminal.js';
import { List, menuRow } from '../../ui/list.js';
import { Page, useBody, type Bindings } from '../../ui/page.js';
import { Panel } from '../../ui/panel.js';
import type { Repeat } from '../../ui/presses.js';
import { Preview } from '../../ui/preview.js';

/** An entry of the list. */
export interface Pickable {
  readonly title: string;
  readonly summary: string;
  /** At the far end of the row. */
  readonly detail?: string;
  /** The spec of the game to picture. */
  readonly game: string;
}

interface Props<Item> {
  readonly title: string;
  /** A string is a heading. */
  readonly rows: readonly (Item | string)[];
  readonly action: string;
  readonly onPick: (item: Item) => void;
  /** How Enter answers a double press. */
  readonly repeats?: Repeat;
  readonly bindings?: Bindings;
}

const LIST_WIDTH = 32;
/** The room for a heading or a remark in the list. */
export const TEXT_WIDTH = LIST_WIDTH - 4;

/** A list of games, with a picture of the selected one. */
export function PickGame<Item extends Pickable>(props: Props<Item>): ReactNode {
  const { title, rows, action, onPick, repeats = 'once', bindings = [] } = props;
  const { back } = useApp();
  const { theme } = useTerminal();
  const body = useBody();
  const isItem = (index: number): boolean => typeof rows[index] === 'object';
  const [selected, select] = useState(rows.findIndex((_, index) => isItem(index)));
  const current = rows[selected] as Item;
  const width = body.width >= 70 ? LIST_WIDTH : body.width;
  const row = (index: number, isSelected: boolean): string => {
    const item = rows[index]!;
    if (typeof item === 'string') return ` ${paint(item, theme.muted)}`;
    const { title, detail = '' } = item;
    const labelWidth = TEXT_WIDTH - 2 - detail.length;
    return menuRow(theme, isSelected, [title, detail], [labelWidth, width - 2]);
  };
  return (
    <Page
      title={title}
      notice={{ text: current.summary, tone: 'muted' }}
      bindings={[
        { keys: [], hint: ['↑↓', 'select'], minor: true },
        ...bindings,
        { keys: ['enter', ' '], hint: ['enter', action], repeats, run: () => onPick(current) },
        { keys: ['escape', 'q'], hint: ['esc', 'back'], run: back },
      ]}
    >
      <Panel width={width} height={body.height}>
        <List
          width={width - 2}
          height={body.height - 2}
          count={rows.length}
          row={row}
          selectable={isItem}
          selected={selected}
          onSelect={select}
          onClick={(index) => onPick(rows[index] as Item)}
        />
      </Panel>
      {width < body.width && (
        <Preview
          position={sampleOf(current.game)}
          width={body.width - width}
          height={body.height}
        />
      )}
    </Page>
  );
}

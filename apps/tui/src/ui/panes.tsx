import { Box } from 'ink';
import { useState, type ReactNode } from 'react';
import { paint } from '../draw/style.js';
import { cut, pad, spread, widthOf } from '../draw/text.js';
import type { Theme } from '../draw/theme.js';
import { Lines } from './lines.js';
import { List } from './list.js';
import { Page, useBody, type Binding, type Bindings, type Notice } from './page.js';
import { Panel } from './panel.js';
import type { Repeat } from './presses.js';
import { useTerminal } from './terminal.js';

export interface Row {
  /** The selection stays with this, wherever the row moves. */
  readonly id: string;
  readonly label: string;
  /** At the far end of the row. */
  readonly detail?: string;
  readonly isUrgent?: boolean;
  /** Shown while the row is selected. */
  readonly help?: string;
  /** A key that chooses the row at once, from either pane. */
  readonly key?: string;
  /** What Enter does, and its name on the key line. */
  readonly action?: readonly [name: string, run: () => unknown];
  /** How its key and Enter answer a second press. */
  readonly repeats?: Repeat;
  /** Further keys, while the row is selected. */
  readonly bindings?: Bindings;
}

export interface Pane {
  readonly title: string;
  readonly footnote?: string;
  /** A string is a heading or a remark. */
  readonly rows: readonly (Row | string)[];
  /** The first pane's. The second takes the rest. */
  readonly width?: number;
}

interface Props {
  readonly title: string;
  readonly corner?: string;
  /** Painted lines above the panes. */
  readonly top?: readonly string[];
  readonly panes: readonly [Pane] | readonly [Pane, Pane];
  /** The pane and the row that are selected at first. */
  readonly first?: { readonly pane: number; readonly id?: string } | undefined;
  /** When this changes, the rows are another list, and the selection goes back to its top. */
  readonly resetsOn?: string | undefined;
  /** In place of the selected row's help. */
  readonly notice?: Notice | null | undefined;
  readonly bindings: Bindings;
}

/** A narrower window shows one pane at a time. */
const SIDE_BY_SIDE = 70;
const LEAST_LABEL = 14;

const isRow = (row: Row | string | undefined): row is Row => typeof row === 'object';

function lineOf(row: Row | string, isSelected: boolean, width: number, theme: Theme): string {
  if (!isRow(row)) return ` ${paint(cut(row, width - 2), theme.muted)}`;
  const lead = isSelected ? ' ▸ ' : '   ';
  const key = row.key ? `${row.key}  ` : '';
  const room = width - lead.length - key.length - 1;
  const detail = cut(row.detail ?? '', room - 2 - Math.min(LEAST_LABEL, widthOf(row.label)));
  const label = cut(row.label, room - (detail ? widthOf(detail) + 2 : 0));
  if (isSelected)
    return paint(pad(lead + key + spread(label, detail, room), width), theme.selected);
  const shown = paint(label, row.action ? {} : theme.muted);
  const beside = paint(detail, row.isUrgent ? theme.key : theme.muted);
  return lead + paint(key, theme.key) + spread(shown, beside, room);
}

interface Held extends Pick<Row, 'id' | 'label'>, Pick<Props, 'resetsOn'> {
  readonly index: number;
}

interface Selection {
  readonly rows: Pane['rows'];
  readonly index: number;
  select(index: number): void;
}

/**
 * Keeps the selection on its row while rows come and go. A selected row that goes leaves a stand-in
 * that does nothing, so that a key which was meant for it cannot reach its neighbour.
 */
function useSelection(
  given: Pane['rows'],
  isFocused: boolean,
  { first, resetsOn }: Props,
): Selection {
  const [kept, keep] = useState<Held | null>(null);
  const held = kept?.resetsOn === resetsOn ? kept : null;
  let rows = given;
  let index = rows.findIndex((row) => isRow(row) && row.id === (held?.id ?? first?.id));
  if (index < 0 && held && isFocused) {
    index = Math.min(held.index, rows.length);
    rows = rows.toSpliced(index, 0, { id: held.id, label: held.label, detail: 'gone' });
  } else if (index < 0) index = rows.findIndex(isRow);
  function select(at: number): void {
    const row = rows[at];
    if (!isRow(row) || (row.id === held?.id && at === held.index)) return;
    keep({ id: row.id, label: row.label, index: at, resetsOn });
  }
  // Until the user has been in a pane, its selection stays at the top.
  if (isFocused || held) select(index);
  return { rows, index, select };
}

/** A page of one or two lists, whose rows may change while it is open. */
export function Panes(props: Props): ReactNode {
  const { panes, top = [], first } = props;
  const { theme } = useTerminal();
  const body = useBody();
  const [focus, setFocus] = useState(first?.pane ?? 0);
  const selections = [
    useSelection(panes[0].rows, focus === 0, props),
    useSelection(panes[1]?.rows ?? [], focus === 1, props),
  ];
  const { rows, index } = selections[focus]!;
  const row = isRow(rows[index]) ? rows[index] : undefined;
  const isSplit = panes.length === 2 && body.width >= SIDE_BY_SIDE;
  const left = panes[0].width ?? body.width >> 1;
  const height = body.height - top.length;
  const keyed = panes.flatMap((pane) => pane.rows.filter(isRow)).filter(({ key }) => key);
  const run = (chosen?: Row | string): void => void (isRow(chosen) && chosen.action?.[1]());
  const binding = (key: string, chosen: Row): Binding => ({
    keys: [key],
    repeats: chosen.repeats ?? 'once',
    run: () => run(chosen),
  });

  return (
    <Page
      title={props.title}
      corner={props.corner ?? ''}
      notice={props.notice ?? { text: cut(row?.help ?? '', body.width - 2), tone: 'muted' }}
      bindings={[
        { keys: [], hint: ['↑↓', 'select'], minor: true },
        panes.length === 2 && {
          keys: ['tab', 'shift-tab', 'left', 'right'],
          hint: ['←→', isSplit ? 'pane' : panes[1 - focus]!.title.toLowerCase()],
          minor: isSplit,
          run: (key) => setFocus(key === 'left' ? 0 : key === 'right' ? 1 : 1 - focus),
        },
        row?.action && { ...binding('enter', row), hint: ['enter', row.action[0]] },
        ...(row?.bindings ?? []),
        ...keyed.map((each) => binding(each.key!, each)),
        ...props.bindings,
      ]}
    >
      <Box flexDirection="column">
        {top.length > 0 && <Lines>{top}</Lines>}
        <Box>
          {panes.map(({ title, footnote }, at) => {
            const { rows: own, index: selected, select } = selections[at]!;
            const width = !isSplit ? body.width : at === 0 ? left : body.width - left;
            const isFocused = at === focus;
            const border = isFocused && isSplit ? theme.accent : undefined;
            if (!isSplit && !isFocused) return null;
            return (
              <Panel key={at} {...{ title, footnote, width, height, border }}>
                <List
                  width={width - 2}
                  height={height - 2}
                  count={own.length}
                  row={(line, is) => lineOf(own[line]!, is && isFocused, width - 2, theme)}
                  selectable={(line) => isRow(own[line])}
                  selected={selected}
                  hearsKeys={isFocused}
                  hover={false}
                  onSelect={(line) => (select(line), setFocus(at))}
                  onClick={(line) => run(own[line])}
                />
              </Panel>
            );
          })}
        </Box>
      </Box>
    </Page>
  );
}

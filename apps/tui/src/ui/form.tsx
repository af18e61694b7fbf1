import { printable } from '@inarow/engine/internal';
import { clamp } from '@inarow/session';
import { useState, type ReactNode } from 'react';
import type { Size } from '../draw/canvas.js';
import { paint } from '../draw/style.js';
import { cut, graphemes, pad, widthOf, wrap } from '../draw/text.js';
import type { Theme } from '../draw/theme.js';
import type { InputEvent } from '../terminal/input.js';
import { useTerminal } from './terminal.js';
import { List } from './list.js';
import { Page, useBody, type Bindings } from './page.js';
import { Panel } from './panel.js';
import { afterKey } from './typing.js';

interface Row {
  /** A heading's may be painted. */
  readonly label: string;
  /** Shown while the row is selected. */
  readonly help?: string | undefined;
  readonly problem?: string | undefined;
}

export type Field = Row &
  (
    | { readonly kind: 'heading' }
    | { readonly kind: 'action'; run(): void }
    | { readonly kind: 'choice'; readonly value: string; turn(steps: number): void }
    | {
        readonly kind: 'text';
        readonly value: string;
        readonly placeholder: string;
        set(value: string): void;
        /** Takes a paste as it is, with its line endings and at any length. */
        readonly paste?: (text: string) => void;
        /** Shows a dot for each character. */
        readonly isSecret?: boolean;
        /** For a text that has usual values. */
        readonly turn?: (steps: number) => void;
      }
  );

export const GAP: Field = { kind: 'heading', label: '' };

/** The value that is some steps on from `current`, going round a list. */
export const turned = <Value,>(values: readonly Value[], current: Value, steps: number): Value =>
  values.at((values.indexOf(current) + steps) % values.length) as Value;

/** A field that goes round a list of values. */
export function choice<Value>(
  row: Row,
  values: readonly Value[],
  current: Value,
  set: (value: Value) => void,
  show: (value: Value) => string = String,
): Field {
  const turn = (steps: number): void => set(turned(values, current, steps));
  return { ...row, kind: 'choice', value: show(current), turn };
}

const LABEL_WIDTH = 22;
const LONGEST_TEXT = 200;

/** The end of a text, where the typing is. */
function tail(text: string, width: number): string {
  const kept = graphemes(text);
  while (widthOf(kept.join('')) > width) kept.shift();
  return cut(kept.join(''), width);
}

function rowOf(field: Field, selected: boolean, width: number, theme: Theme): string {
  if (field.kind === 'heading') return field.label && ` ${field.label}`;
  const flag = selected ? '▸' : field.problem ? '!' : ' ';
  if (field.kind === 'action') {
    const text = pad(cut(` ${flag} ${field.label}`, width), width);
    return paint(text, selected ? theme.selected : {});
  }
  const label = pad(` ${flag} ${cut(field.label, LABEL_WIDTH - 4)}`, LABEL_WIDTH);
  const room = width - LABEL_WIDTH - 4;
  const blank = field.kind === 'text' && field.value === '';
  const isSecret = field.kind === 'text' && field.isSecret;
  const text = isSecret ? '•'.repeat(graphemes(field.value).length) : field.value;
  let value = `  ${cut(blank ? field.placeholder : text, room)}`;
  if (selected && field.kind === 'choice') value = `‹${value.slice(1)} ›`;
  if (selected && field.kind === 'text') {
    value = blank ? ` ▏${cut(`(${field.placeholder})`, room)}` : `  ${tail(text, room)}▏`;
  }
  if (selected) return paint(pad(label + value, width), theme.selected);
  if (field.problem) return paint(label + value, theme.error);
  return label + paint(value, blank ? theme.muted : theme.strong);
}

function edited(value: string, event: InputEvent): string {
  if (event.type === 'paste') return value + printable(event.text).trim();
  return event.type === 'key' ? afterKey(value, event.name) : value;
}

interface Props {
  readonly title: string;
  readonly panelTitle?: string;
  readonly fields: readonly Field[];
  /** What Enter does on a field that is no action, and its name on the key line. */
  readonly submit: readonly [string, () => void];
  /** The index of the field that is selected at first. */
  readonly first?: number;
  /** Whether Enter goes on to the next field, and submits only from the last. */
  readonly advances?: boolean;
  readonly onBack: () => void;
  readonly bindings?: Bindings;
  /** Fills the width that the form leaves, if that is enough to be of use. */
  readonly aside?: (size: Size) => ReactNode;
}

/** A page of fields: up and down pick one, left and right or typing change it. */
export function Form(props: Props): ReactNode {
  const { title, panelTitle = '', fields, submit, onBack, bindings = [], aside } = props;
  const { theme } = useTerminal();
  const body = useBody();
  const usable = fields.flatMap(({ kind }, index) => (kind === 'heading' ? [] : index));
  const [wanted, select] = useState(props.first ?? usable[0]!);
  const selected = usable.find((index) => index >= wanted) ?? usable.at(-1)!;
  const field = fields[selected]!;
  const width =
    aside && body.width >= 76 ? clamp(Math.floor(body.width * 0.4), 46, 60) : body.width;
  const problem = field.problem ?? fields.find((other) => other.problem)?.problem;
  // Help may always take a second line, and the form gives way to any more.
  const height = body.height - clamp(wrap(field.help ?? '', body.width - 2).length - 1, 1, 4);
  const tab = (key: string): void =>
    select(usable.at((usable.indexOf(selected) + (key === 'tab' ? 1 : -1)) % usable.length)!);
  const advances = props.advances && selected !== usable.at(-1);
  const [name, run] = advances ? ['next', () => tab('tab')] : submit;

  return (
    <Page
      title={title}
      notice={
        problem ? { text: problem, tone: 'error' } : { text: field.help ?? '', tone: 'muted' }
      }
      bindings={[
        { keys: [], hint: ['↑↓', 'select'], minor: true },
        { keys: ['tab', 'shift-tab'], run: tab },
        'turn' in field && {
          keys: field.kind === 'choice' ? ['right', 'left', ' '] : ['right', 'left'],
          hint: ['←→', 'change'],
          repeats: 'held',
          run: (key) => field.turn?.(key === 'left' ? -1 : 1),
        },
        field.kind === 'text' && { keys: [], hint: ['type', 'to change'], minor: true },
        field.kind === 'action'
          ? { keys: ['enter'], hint: ['enter', 'choose'], run: field.run }
          : { keys: ['enter'], hint: ['enter', name], run },
        ...bindings,
        { keys: ['escape'], hint: ['esc', 'back'], run: onBack },
      ]}
      onOther={(event) => {
        if (field.kind !== 'text') return;
        if (event.type === 'paste' && field.paste) return field.paste(event.text);
        const value = edited(field.value, event).slice(0, LONGEST_TEXT);
        if (value !== field.value) field.set(value);
      }}
    >
      <Panel title={panelTitle} width={width} height={height}>
        <List
          width={width - 2}
          height={height - 2}
          count={fields.length}
          row={(index, isSelected) => rowOf(fields[index]!, isSelected, width - 2, theme)}
          selectable={(index) => usable.includes(index)}
          selected={selected}
          hover={false}
          repeats={field.kind === 'choice' ? 'held' : 'once'}
          onSelect={select}
          onClick={(index, { x }) => {
            const clicked = fields[index]!;
            if (clicked.kind === 'action') clicked.run();
            if (clicked.kind !== 'choice' || index !== selected || x < LABEL_WIDTH) return;
            clicked.turn(x <= LABEL_WIDTH + 1 ? -1 : 1);
          }}
        />
      </Panel>
      {width < body.width && aside?.({ width: body.width - width, height })}
    </Page>
  );
}

import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Size } from '../draw/canvas.js';
import { paint } from '../draw/style.js';
import { cut, spread, widthOf, wrap } from '../draw/text.js';
import type { InputEvent } from '../terminal/input.js';
import { useApp } from './app-context.js';
import { useTerminal, useInput } from './terminal.js';
import { Lines } from './lines.js';
import { Pointable } from './pointable.js';
import { usePressGuard, type Repeat } from './presses.js';

/** Keys that work now. The same list answers them and shows them, so the two cannot differ. */
export interface Binding {
  /** A click on the hint stands for the first. */
  readonly keys: readonly string[];
  /** How the key line shows it: the key, then what it does. */
  readonly hint?: readonly [key: string, action: string] | undefined;
  /** Left out of a key line that would not fit otherwise. */
  readonly minor?: boolean;
  /** How it answers a held key or a double press, if not as its key usually does. */
  readonly repeats?: Repeat;
  /** Missing for keys that a part of the page answers by itself. */
  readonly run?: (key: string, event: InputEvent) => void;
}

export type Bindings = readonly (Binding | false | null | undefined)[];

/** One key that does one thing. */
export const shortcut = (
  key: string,
  action: string,
  run: () => unknown,
  minor = false,
): Binding => ({
  keys: [key],
  hint: [key === ' ' ? 'space' : key, action],
  minor,
  run: () => void run(),
});

/** These keys only move about within a screen. */
const MOVING_KEYS = /^((wheel|page)?(up|down)|left|right|home|end|(shift-)?tab)$/;

function repeatOf({ repeats }: Binding, key: string): Repeat {
  if (key === 'escape') return 'twice';
  return repeats ?? (MOVING_KEYS.test(key) ? 'held' : 'once');
}

export interface Notice {
  readonly text: string;
  readonly tone: 'error' | 'accent' | 'muted';
}

interface Props {
  /** Painted, or else the name of the screen. */
  readonly header?: string | ReactElement;
  readonly title?: string;
  /** Stands beside the title. */
  readonly tabs?: ReactNode;
  /** Stands at the far end from the title. */
  readonly corner?: string;
  /** A painted line above the keys. */
  readonly status?: string;
  /** A refusal or other news, in place of the status. A long one covers the foot of the body. */
  readonly notice?: Notice | null | undefined;
  readonly bindings: Bindings;
  /** Gets the keys and pastes that no binding takes. */
  readonly onOther?: (event: InputEvent) => void;
  /** Drops what comes in one burst behind an Enter, so that a pasted list plays only one move. */
  readonly ignoresTrailing?: boolean;
  readonly children: ReactNode;
}

/** The room between the header and the status line. */
export function useBody(): Size {
  const { size } = useTerminal();
  return { width: size.width, height: size.height - 3 };
}

const LONGEST_NOTICE = 5;

const hintWidth = ({ hint }: Binding): number => widthOf(hint!.join(' ')) + 2;

/** The bindings to show: minor ones go first, from the right, until the rest fit. */
function fitting(bindings: readonly Binding[], width: number): Binding[] {
  const shown = bindings.filter(({ hint }) => hint);
  while (shown.reduce((sum, binding) => sum + hintWidth(binding), -1) > width) {
    const minor = shown.findLastIndex((binding) => binding.minor);
    shown.splice(Math.max(0, minor), 1);
  }
  return shown;
}

/** What every screen has: a header, a body, a status line and the keys, which can be clicked. */
export function Page(props: Props): ReactNode {
  const { header, title, status = '', bindings, onOther, children } = props;
  const { size, theme } = useTerminal();
  const { warning } = useApp();
  const body = useBody();
  const live = bindings.filter((binding) => !!binding);
  const admits = usePressGuard();
  useInput((event) => {
    if (event.type !== 'key' && event.type !== 'paste') return;
    if (event.trailing && props.ignoresTrailing) return;
    const name = event.type === 'key' ? event.name : '';
    const binding = live.find(({ keys }) => keys.includes(name));
    if (!binding) {
      if (admits(event, 'typing', 'held')) onOther?.(event);
    } else if (admits(event, binding.keys.join(), repeatOf(binding, name))) {
      binding.run?.(name, event);
    }
  });

  const named = ` ${paint('inarow', theme.key)}${title ? paint(`  ${title}`, theme.strong) : ''}`;
  const spare = size.width - widthOf(named) - 3;
  const corner = props.corner && `${paint(cut(props.corner, spare), theme.muted)} `;
  const head = header ?? (corner ? spread(named, corner, size.width) : named);
  const notice = warning ?? props.notice;
  const footer = notice
    ? wrap(notice.text, size.width - 2)
        .slice(0, LONGEST_NOTICE)
        .map((line) => ` ${paint(line, theme[notice.tone])}`)
    : [status];
  const covered = footer.length - 1;
  return (
    <Box flexDirection="column" {...size}>
      <Box columnGap={2}>
        {typeof head === 'string' ? <Lines>{head}</Lines> : head}
        {props.tabs}
      </Box>
      <Box height={body.height - covered} flexShrink={0} overflowY={covered ? 'hidden' : 'visible'}>
        <Box {...body} flexShrink={0}>
          {children}
        </Box>
      </Box>
      <Lines>{footer}</Lines>
      <Box>
        {fitting(live, size.width).map((binding, at, { length }) => {
          const {
            keys: [name = ''],
            hint,
            run,
          } = binding;
          return (
            <Pointable
              // A hint whose words have changed is a new target, which a double click does not reach.
              key={hint!.join()}
              repeats={repeatOf(binding, name) === 'held' ? 'held' : 'once'}
              onPoint={({ click }) => {
                if (click) run?.(name, { type: 'key', name, press: 0, repeat: 0, trailing: false });
              }}
            >
              <Lines>{` ${paint(hint![0], theme.key)} ${paint(hint![1], theme.muted)}${at < length - 1 ? ' ' : ''}`}</Lines>
            </Pointable>
          );
        })}
      </Box>
    </Box>
  );
}

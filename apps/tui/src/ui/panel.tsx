import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Size } from '../draw/canvas.js';
import { paint, type Style } from '../draw/style.js';
import { cut, widthOf } from '../draw/text.js';
import { useTerminal } from './terminal.js';
import { Lines } from './lines.js';

interface Props extends Size {
  readonly title?: string;
  /** Set into the bottom border, on the right. */
  readonly footnote?: string | null | undefined;
  readonly border?: Style | undefined;
  readonly centred?: boolean;
  readonly children?: ReactNode;
}

/** A rounded box of a given size, with its title set into the border. */
export function Panel(props: Props): ReactNode {
  const { theme } = useTerminal();
  const { width, height, title = '', footnote, border = theme.rule, centred, children } = props;
  const inset = (text: string, style: Style): string =>
    text && paint(` ${cut(text, width - 6)} `, style);
  const rule = (beside: string): string => '─'.repeat(Math.max(0, width - 3 - widthOf(beside)));
  const [head, foot] = [inset(title, theme.strong), inset(footnote ?? '', theme.muted)];
  const side = Array<string>(Math.max(0, height - 2)).fill(paint('│', border));
  const align = centred ? 'center' : 'flex-start';
  return (
    <Box flexDirection="column" width={width} height={height} flexShrink={0}>
      <Lines>{paint('╭─', border) + head + paint(`${rule(head)}╮`, border)}</Lines>
      <Box height={side.length}>
        <Lines>{side}</Lines>
        <Box flexDirection="column" width={width - 2} alignItems={align} justifyContent={align}>
          {children}
        </Box>
        <Lines>{side}</Lines>
      </Box>
      <Lines>{paint(`╰${rule(foot)}`, border) + foot + paint('─╯', border)}</Lines>
    </Box>
  );
}

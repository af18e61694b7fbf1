import { clamp } from '@inarow/session';
import { toneOf, type ExplorerState } from '@inarow/session/coach';
import { useState, type ReactNode } from 'react';
import type { Size } from '../../draw/canvas.js';
import { fitSentence } from '../../draw/names.js';
import { paint } from '../../draw/style.js';
import { cut, pad } from '../../draw/text.js';
import { Lines } from '../../ui/lines.js';
import { Panel } from '../../ui/panel.js';
import { Pointable, type Pointer } from '../../ui/pointable.js';
import { useTerminal } from '../../ui/terminal.js';
import { chanceBar } from '../coach/charts.js';
import { useSpinner } from '../game/status.js';
import type { BestLines } from './use-best-lines.js';

interface Props extends Size {
  readonly state: ExplorerState;
  readonly lines: BestLines;
}

/** The rows that are not lines: the border, the bar and the verdict. */
export const ENGINE_FRAME = 4;

/** As many whole moves as fit. */
function movesWithin(line: readonly string[], width: number): string {
  const text = line.join(' ');
  return text.length <= width ? text : cut(text, width).replace(/ \S*…$/, '…');
}

/** The columns that a panel's corners and padding take from its footnote. */
const FOOTNOTE_MARGIN = 6;

/** In a narrow column the words give way to the figures: `d14 1.2M/s`. */
const effortWithin = (effort: string, width: number): string =>
  effort.length <= width
    ? effort
    : effort.replace(/^Depth (\d+),/, 'd$1').replace(' nodes/s', '/s');

/** Who is ahead, and the best lines. */
export function EnginePanel({ state, lines, ...size }: Props): ReactNode {
  const { theme } = useTerminal();
  const { round, chances, text, effort, searching } = state;
  const { ratings, pointed } = lines;
  const spinner = useSpinner(searching, theme);
  const width = size.width - 2;
  const count = Math.max(0, size.height - ENGINE_FRAME);
  const [scrolled, setScrolled] = useState(0);
  const top = pointed === null ? 0 : clamp(scrolled, pointed - count + 1, pointed);
  if (top !== scrolled) setScrolled(top);

  const shown = ratings.slice(top, top + count).map((rating, row) => {
    const sign = (rating.value === null ? rating.text : rating.sign).padStart(3);
    const moves = movesWithin(rating.line, width - 6);
    if (top + row === pointed) return paint(pad(`▸${sign} ${moves}`, width), theme.selected);
    return pad(` ${paint(sign, theme.tone[toneOf(rating)])} ${moves}`, width);
  });
  function point({ y, click }: Pointer): void {
    if (click) lines.add(top + y);
    else lines.point(top + y);
  }
  const isEndless = state.switches.some(({ id, pressed }) => id === 'endless' && pressed);
  const title = ['Engine', isEndless && '· no end', searching && spinner].filter(Boolean).join(' ');
  const verdict = paint(fitSentence(text, round.seats, width - 2), theme.strong);
  const bar = chanceBar(chances, round.seats, width - 2, theme)[0]!;
  return (
    <Panel
      title={title}
      footnote={effortWithin(effort, size.width - FOOTNOTE_MARGIN)}
      border={pointed === null ? undefined : theme.accent}
      {...size}
    >
      <Lines>
        {(size.height < ENGINE_FRAME ? [verdict] : [bar, verdict]).map((line) => ` ${line}`)}
      </Lines>
      <Pointable onPoint={point} onAway={lines.leave}>
        <Lines>{shown}</Lines>
      </Pointable>
    </Panel>
  );
}

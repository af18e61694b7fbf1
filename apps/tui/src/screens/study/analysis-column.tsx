import { printable } from '@inarow/engine/internal';
import { clamp } from '@inarow/session';
import type { ExplorerState, TreeMove } from '@inarow/session/coach';
import { Box } from 'ink';
import { useMemo, type ReactNode } from 'react';
import type { Size } from '../../draw/canvas.js';
import { cardText, SMALLEST_PANEL } from '../../ui/column.js';
import { Scroller } from '../../ui/scroller.js';
import { useTerminal } from '../../ui/terminal.js';
import { ENGINE_FRAME, EnginePanel } from './engine-panel.js';
import { TreePanel } from './tree-panel.js';
import type { BestLines } from './use-best-lines.js';

interface Props extends Size {
  readonly state: ExplorerState;
  readonly lines: BestLines;
  /** Whether the arrows walk the tree. */
  readonly isInTree: boolean;
  readonly onPick: (move: TreeMove) => void;
}

const PAGE_KEYS = ['pageup', 'pagedown'];
const WHEEL = ['wheelup', 'wheeldown'];
/** The tree keeps this height, where the window has it. */
const LEAST_TREE = 5;

/** A comment as the lines of a card. A file may have put anything in it. */
const commentLines = (comment: string, width: number): string[] =>
  comment === ''
    ? []
    : comment.split('\n').flatMap((line) => cardText(printable(line) || ' ', width));

/** The engine, the tree and the notes. Those come last, so that the tree's top never moves. */
export function AnalysisColumn(props: Props): ReactNode {
  const { state, lines, isInTree, onPick, width, height } = props;
  const { theme } = useTerminal();
  const isOn = state.switches.some(({ id, pressed }) => id === 'engine' && pressed);
  const engine = isOn ? ENGINE_FRAME + clamp(Math.floor(height / 7), 1, 5) : SMALLEST_PANEL;
  const comment = useMemo(() => commentLines(state.comment, width), [state.comment, width]);
  const threats = cardText(state.threat?.text ?? '', width);

  const heightOf = (text: readonly string[], room: number): number =>
    text.length === 0 || room < SMALLEST_PANEL ? 0 : Math.min(room, text.length + 2);
  const spare = height - engine - clamp(height >> 2, SMALLEST_PANEL, LEAST_TREE);
  const threatHeight = heightOf(threats, spare - (comment.length > 0 ? SMALLEST_PANEL : 0));
  const commentHeight = heightOf(comment, spare - threatHeight);
  const treeHeight = height - engine - threatHeight - commentHeight;
  const isCommentCut = commentHeight > 0 && comment.length + 2 > commentHeight;
  return (
    <Box flexDirection="column">
      <EnginePanel state={state} lines={lines} width={width} height={engine} />
      <TreePanel
        rows={state.rows}
        border={isInTree ? theme.accent : undefined}
        keys={isCommentCut ? WHEEL : [...WHEEL, ...PAGE_KEYS]}
        onPick={onPick}
        width={width}
        height={treeHeight}
      />
      {commentHeight > 0 && (
        <Scroller
          key={state.comment}
          title={isCommentCut ? 'Comment · pgup/pgdn' : 'Comment'}
          lines={comment}
          keys={PAGE_KEYS}
          width={width}
          height={commentHeight}
        />
      )}
      {threatHeight > 0 && (
        <Scroller title="Threats" lines={threats} keys={[]} width={width} height={threatHeight} />
      )}
    </Box>
  );
}

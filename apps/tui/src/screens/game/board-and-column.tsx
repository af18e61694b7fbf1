import { clamp, type Round } from '@inarow/session';
import { namesIn, type Mark } from '@inarow/session/coach';
import type { ReactNode } from 'react';
import type { Scene } from '../../boards/board.js';
import { blackText } from '../../boards/stones.js';
import type { Size } from '../../draw/canvas.js';
import type { Style } from '../../draw/style.js';
import { cut, widthOf } from '../../draw/text.js';
import { labelsSetting } from '../../preferences.js';
import { useApp } from '../../ui/app-context.js';
import { BoardPanel } from '../../ui/board-panel.js';
import { useTerminal } from '../../ui/terminal.js';
import { useBody } from '../../ui/page.js';
import type { MoveEntry } from '../../ui/use-move-entry.js';
import { legendLines } from '../coach/legend.js';
import { layOutBoard, NARROW, type BoardLayout } from './layout.js';

interface Props {
  readonly title: string;
  /** Where in the game the position is: `Move 3 of 9`. */
  readonly place?: string;
  readonly round: Round;
  readonly notes?: Scene['notes'];
  readonly numbers?: Scene['numbers'];
  readonly isSketch?: boolean;
  /** Whether the board may shrink to leave the column its usual width. */
  readonly prefersSide?: boolean;
  readonly border?: Style | undefined;
  /** In place of the user's choice. */
  readonly labels?: Scene['labels'];
  /** Given while the board takes moves. */
  readonly entry?: Pick<MoveEntry, 'cursor' | 'point'> | undefined;
  /** Whether to explain the notes under the board. Those that it has no room for go to `side`. */
  readonly hasLegend?: boolean;
  readonly side: (size: Size, unexplained: readonly Mark[]) => ReactNode;
}

/** The columns that a panel's corners and padding take from its title. */
const TITLE_MARGIN = 6;
const SHORTEST_TITLE = 8;
const MOST_LEGEND_ROWS = 5;

/** A long title gives way to the facts, since they change from move to move. */
function heading(title: string, facts: readonly string[], width: number): string {
  const rest = facts.map((fact) => fact && ` · ${fact}`).join('');
  return cut(title, Math.max(SHORTEST_TITLE, width - TITLE_MARGIN - widthOf(rest))) + rest;
}

/** How a {@link BoardAndColumn} shows a round, for a screen that must speak in the same notation. */
export function useBoardLayout(
  round: Round,
  props: Omit<Props, 'title' | 'round' | 'side'> = {},
): BoardLayout {
  const { preferences } = useApp();
  const { theme } = useTerminal();
  const { notes, numbers, isSketch = false, prefersSide = false } = props;
  const { entry, labels = preferences[labelsSetting(round.position.game)] } = props;
  // The caption calls the seats what the coach's sentences do.
  const sides = namesIn(round).map((name, at) => ({ ...round.seats[at]!, name }));
  const cursor = entry?.cursor ?? null;
  const look = { sides, cursor, labels, notes, numbers, isSketch, theme };
  return layOutBoard(round, useBody(), { ...look, prefersSide, leastSide: NARROW });
}

/** The body of a screen about a position: the board, and a column that is never left out. */
export function BoardAndColumn(props: Props): ReactNode {
  const { title, place = '', round, notes = [], entry, side } = props;
  const { theme } = useTerminal();
  const body = useBody();
  const markers = round.seats.map(({ marker }) => marker);
  const { side: width, drawing, caption } = useBoardLayout(round, props);
  // The rows are kept whether or not there is a legend, so that the board stays still.
  const spare = body.height - 2 - drawing.canvas.height;
  const rows = props.hasLegend ? clamp(spare, 0, MOST_LEGEND_ROWS) : 0;
  const legend = rows > 0 ? legendLines(notes, body.width - width - 4, theme) : [];
  const shown = legend.length <= rows ? legend : [];
  const foot = [...Array<string>(rows - shown.length).fill(''), ...shown];
  return (
    <>
      <BoardPanel
        title={heading(title, [place, blackText(round.position, markers)], body.width - width)}
        width={body.width - width}
        height={body.height}
        border={props.border}
        drawing={drawing}
        focus={entry?.cursor ?? round.position.lastMove}
        caption={caption}
        foot={foot}
        onPoint={(move, pointer) => entry?.point(move, pointer)}
      />
      {side({ width, height: body.height }, shown.length > 0 ? [] : notes)}
    </>
  );
}

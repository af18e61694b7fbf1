import type { Round } from '@inarow/session';
import { namesIn } from '@inarow/session/coach';
import type { ReactNode } from 'react';
import type { Scene } from '../../boards/board.js';
import { viewOf } from '../../boards/views.js';
import type { Size } from '../../draw/canvas.js';
import { labelsSetting } from '../../preferences.js';
import { useApp } from '../../ui/app-context.js';
import { BoardPanel } from '../../ui/board-panel.js';
import { useTerminal } from '../../ui/terminal.js';
import { useBody } from '../../ui/page.js';
import type { MoveEntry } from '../../ui/use-move-entry.js';
import { boardRoom, NARROW, sideWidth } from './layout.js';

interface Props {
  readonly title: string;
  readonly round: Round;
  readonly notes?: Scene['notes'];
  /** In place of the user's choice. */
  readonly labels?: Scene['labels'];
  /** Given while the board takes moves. */
  readonly entry?: MoveEntry | undefined;
  readonly side: (size: Size) => ReactNode;
}

/** The body of a screen about a position: the board, and a column that is never left out. */
export function StudyBoard({ title, round, notes, entry, side, ...props }: Props): ReactNode {
  const { preferences } = useApp();
  const { theme } = useTerminal();
  const body = useBody();
  const { position, seats } = round;
  const view = viewOf(position.game);
  const cursor = entry?.cursor ?? null;
  const labels = props.labels ?? preferences[labelsSetting(position.game)];
  // The caption calls the seats what the coach's sentences do.
  const sides = namesIn(round).map((name, at) => ({ ...seats[at]!, name }));
  const scene = { position, sides, cursor, labels, notes, theme };
  const width = Math.max(NARROW, sideWidth(scene, body, false));
  return (
    <>
      <BoardPanel
        title={title}
        width={body.width - width}
        height={body.height}
        drawing={view.draw(scene, boardRoom(body, width))}
        focus={cursor ?? position.lastMove}
        caption={view.caption?.(scene)}
        onPoint={(move, pointer) => entry?.point(move, pointer)}
      />
      {side({ width, height: body.height })}
    </>
  );
}

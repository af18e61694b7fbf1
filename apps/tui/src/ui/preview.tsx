import type { Position } from '@inarow/engine';
import { gameGoal, gameTitle, unnamedPeople, type Contestant } from '@inarow/session';
import type { ReactNode } from 'react';
import { viewOf } from '../boards/views.js';
import { drawThumbnail } from '../boards/thumbnail.js';
import { fits, type Size } from '../draw/canvas.js';
import { BoardPanel } from './board-panel.js';
import { useTerminal } from './terminal.js';

interface Props extends Size {
  readonly position: Position;
  readonly sides?: readonly Contestant[] | undefined;
  readonly isOver?: boolean;
}

/** A board to look at beside a list or a form. */
export function Preview({ position, width, height, isOver = false, ...props }: Props): ReactNode {
  const { theme } = useTerminal();
  const { game } = position;
  const sides = props.sides ?? unnamedPeople(game);
  const scene = { position, sides, cursor: null, labels: 'coordinates', isOver, theme } as const;
  const room = { width: width - 2, height: height - 2 };
  const view = viewOf(game);
  const drawing =
    game.squares.length === 0 || fits(view.measure(scene, room), room)
      ? view.draw(scene, room)
      : drawThumbnail(scene, room);
  return (
    <BoardPanel
      title={gameTitle(game)}
      caption={() => gameGoal(game)}
      drawing={drawing}
      width={width}
      height={height}
    />
  );
}

import { newGame } from '@inarow/engine';
import { levelsText, SCALE_TEXT } from '@inarow/session';
import type { GameProgress } from '@inarow/session/progress';
import type { ReactNode } from 'react';
import type { Size } from '../../draw/canvas.js';
import { paint } from '../../draw/style.js';
import { cut, pad, wrap } from '../../draw/text.js';
import type { Theme } from '../../draw/theme.js';
import { Lines } from '../../ui/lines.js';
import { Panel } from '../../ui/panel.js';
import { Pointable } from '../../ui/pointable.js';
import { useTerminal } from '../../ui/terminal.js';
import { ratingGraph } from './rating-graph.js';
import { figuresOf, NEWCOMER_TEXT } from './words.js';

/** Something to do about a game, by its key or a click. */
export interface Action {
  readonly key: string;
  readonly label: string;
  readonly detail?: string;
  run(): void;
}

const [NAME_WIDTH, VALUE_WIDTH, KEY_WIDTH] = [15, 7, 7];
const [LOWEST_GRAPH, HIGHEST_GRAPH] = [4, 16];

/** The graph in as many rows as there are, or for a newcomer the way to get one. */
function courseLines(
  { rating, levels, evenGame }: GameProgress,
  room: Size,
  theme: Theme,
): string[] {
  if (!rating) {
    const lines = evenGame ? ['', ...wrap(NEWCOMER_TEXT, room.width)] : [];
    return lines.length <= room.height ? lines : [];
  }
  if (room.height < LOWEST_GRAPH) return [];
  const first = rating.points[0]!;
  const points = [{ ...first, rating: first.rating - first.change }, ...rating.points];
  const size = { width: room.width + 2, height: Math.min(room.height, HIGHEST_GRAPH) };
  const dated = points.map(({ rating, time }) => ({ rating, date: time }));
  return ratingGraph(dated, size, theme, levels);
}

interface Props extends Size {
  readonly progress: GameProgress;
  readonly actions: readonly Action[];
  readonly footnote: string;
}

/** How the user is getting on at one game. In a low window the scale's words go first, then the graph. */
export function GamePanel({ progress, actions, footnote, ...size }: Props): ReactNode {
  const { theme } = useTerminal();
  const [width, height] = [size.width - 4, size.height - 2];
  const muted = (text: string): string[] =>
    wrap(text, width).map((line) => paint(line, theme.muted));
  const figures = figuresOf(progress).map(([name, value, basis]) => {
    const rest = paint(cut(basis, width - NAME_WIDTH - VALUE_WIDTH), theme.muted);
    return (
      pad(name, NAME_WIDTH) +
      pad(paint(value, basis ? theme.strong : theme.muted), VALUE_WIDTH) +
      rest
    );
  });
  const choices = actions.map(({ key, label, detail = '' }) => {
    const text = cut(`${label}  ${detail}`.trimEnd(), width - KEY_WIDTH);
    const rest = paint(text.slice(label.length), theme.muted);
    return pad(paint(key, theme.key), KEY_WIDTH) + text.slice(0, label.length) + rest;
  });
  const free = height - figures.length - choices.length - 1;
  const levels = levelsText(newGame(progress.spec).game);
  const scales = levels
    ? [muted(`${levels}. ${SCALE_TEXT}`), muted(`${levels}, on a scale of bots.`)]
    : [];
  const scale =
    scales.find(({ length }) => free - length >= LOWEST_GRAPH) ??
    scales.findLast(({ length }) => free >= length) ??
    [];
  const course = courseLines(progress, { width, height: free - scale.length }, theme);
  const gap = Array<string>(Math.max(0, free - course.length - scale.length)).fill('');
  const above = [...figures, ...course, ...gap.slice(0, 1), ...scale, ...(free < 0 ? [] : [''])];
  const head = above.slice(0, Math.max(0, height - choices.length));
  return (
    <Panel title={progress.summary} footnote={footnote} {...size}>
      <Lines>{head.map((line) => ` ${line}`)}</Lines>
      <Pointable onPoint={({ y, click }) => click && actions[y]?.run()}>
        <Lines>{choices.map((line) => ` ${line}`)}</Lines>
      </Pointable>
    </Panel>
  );
}

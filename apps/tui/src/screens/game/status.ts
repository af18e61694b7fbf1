import {
  DEAD_DRAW_TEXT,
  endingText,
  matchEndText,
  moveText,
  statusText,
  taskText,
  winnerOf,
  type SessionState,
} from '@inarow/session';
import { useEffect, useState } from 'react';
import { paint, type Style } from '../../draw/style.js';
import { cut, spread, widthOf } from '../../draw/text.js';
import type { Theme } from '../../draw/theme.js';

const SPINNERS = { unicode: '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏', ascii: '|/-\\' };
const SPIN_MS = 150;

/** A character that turns for as long as `spinning` holds. */
export function useSpinner(spinning: boolean, { ascii }: Theme): string {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = spinning ? setInterval(() => setTurns((n) => n + 1), SPIN_MS) : undefined;
    return () => clearInterval(timer);
  }, [spinning]);
  const frames = ascii ? SPINNERS.ascii : SPINNERS.unicode;
  return frames[turns % frames.length]!;
}

function banner({ match, round }: SessionState, width: number, theme: Theme): string {
  const winner = winnerOf(round);
  const verdict = ` ${cut(matchEndText(match) || statusText(round), width - 4)} `;
  const lit = paint(verdict, winner ? theme.lit(winner.colour) : { inverse: true, bold: true });
  const room = width - widthOf(verdict) - 3;
  return ` ${lit} ${cut(endingText(round), room)}`;
}

/** A painted status, with as much of some news at its far end as there is room for. */
export function statusWith(left: string, news: string, width: number, style: Style): string {
  const spare = width - widthOf(left) - 3;
  return spare < 12 ? left : spread(left, paint(`${cut(news, spare)} `, style), width);
}

interface Prompt {
  /** Painted. */
  readonly entry: string;
  readonly spinner: string;
}

/** Whose turn it is with what is being typed, and the last move; or how the round ended. */
export function statusLine(
  state: SessionState,
  prompt: Prompt,
  width: number,
  theme: Theme,
): string {
  const { round, toMove, acceptsMove, thinking, deadDraw } = state;
  if (!toMove) return banner(state, width, theme);
  const { entry, spinner } = prompt;
  let doing = acceptsMove ? ` ${taskText(round.position)}` : ' is paused';
  if (thinking) doing = ` is thinking ${spinner}`;
  const room = width - 2 - widthOf(entry);
  const who = cut(`${toMove.marker} ${toMove.name}`, Math.max(8, room - doing.length));
  const left = ` ${paint(who, theme.player(toMove.colour))}${cut(doing, room - widthOf(who))}${entry}`;

  const news = deadDraw ? DEAD_DRAW_TEXT : moveText(round);
  return statusWith(left, news, width, deadDraw ? theme.key : theme.muted);
}

import {
  DEAD_DRAW_TEXT,
  endingText,
  matchEndText,
  moveText,
  statusText,
  phaseText,
  playerToMove,
  taskText,
  winnerOf,
  type Round,
  type MatchState,
} from '@inarow/session';
import { useEffect, useState } from 'react';
import type { Notation } from '../../boards/notation.js';
import { fitSentence } from '../../draw/names.js';
import { paint, type Style } from '../../draw/style.js';
import { cut, spread, widthOf } from '../../draw/text.js';
import type { Theme } from '../../draw/theme.js';

const SPINNERS = { unicode: '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏', ascii: '|/-\\' };
const SPIN_MS = 150;
/** The columns that a player's marker and name keep when the status line is short of room. */
const LEAST_NAME = 6;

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

/** How a round ended. The reason for a forfeit quotes an outside program, so it stays as it is. */
export const endingIn = (round: Round, { say }: Notation): string =>
  round.position.outcome ? say(endingText(round)) : endingText(round);

/** What a player has to do, to follow a name. Where room is short, only the board is named. */
function taskIn({ position }: Round, room: number): string {
  const task = ` ${taskText(position)}`;
  return task.length <= room ? task : task.replace(/^ to move in (the )?/, ': ');
}

/** Whose turn it is or who has won, within a width. The name gives way to the rest. */
export function statusIn(round: Round, width: number): string {
  const mover = playerToMove(round);
  if (!mover) return fitSentence(statusText(round), round.seats, width);
  const task = taskIn(round, width - Math.min(LEAST_NAME, widthOf(mover.name)));
  return cut(cut(mover.name, Math.max(2, width - task.length)) + task, width);
}

function banner(state: MatchState, notation: Notation, width: number, theme: Theme): string {
  const { match, round, phase, online } = state;
  const winner = winnerOf(round);
  const ending =
    online && (online.isUrgent || phase === 'aborted') ? online.text : endingIn(round, notation);
  const whole = matchEndText(match) || phaseText(state);
  // The verdict leaves the ending up to half of the line, but never at the cost of its own words.
  const shared = fitSentence(whole, round.seats, width - 5 - Math.min(widthOf(ending), width >> 1));
  const verdict = ` ${shared.endsWith('…') ? fitSentence(whole, round.seats, width - 4) : shared} `;
  const lit = paint(verdict, winner ? theme.lit(winner.colour) : { inverse: true, bold: true });
  return ` ${lit} ${fitSentence(ending, round.seats, width - widthOf(verdict) - 3)}`;
}

const newsRoom = (left: string, width: number): number => width - widthOf(left) - 3;

/** A painted status, with as much of some news at its far end as there is room for. */
export function statusWith(left: string, news: string, width: number, style: Style): string {
  const spare = newsRoom(left, width);
  return spare < 12 ? left : spread(left, paint(`${cut(news, spare)} `, style), width);
}

interface Prompt {
  /** Painted. */
  readonly entry: string;
  readonly spinner: string;
  readonly notation: Notation;
}

/** Whose turn it is with what is being typed, and the last move; or how the round ended. */
export function statusLine(state: MatchState, prompt: Prompt, width: number, theme: Theme): string {
  const { round, toMove, acceptsMove, thinking, deadDraw, online } = state;
  const { entry, spinner, notation } = prompt;
  if (!toMove) return banner(state, notation, width, theme);
  const room = width - 2 - widthOf(entry);
  let doing = acceptsMove || online ? taskIn(round, room - LEAST_NAME) : ' is paused';
  if (thinking) doing = ` is thinking ${spinner}`;
  // A long name takes at most a quarter of the line, which leaves room for the last move.
  const nameRoom = Math.min(room - doing.length, Math.max(20, width >> 2));
  const who = cut(`${toMove.marker} ${toMove.name}`, Math.max(LEAST_NAME, nameRoom));
  const left = ` ${paint(who, theme.player(toMove.colour))}${cut(doing, room - widthOf(who))}${entry}`;

  if (online?.isUrgent) {
    const text = fitSentence(online.text, round.seats, newsRoom(left, width));
    return statusWith(left, text, width, theme.key);
  }
  const lastMove = fitSentence(notation.say(moveText(round)), round.seats, newsRoom(left, width));
  const news = deadDraw ? DEAD_DRAW_TEXT : lastMove;
  return statusWith(left, news, width, deadDraw ? theme.key : theme.muted);
}

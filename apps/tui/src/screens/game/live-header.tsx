import { runningSeat, timesLeft, untilClockChanges, type MatchState } from '@inarow/session';
import { useEffect, useReducer, type ReactNode } from 'react';
import { useApp } from '../../ui/app-context.js';
import { Lines } from '../../ui/lines.js';
import { useTerminal } from '../../ui/terminal.js';
import { header } from './header.js';

interface Props {
  readonly state: MatchState;
  /** For a screen that has no other room for the score. */
  readonly showsScore: boolean;
}

/** The header of a game in play. It alone is drawn again when a clock shows something else. */
export function LiveHeader({ state, showsScore }: Props): ReactNode {
  const { store } = useApp();
  const { size, theme } = useTerminal();
  const { match, round, score, online, toMove } = state;
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const times = timesLeft(round, store.environment.now());
  const running = toMove && runningSeat(round);
  const left = running ? times![running - 1]! : 0;
  useEffect(() => {
    const timer = left > 0 ? setTimeout(redraw, untilClockChanges(left)) : undefined;
    return () => clearTimeout(timer);
  });
  const wins = showsScore ? score.wins : undefined;
  // Who is away is not known while the user is cut off.
  const presence = online?.connection === 'connected' ? online.presence : undefined;
  const details = { wins, times, running, presence, badges: online?.badges };
  return <Lines>{header(match, round, size.width, theme, details)}</Lines>;
}

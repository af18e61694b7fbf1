import { ProgressBoard, type ProgressState } from '@inarow/session/progress';
import { setImmediate } from 'node:timers/promises';
import { useContext, useEffect, useState } from 'react';
import { REFRESH_MS } from '../../play/launch.js';
import { changeTimeOf } from '../../play/storage.js';
import { useApp } from '../../ui/app-context.js';
import { ActiveContext } from '../../ui/terminal.js';

/** A disk's clock is coarse, so a change this soon after another may be given the same time. */
const TICK_MS = 50;

/** Differs after each change to the games or the puzzle ratings. */
function gamesStamp(): string {
  const times = ['matches', 'settings.json'].map(changeTimeOf);
  const isFresh = times.some((time = 0) => Math.abs(Date.now() - time) < TICK_MS);
  return [...times, isFresh && Date.now()].join();
}

const practiceStamp = (): number | undefined => changeTimeOf('practice');

/** Has the board read everything again when another window changes it. Returns the way to stop. */
function followOtherWindows(board: ProgressBoard, since: string): () => void {
  let [games, practice] = [since, practiceStamp()];
  // The board's own reviews add to the practice too, and must not set off more of them.
  const unsubscribe = board.subscribe(() => (practice = practiceStamp()));
  const timer = setInterval(() => {
    const [before, isPractised] = [games, !board.state.isWorking && practice !== practiceStamp()];
    games = gamesStamp();
    if (games !== before || isPractised) board.refresh();
  }, REFRESH_MS);
  return () => (clearInterval(timer), unsubscribe());
}

/** The user's progress. Its reviews stop while the page is covered, so that a puzzle need not wait. */
export function useProgress(): ProgressState | undefined {
  const { store, thinker } = useApp();
  const active = useContext(ActiveContext);
  const [state, setState] = useState<ProgressState>();
  useEffect(() => {
    if (!active) return;
    const since = gamesStamp();
    const board = new ProgressBoard({ store, thinker, pause: () => setImmediate() });
    // What was last shown stays until the games have been read again.
    board.subscribe((next) =>
      setState((last) => (!next.games && next.isWorking && last ? last : next)),
    );
    const stop = followOtherWindows(board, since);
    return () => (stop(), board.close());
  }, [store, thinker, active]);
  return state;
}

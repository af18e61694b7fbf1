import {
  capitalised,
  SPEEDS,
  type Match,
  type Session,
  type SessionState,
  type Speed,
} from '@inarow/session';
import { reviewAddress } from '../route.js';
import type { IconName } from '../ui/icons.js';

/** A button of a toolbar. */
export interface Command {
  readonly label: string;
  /** The part of the label that is shown where room is short. */
  readonly short?: string | undefined;
  readonly icon: IconName;
  readonly run: () => void;
  readonly enabled?: boolean;
  /** For a switch: whether it is on. */
  readonly pressed?: boolean;
  /** The thing to do next. It stands out, and takes the room that is left. */
  readonly primary?: boolean;
}

const nextSpeed = (speed: Speed): Speed => SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]!;

/** Opens the review of a match's last round, or of another, counted from 1. */
export const reviewCommand = (match: Match, round?: number): Command => ({
  label: 'Review',
  icon: 'review',
  run: () => (location.hash = reviewAddress(match, round)),
});

/** The commands that suit a session as it stands. */
export function commandsFor(
  session: Session,
  state: SessionState,
  setSpeed: (speed: Speed) => void,
): Command[] {
  const { phase, match, paused, speed, watching } = state;
  const undo: Command = {
    label: 'Undo',
    icon: 'undo',
    enabled: state.canUndo,
    run: () => session.undo(),
  };
  const goesOn = phase === 'round-over' && match.wins !== null;

  if (state.failure) {
    return [
      undo,
      { label: 'Try again', icon: 'restart', primary: true, run: () => session.resume() },
    ];
  }
  if (phase !== 'playing' && !(watching && goesOn)) {
    const label = goesOn ? 'Next round' : 'Play again';
    return [
      undo,
      reviewCommand(match),
      { label, icon: 'play', primary: true, run: () => session.playAgain() },
    ];
  }
  if (watching) {
    return [
      undo,
      paused
        ? { label: 'Resume', icon: 'play', run: () => session.resume() }
        : { label: 'Pause', icon: 'pause', run: () => session.pause() },
      { label: 'Step', icon: 'step', run: () => session.step() || session.playAgain() },
      {
        label: `${capitalised(speed)} speed`,
        icon: 'speed',
        run: () => setSpeed(nextSpeed(speed)),
      },
    ];
  }
  return [
    undo,
    { label: 'Redo', icon: 'redo', enabled: state.canRedo, run: () => session.redo() },
    { label: 'Restart', icon: 'restart', enabled: state.canRestart, run: () => session.restart() },
    state.deadDraw
      ? { label: 'Agree draw', icon: 'draw', run: () => session.agreeDraw() }
      : { label: 'Resign', icon: 'resign', enabled: !!state.resigner, run: () => session.resign() },
  ];
}

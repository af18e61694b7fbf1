import type { Game } from '@inarow/engine';
import { clamp, SPEEDS, type Session, type SessionState } from '@inarow/session';
import type { Coach, CoachState } from '@inarow/session/coach';
import { allowsNumbers } from '../../boards/notation.js';
import { labelsSetting } from '../../preferences.js';
import type { App } from '../../ui/app-context.js';
import { repeating, shortcut, type Binding, type Bindings } from '../../ui/page.js';
import type { MoveEntry } from '../../ui/use-move-entry.js';
import { reviewKey } from '../coach/review.js';

interface Controls {
  readonly app: App;
  readonly session: Session;
  readonly state: SessionState;
  readonly coach: Coach;
  readonly advice: CoachState;
  readonly entry: MoveEntry;
  readonly debug: boolean;
  readonly openMenu: () => void;
  readonly openHelp: () => void;
  readonly openAnalysis: () => void;
  readonly showMatchEnd: () => void;
}

export function labelsKey({ preferences, prefer }: App, game: Game): Binding {
  const setting = labelsSetting(game);
  const other = preferences[setting] === 'numbers' ? 'coordinates' : 'numbers';
  return {
    keys: ['tab'],
    hint: ['tab', 'labels'],
    minor: true,
    run: () => prefer({ [setting]: other }),
  };
}

function watchKeys({ app, session, state: { paused, speed, phase } }: Controls): Bindings {
  const changeSpeed = (name: string): void => {
    const at = SPEEDS.indexOf(speed) + (name === '-' ? -1 : 1);
    const chosen = SPEEDS[clamp(at, 0, SPEEDS.length - 1)]!;
    session.setSpeed(chosen);
    app.prefer({ speed: chosen });
  };
  return [
    repeating(
      paused
        ? shortcut(' ', 'play', () => session.resume())
        : shortcut(' ', 'pause', () => session.pause()),
    ),
    phase === 'playing' &&
      repeating({ ...shortcut('.', 'step', () => session.step()), keys: ['.', 'right'] }),
    repeating({ keys: ['+', '-'], hint: ['+-', `speed: ${speed}`], run: changeSpeed }),
  ];
}

function endKeys({ session, state: { phase, match }, showMatchEnd }: Controls): Bindings {
  const isOver = phase === 'match-over';
  const action = match.wins === null ? 'play again' : 'next round';
  return [
    {
      keys: ['enter'],
      hint: ['enter', isOver ? 'final score' : action],
      run: () => (isOver ? showMatchEnd() : session.playAgain()),
    },
  ];
}

function coachKeys({ app, state, coach, advice, openAnalysis }: Controls): Bindings {
  const { phase, watching, round } = state;
  const analyse = shortcut('v', 'analyse', openAnalysis);
  if (phase !== 'playing') return [reviewKey(app, round), { ...analyse, minor: true }];
  if (watching) return [analyse];
  const hint = shortcut('x', advice.hint?.step === 'idea' ? 'show move' : 'hint', () =>
    coach.hint(),
  );
  return [advice.canHint ? repeating(hint) : { keys: ['x'] }, analyse];
}

/**
 * The keys of the game screen. Moves take the digits, the letters a to t, and w; so shortcuts take
 * other keys, and only while nothing is typed.
 */
export function gameKeys(controls: Controls): Bindings {
  const { app, session, state, entry, advice, debug, openMenu, openHelp } = controls;
  const { phase, watching, paused, deadDraw, canUndo, canRedo } = state;
  const playing = phase === 'playing';
  const takesMoves = playing && !watching;
  const labels = allowsNumbers(state.round) ? labelsKey(app, state.position.game) : null;
  if (takesMoves && entry.isTyping) return [...entry.keys, labels];
  const [threats, switchThreats] = advice.showsThreats
    ? (['off', 'hide threats'] as const)
    : (['on', 'threats'] as const);
  return [
    ...(playing ? [] : endKeys(controls)),
    ...(takesMoves ? entry.keys : []),
    takesMoves && paused && shortcut(' ', 'try again', () => session.resume()),
    ...(watching && phase !== 'match-over' ? watchKeys(controls) : []),
    deadDraw && shortcut('=', 'call it a draw', () => session.agreeDraw()),
    canUndo ? repeating(shortcut('u', 'undo', () => session.undo(), watching)) : { keys: ['u'] },
    canRedo ? repeating(shortcut('y', 'redo', () => session.redo(), watching)) : { keys: ['y'] },
    ...coachKeys(controls),
    debug && { keys: [], hint: ['pgup/pgdn', 'tree'] },
    labels,
    takesMoves && repeating(shortcut('z', switchThreats, () => app.prefer({ threats }), true)),
    { keys: ['escape'], hint: ['esc', 'menu'], run: openMenu },
    shortcut('?', 'help', openHelp),
    !takesMoves && shortcut('q', 'quit', app.quit, true),
  ];
}

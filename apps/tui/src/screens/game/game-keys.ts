import type { Game } from '@inarow/engine';
import { SPEEDS, type Session, type SessionState } from '@inarow/session';
import { DIRECTIONS } from '../../boards/cursor.js';
import { viewOf } from '../../boards/views.js';
import { clamp } from '../../draw/text.js';
import { labelsSetting } from '../../preferences.js';
import type { App } from '../../ui/app-context.js';
import type { Binding, Bindings } from '../../ui/page.js';
import type { MoveEntry } from './use-move-entry.js';

export interface Controls {
  readonly app: App;
  readonly session: Session;
  readonly state: SessionState;
  readonly entry: MoveEntry;
  readonly debug: boolean;
  readonly openMenu: () => void;
  readonly openHelp: () => void;
  readonly showMatchEnd: () => void;
}

export function labelsKey({ preferences, prefer }: App, game: Game): Binding {
  const setting = labelsSetting(game);
  const other = preferences[setting] === 'numbers' ? 'coordinates' : 'numbers';
  return {
    keys: ['tab'],
    hint: ['tab', other],
    minor: true,
    run: () => prefer({ [setting]: other }),
  };
}

const key = (name: string, action: string, run: () => unknown, minor = false): Binding => ({
  keys: [name],
  hint: [name === ' ' ? 'space' : name, action],
  minor,
  run: () => void run(),
});

function watchKeys({ app, session, state: { paused, speed, phase } }: Controls): Bindings {
  const changeSpeed = (name: string): void => {
    const at = SPEEDS.indexOf(speed) + (name === '-' ? -1 : 1);
    const chosen = SPEEDS[clamp(at, 0, SPEEDS.length - 1)]!;
    session.setSpeed(chosen);
    app.prefer({ speed: chosen });
  };
  return [
    paused ? key(' ', 'play', () => session.resume()) : key(' ', 'pause', () => session.pause()),
    phase === 'playing' && { ...key('.', 'step', () => session.step()), keys: ['.', 'right'] },
    { keys: ['+', '-'], hint: ['+-', `speed: ${speed}`], run: changeSpeed },
  ];
}

function moveKeys({ session, state, entry }: Controls): Bindings {
  const { position, acceptsMove, paused } = state;
  const call = viewOf(position.game).call?.(position.game);
  return [
    { keys: [], hint: ['←↑↓→', 'move'], minor: true },
    { keys: Object.keys(DIRECTIONS), run: entry.move },
    {
      keys: ['enter'],
      ...(acceptsMove && { hint: ['enter', 'play'] }),
      run: (_, event) => entry.submit(event),
    },
    call && key('!', call.label, () => entry.send(call.move)),
    paused && key(' ', 'try again', () => session.resume()),
  ];
}

function endKeys({ session, state: { phase, match }, showMatchEnd }: Controls): Bindings {
  const isOver = phase === 'match-over';
  const action = match.wins === null ? 'play again' : 'next round';
  return [
    {
      keys: ['enter'],
      hint: ['enter', isOver ? 'final score' : action],
      // The Enter that made the last move, if it is held, must not sweep the result away.
      run: (_, { repeat }) => repeat || (isOver ? showMatchEnd() : session.playAgain()),
    },
  ];
}

/** Words that leave the game screen. The others are in `WORDS`. */
function submitTyped({ app, entry, openHelp }: Controls): void {
  const word = entry.typed.trim().toLowerCase();
  if (['q', 'quit', 'exit'].includes(word)) return app.quit();
  // The u of "undo" has already done its work.
  if (word !== 'ndo' && word !== 'help') return entry.send(word);
  entry.clear();
  if (word === 'help') openHelp();
}

/**
 * The keys of the game screen. Moves take the digits, the letters a to t, and w; so shortcuts take
 * other keys, and only while nothing is typed.
 */
export function gameKeys(controls: Controls): Bindings {
  const { app, session, state, entry, debug, openMenu, openHelp } = controls;
  const { phase, watching, deadDraw, canUndo, canRedo } = state;
  const playing = phase === 'playing';
  if (playing && entry.typed !== '') {
    return [
      { keys: ['enter'], hint: ['enter', 'play'], run: () => submitTyped(controls) },
      { keys: ['escape'], hint: ['esc', 'clear'], run: entry.clear },
      { keys: Object.keys(DIRECTIONS), run: entry.move },
      labelsKey(app, state.position.game),
    ];
  }
  return [
    ...(playing ? [] : endKeys(controls)),
    ...(playing && !watching ? moveKeys(controls) : []),
    ...(watching && phase !== 'match-over' ? watchKeys(controls) : []),
    deadDraw && key('=', 'call it a draw', () => session.agreeDraw()),
    canUndo ? key('u', 'undo', () => session.undo(), watching) : { keys: ['u'] },
    canRedo ? key('y', 'redo', () => session.redo(), watching) : { keys: ['y'] },
    debug && { keys: [], hint: ['pgup/pgdn', 'tree'] },
    labelsKey(app, state.position.game),
    { keys: ['escape'], hint: ['esc', 'menu'], run: openMenu },
    key('?', 'help', openHelp),
    (watching || !playing) && key('q', 'quit', app.quit, true),
  ];
}

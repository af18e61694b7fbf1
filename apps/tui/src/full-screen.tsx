import {
  hasBegun,
  isUnfinished,
  Library,
  Session,
  type Match,
  type Thinker,
} from '@inarow/session';
import { Coach, type Trainer } from '@inarow/session/coach';
import { render } from 'ink';
import { constants } from 'node:os';
import { AppStore } from './app-store.js';
import { App } from './app.js';
import type { LookFlags } from './cli/look-flags.js';
import { toAscii } from './draw/ascii.js';
import type { Launch } from './play/launch.js';
import { folderStorage, homeFolder } from './play/storage.js';
import { threadThinker } from './play/thinker.js';
import { Warnings } from './play/warnings.js';
import { SAVED_TEXT } from './play/words.js';
import type { Preferences } from './preferences.js';
import { Training } from './screens/coach/training.js';
import { Game } from './screens/game/game.js';
import { frameSink } from './terminal/frames.js';
import { listen, type InputEvent } from './terminal/input.js';
import { Screen } from './terminal/screen.js';
import type { InputHandler } from './ui/terminal.js';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

const overridesOf = ({ theme, colourBlind, ascii }: LookFlags): Partial<Preferences> => ({
  ...(theme && { theme }),
  ...(colourBlind && { palette: 'colour-blind' }),
  ...(ascii && { symbols: 'ascii' }),
});

/** Where the app opens, if not at Home. */
interface Opening {
  readonly launch?: Launch;
  readonly train?: (thinker: Thinker, library: Library) => Trainer;
}

/** Runs the app on the whole screen until the user quits. */
export async function runFullScreen(
  flags: LookFlags,
  { launch, train }: Opening = {},
): Promise<void> {
  const warnings = launch?.warnings ?? new Warnings();
  const library = launch?.library ?? new Library(folderStorage(homeFolder()), warnings.add);
  const screen = new Screen();
  const store = new AppStore(library, await library.settings(), overridesOf(flags), screen.size);
  const thinker = threadThinker();
  const handlers = new Set<InputHandler>();
  warnings.listen((warning) => store.update({ warning }));

  function play(
    match: Match,
    options: Launch['options'] = { debug: launch?.options.debug },
  ): Session {
    const { speed } = store.getState().preferences;
    const session = new Session(match, { ...options, thinker, library, speed });
    const coach = new Coach(session, { thinker });
    store.enter(session, <Game session={session} coach={coach} debug={options.debug ?? false} />);
    return session;
  }
  const first = launch && play(launch.match, launch.options);
  first?.subscribe((state) => launch?.file?.save(state.match));
  if (train) store.open(<Training trainer={train(thinker, library)} />);

  // A signal's usual ending would skip the exit handlers, one of which restores the terminal.
  for (const signal of ENDING_SIGNALS) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  screen.open();

  function quit(): void {
    stopListening();
    screen.close();
    ink.unmount();
  }
  const app = <App store={store} thinker={thinker} handlers={handlers} play={play} quit={quit} />;
  const stdout = frameSink(
    () => screen.size,
    (frame) => screen.paint((store.getState().theme.ascii ? toAscii(frame) : frame).split('\n')),
  );
  const ink = render(app, { stdout, debug: true, patchConsole: false, exitOnCtrlC: false });

  function onInput(event: InputEvent): void {
    const key = event.type === 'key' ? event.name : null;
    if (key === 'ctrl-c') return quit();
    if (key === 'ctrl-z') return screen.suspend();
    if (key === 'ctrl-l') return screen.redraw();
    if (event.type === 'background') return store.setBackground(event.light);
    if (event.type !== 'hover' && store.getState().warning) store.update({ warning: null });
    for (const handler of [...handlers]) handler(event);
    // This flushes React, so that the next key of a burst meets the screen that this one led to.
    if (screen.isOpen) ink.rerender(app);
  }
  const stopListening = listen((event) => screen.isOpen && onInput(event));
  process.stdout.on('resize', () => {
    screen.forget();
    store.update({ size: screen.size });
  });
  if (store.getState().preferences.theme === 'auto') screen.askBackground();

  try {
    await ink.waitUntilExit();
  } finally {
    quit();
    await store.session?.close();
    await library.settled();
    thinker.close();
  }
  const match = store.session?.state.match;
  if (match && isUnfinished(match) && match.rounds.some(hasBegun) && !warnings.any) {
    console.log(SAVED_TEXT);
  }
  warnings.print();
}

import {
  isPlayed,
  Queue,
  withProgramsOf,
  type Match,
  type MatchHost,
  type MatchStore,
  type Thinker,
} from '@inarow/session';
import { Coach, type Trainer } from '@inarow/session/coach';
import { render } from 'ink';
import { constants } from 'node:os';
import { AppStore } from './app-store.js';
import { App } from './app.js';
import type { LookFlags } from './cli/look-flags.js';
import { toAscii } from './draw/ascii.js';
import { openMatch, REFRESH_MS, savedText, type Launch } from './play/launch.js';
import { openStore } from './play/storage.js';
import { threadThinker } from './play/thinker.js';
import { Warnings } from './play/warnings.js';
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
  readonly train?: (thinker: Thinker, store: MatchStore) => Trainer;
}

/** Runs the app on the whole screen until the user quits. */
export async function runFullScreen(
  flags: LookFlags,
  { launch, train }: Opening = {},
): Promise<void> {
  const warnings = launch?.warnings ?? new Warnings();
  const store = launch?.store ?? openStore(warnings.add);
  const screen = new Screen();
  const appStore = new AppStore(
    store,
    await store.settings.read(),
    overridesOf(flags),
    screen.size,
  );
  const thinker = threadThinker();
  const handlers = new Set<InputHandler>();
  warnings.listen(appStore.tell);

  /** The last host of the match that the command line set up. Its flags stay with that match. */
  let launched: MatchHost | undefined;
  async function enter(match: Match, options: Launch['options']): Promise<MatchHost> {
    const { speed } = appStore.getState().preferences;
    const host = await openMatch(match, { ...options, thinker, store, speed });
    const coach = new Coach(host, { thinker });
    appStore.enter(host, <Game host={host} coach={coach} debug={options.debug ?? false} />);
    host.subscribe((state, change) => {
      if (change === 'speed') appStore.prefer({ speed: state.speed });
      if (state.notice) appStore.tell(state.notice);
    });
    return host;
  }
  async function takeUp(chosen: Match): Promise<void> {
    // Another copy of the program may have played on since the menu read the match.
    const match = (await store.load(chosen.id)) ?? chosen;
    const left = launched?.state.match;
    if (launch && left?.id === match.id) {
      launched = await enter(withProgramsOf(match, left), { ...launch.options, isVisit: false });
    } else await enter(match, { debug: launch?.options.debug });
  }
  let entering: Promise<void> | undefined;
  const play = (match: Match): void => void (entering = takeUp(match));
  if (launch) launched = await enter(launch.match, launch.options);
  if (train) appStore.open(<Training trainer={train(thinker, store)} />);
  setInterval(() => void appStore.host?.refresh(), REFRESH_MS).unref();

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
  const app = (
    <App appStore={appStore} thinker={thinker} handlers={handlers} play={play} quit={quit} />
  );
  const stdout = frameSink(
    () => screen.size,
    (frame) => screen.paint((appStore.getState().theme.ascii ? toAscii(frame) : frame).split('\n')),
  );
  const ink = render(app, { stdout, debug: true, patchConsole: false, exitOnCtrlC: false });

  async function onInput(event: InputEvent): Promise<void> {
    if (!screen.isOpen) return;
    const key = event.type === 'key' ? event.name : null;
    if (key === 'ctrl-c') return quit();
    if (key === 'ctrl-z') return screen.suspend();
    if (key === 'ctrl-l') return screen.redraw();
    if (event.type === 'background') return appStore.setBackground(event.light);
    if (event.type !== 'hover' && appStore.getState().warning) appStore.update({ warning: null });
    for (const handler of [...handlers]) handler(event);
    // The next key of a burst must meet the screen that this one led to, once that is stored.
    await entering;
    await appStore.host?.settled();
    if (screen.isOpen) ink.rerender(app);
  }
  const inputs = new Queue();
  const stopListening = listen((event) => void inputs.run(() => onInput(event)));
  process.stdout.on('resize', () => {
    screen.forget();
    appStore.update({ size: screen.size });
  });
  if (appStore.getState().preferences.theme === 'auto') screen.askBackground();

  try {
    await ink.waitUntilExit();
  } finally {
    quit();
    await appStore.host?.close();
    await store.settled();
    thinker.close();
  }
  const state = appStore.host?.state;
  const farewell = state && isPlayed(state.match) ? await savedText(state, store) : null;
  if (farewell) console.log(farewell);
  warnings.print();
}

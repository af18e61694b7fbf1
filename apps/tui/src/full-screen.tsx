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
import type { Arrival } from './club/visitor.js';
import { toAscii } from './draw/ascii.js';
import { OnlinePlay } from './online/online-play.js';
import type { Visit } from './online/visit.js';
import { say } from './plain/say.js';
import { openMatch, REFRESH_MS, savedText, type Launch } from './play/launch.js';
import { openStore } from './play/storage.js';
import { threadThinker } from './play/thinker.js';
import { Warnings } from './play/warnings.js';
import type { Preferences } from './preferences.js';
import { Training } from './screens/coach/training.js';
import { Game } from './screens/game/game.js';
import { NameForm } from './screens/online/join.js';
import { Progress } from './screens/progress/progress.js';
import { openStudy } from './screens/study/open-study.js';
import { Studies } from './screens/study/studies.js';
import { frameSink } from './terminal/frames.js';
import { listen, type InputEvent } from './terminal/input.js';
import { Screen } from './terminal/screen.js';
import type { App as Powers } from './ui/app-context.js';
import { Question } from './ui/offers.js';
import type { InputHandler } from './ui/terminal.js';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

const STOPPING = {
  label: 'Quit',
  question:
    'This program is the server of an online game that is not over. If you quit, the others are cut off. The game is kept, and goes on when you open it again. Quit?',
};

const overridesOf = ({ theme, colourBlind, ascii }: LookFlags): Partial<Preferences> => ({
  ...(theme && { theme }),
  ...(colourBlind && { palette: 'colour-blind' }),
  ...(ascii && { symbols: 'ascii' }),
});

/** Where the app opens, if not at Home. */
interface Opening {
  readonly launch?: Launch;
  readonly visit?: Visit;
  readonly arrival?: Arrival;
  readonly train?: (thinker: Thinker, store: MatchStore) => Trainer;
  readonly showsProgress?: boolean;
  /** The list of studies, and perhaps one of them over it. */
  readonly studies?: { readonly open?: Parameters<Powers['study']> };
}

/** Runs the app on the whole screen until the user quits. */
export async function runFullScreen(
  flags: LookFlags,
  { launch, visit, arrival, train, showsProgress, studies }: Opening = {},
): Promise<void> {
  const parts = visit ?? arrival;
  const warnings = (launch ?? parts)?.warnings ?? new Warnings();
  const store = (launch ?? parts)?.store ?? openStore(warnings.add);
  const screen = new Screen();
  const appStore = new AppStore(
    store,
    await store.settings.read(),
    overridesOf(flags),
    screen.size,
  );
  const thinker = parts?.thinker ?? threadThinker(launch?.threads);
  const online = new OnlinePlay(appStore, screen, thinker, parts?.lobby);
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
  const study: Powers['study'] = (source, opening = {}) =>
    appStore.waitFor(openStudy(appStore, thinker, source, opening));
  if (studies) appStore.open(<Studies />);
  if (studies?.open) study(...studies.open);
  await appStore.work;
  if (launch) launched = await enter(launch.match, launch.options);
  if (train) appStore.open(<Training trainer={train(thinker, store)} />);
  if (showsProgress) appStore.open(<Progress />);
  if (visit) online.enter(visit.host);
  if (visit?.needsName) appStore.open(<NameForm host={visit.host} code={visit.code} />);
  if (arrival) {
    const visitor = await online.visitor(arrival.club.server, arrival.club);
    if (visitor.ok) visitor.value.arrive(arrival.who, arrival.aim);
  }
  /** An online match keeps itself up to date, and what is sent to it may wait long for a server. */
  const localHost = (): MatchHost | undefined =>
    appStore.host?.state.online ? undefined : appStore.host;
  setInterval(() => void localHost()?.refresh(), REFRESH_MS).unref();

  // A signal's usual ending would skip the exit handlers, one of which restores the terminal.
  for (const signal of ENDING_SIGNALS) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  screen.open();

  let lastWords: string[] | undefined;
  function quit(): void {
    lastWords ??= appStore.lastWords;
    stopListening();
    screen.close();
    ink.unmount();
  }
  async function quitOrAsk(): Promise<void> {
    if (await online.isNeeded()) appStore.open(<Question offer={STOPPING} run={quit} />);
    else quit();
  }
  const powers = { thinker, online, play, study, quit: () => void (entering = quitOrAsk()) };
  const app = <App appStore={appStore} handlers={handlers} {...powers} />;
  const stdout = frameSink(
    () => screen.size,
    (frame) => screen.paint((appStore.getState().theme.ascii ? toAscii(frame) : frame).split('\n')),
  );
  const ink = render(app, { stdout, debug: true, patchConsole: false, exitOnCtrlC: false });

  /** A clock at this screen stops meanwhile, and an online match catches up afterwards. */
  async function suspend(): Promise<void> {
    const isShown = appStore.getState().screens.length === 1;
    await appStore.host?.send({ type: 'away' });
    screen.suspend();
    if (isShown) await appStore.host?.send({ type: 'back' });
  }

  async function onInput(event: InputEvent): Promise<void> {
    if (!screen.isOpen) return;
    const key = event.type === 'key' ? event.name : null;
    if (key === 'ctrl-c') return quit();
    if (key === 'ctrl-z') return suspend();
    if (key === 'ctrl-l') return screen.redraw();
    if (event.type === 'background') return appStore.setBackground(event.light);
    if (event.type !== 'hover' && appStore.getState().warning) appStore.update({ warning: null });
    for (const handler of [...handlers]) handler(event);
    // The next key of a burst must meet the screen that this one led to, once that is stored.
    await entering;
    await appStore.work;
    await localHost()?.settled();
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
    await appStore.settled();
    thinker.close();
    say(...(await online.farewell()));
    await online.close();
  }
  const state = appStore.host?.state;
  const farewell =
    state && !state.online && isPlayed(state.match) ? await savedText(state, store) : null;
  if (farewell) console.log(farewell);
  say(...(lastWords ?? []));
  warnings.print();
}

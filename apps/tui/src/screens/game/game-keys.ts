import type { Game } from '@inarow/engine';
import {
  isComputer,
  isHere,
  isOpen,
  ladderOf,
  offerIn,
  rungOf,
  takeOffer,
  type MatchHost,
  type MatchOfferId,
  type MatchState,
} from '@inarow/session';
import type { Coach, CoachState } from '@inarow/session/coach';
import { allowsNumbers } from '../../boards/notation.js';
import { hasOffer } from '../../online/standing.js';
import { labelsSetting } from '../../preferences.js';
import type { App } from '../../ui/app-context.js';
import { offerKey, perform } from '../../ui/offers.js';
import { shortcut, type Binding, type Bindings } from '../../ui/page.js';
import type { MoveEntry } from '../../ui/use-move-entry.js';
import { reviewKey } from '../coach/review.js';
import type { WayOut } from '../online/ways-out.js';
import { playAtMyLevel } from '../progress/my-level.js';

interface Controls {
  readonly app: App;
  readonly host: MatchHost;
  readonly state: MatchState;
  readonly coach: Coach;
  readonly advice: CoachState;
  readonly entry: MoveEntry;
  readonly debug: boolean;
  readonly ways: readonly WayOut[];
  readonly openMenu: () => void;
  readonly openHelp: () => void;
  readonly openAnalysis: () => void;
  readonly showMatchEnd: () => void;
}

const HELD = { repeats: 'held' } as const;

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

/** The opponent's spec, once a single game between the user and a bot is over. Else null. */
function botJustPlayed({ match, round, position }: MatchState): string | null {
  const isOver = round.result !== null && match.wins === null;
  const isRatable = ladderOf(position.game) !== null && round.seats.some(isHere);
  return (isOver && isRatable && round.seats.find(isComputer)?.spec) || null;
}

function matchKeys({ app, host, state, showMatchEnd }: Controls): Bindings {
  const { offers, speed, phase, watching, online } = state;
  const take = (id: MatchOfferId) => () => takeOffer(host, id, state);
  const key = (id: MatchOfferId, name: string, rest?: Partial<Binding>): Binding | null =>
    offerKey(app, offerIn(offers, id), name, take(id), rest);
  function changeSpeed(name: string): void {
    const id = name === '-' ? 'slower' : 'faster';
    perform(app, offerIn(offers, id), take(id));
  }
  // These two keep their keys even where a toolbar would leave them out.
  const stepKey = (id: 'undo' | 'redo', name: string): Binding | null =>
    offerKey(app, { ...offerIn(offers, id), hidden: false }, name, take(id), {
      ...HELD,
      minor: watching,
    });
  // The screen with the final score offers the rematch.
  const showsScore = phase === 'match-over' && !(online && hasOffer(state));
  const next = showsScore ? shortcut('enter', 'final score', showMatchEnd) : key('next', 'enter');
  // The coach is off in an online round, which leaves its keys free.
  if (online)
    return [next, key('claim', 'z'), key('draw', '='), key('undo', 'u'), key('decline', 'x')];
  const bot = botJustPlayed(state);
  const even = shortcut('n', 'next at my level', () =>
    playAtMyLevel(app, state.position.game.spec, state.players.find(isHere)),
  );
  // Whoever plays the ladder most likely wants the next rung, and not the same one again.
  const nextKeys: Bindings =
    bot && rungOf(bot) !== null
      ? [{ ...even, keys: ['enter', 'n'], hint: ['enter', 'next at my level'] }, key('next', 'a')]
      : [next, bot !== null && even];
  return [
    ...nextKeys,
    key('retry', ' '),
    key('pause', ' ', HELD),
    key('step', '.', { ...HELD, keys: ['.', 'right'] }),
    !offerIn(offers, 'faster').hidden && {
      ...{ keys: ['+', '-'], hint: ['+-', `speed: ${speed}`] as const, run: changeSpeed },
      ...HELD,
    },
    key('draw', '='),
    stepKey('undo', 'u'),
    stepKey('redo', 'y'),
  ];
}

function coachKeys({ app, state, coach, advice, openAnalysis }: Controls): Bindings {
  const isOver = isOpen(state.offers, 'review');
  return [
    isOver
      ? reviewKey(app, state.match, state.round)
      : !state.online &&
        offerKey(app, offerIn(advice.offers, 'hint'), 'x', () => coach.hint(), HELD),
    offerKey(app, offerIn(advice.offers, 'analysis'), 'v', openAnalysis, { minor: isOver }),
  ];
}

/**
 * The keys of the game screen. Moves take the digits, the letters a to t, and w; so shortcuts take
 * other keys, and only while nothing is typed.
 */
export function gameKeys(controls: Controls): Bindings {
  const { app, state, entry, advice, debug, ways, openMenu, openHelp } = controls;
  const takesMoves = state.phase === 'playing' && !state.watching;
  const labels = allowsNumbers(state.round) ? labelsKey(app, state.position.game) : null;
  if (takesMoves && entry.isTyping) return [...entry.keys, labels];
  const threats = offerIn(advice.offers, 'threats');
  const switchThreats = (): void => app.prefer({ threats: threats.pressed ? 'off' : 'on' });
  const label = threats.pressed ? 'hide threats' : threats.label;
  return [
    ...(takesMoves ? entry.keys : []),
    ...matchKeys(controls),
    ...coachKeys(controls),
    ...ways.map(({ key, label, run }) => !!key && shortcut(key, label.toLowerCase(), run)),
    debug && { keys: [], hint: ['pgup/pgdn', 'tree'] },
    labels,
    takesMoves &&
      offerKey(app, { ...threats, label }, 'z', switchThreats, { ...HELD, minor: true }),
    { keys: ['escape'], hint: ['esc', 'menu'], run: openMenu },
    shortcut('?', 'help', openHelp),
    !takesMoves && shortcut('q', 'quit', app.quit, true),
  ];
}

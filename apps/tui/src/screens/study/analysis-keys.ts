// Moves take the digits, the letters a to t, and w. So these take other keys.
import { offerIn } from '@inarow/session';
import type { Explorer, ExplorerState, Switch } from '@inarow/session/coach';
import type { App } from '../../ui/app-context.js';
import { offerKey } from '../../ui/offers.js';
import type { Bindings } from '../../ui/page.js';
import type { Action } from './actions.js';
import type { BestLines } from './use-best-lines.js';

const SWITCHES: Readonly<Record<Switch, Pick<Action, 'key' | 'help'>>> = {
  engine: { key: '-', help: 'Rates the moves, and lists the best lines.' },
  endless: { key: '~', help: 'Goes on searching, instead of stopping after 20 seconds.' },
  all: { key: '%', help: 'Writes a rating on every move, and not only on those that matter.' },
  threats: { key: '*', help: 'Lists what the opponent would do with the move.' },
  numbers: { key: '#', help: 'Writes on each mark when it was played.' },
};

export const switchActions = (explorer: Explorer, { switches }: ExplorerState): Action[] =>
  switches.map((offer) => ({
    ...SWITCHES[offer.id],
    offer,
    repeats: 'held',
    run: () => explorer.toggle(offer.id),
  }));

/** The arrows, while the tree has them. They do nothing at the end of a line. */
export const treeKeys = (explorer: Explorer, { offers }: ExplorerState): Bindings => [
  {
    keys: ['right', 'left'],
    hint: ['←→', 'step'],
    run: (key) => void (key === 'left' ? explorer.back() : explorer.forward()),
  },
  {
    keys: ['down', 'up'],
    hint: offerIn(offers, 'variation').refusal === null ? ['↑↓', 'variation'] : undefined,
    minor: true,
    run: (key) => void explorer.variation(key === 'up' ? -1 : 1),
  },
];

/** The arrows and Enter, while one of the engine's lines is on the board. */
export const lineKeys = (lines: BestLines, pointed: number): Bindings => [
  {
    keys: ['down', 'up'],
    hint: ['↑↓', 'line'],
    run: (key) => lines.point(pointed + (key === 'up' ? -1 : 1)),
  },
  {
    keys: ['enter', ' ', 'right'],
    hint: ['enter', 'add to the moves'],
    repeats: 'once',
    run: () => lines.add(pointed),
  },
  { keys: ['escape', 'left'], hint: ['esc', 'hide'], run: lines.leave },
];

/** The keys that walk the tree wherever the arrows are. */
export function walkingKeys(
  app: App,
  explorer: Explorer,
  { offers, ratings }: ExplorerState,
  areListed: boolean,
): Bindings {
  const look = { repeats: 'held', minor: true, ...(!areListed && { hint: undefined }) } as const;
  return [
    offerKey(app, offerIn(offers, 'back'), 'u', () => explorer.back(), look),
    offerKey(app, offerIn(offers, 'forward'), 'y', () => explorer.forward(), look),
    offerKey(app, offerIn(offers, 'variation'), ']', () => explorer.variation(1), {
      ...look,
      hint: undefined,
    }),
    offerKey(app, offerIn(offers, 'variation'), '[', () => explorer.variation(-1), {
      ...look,
      hint: undefined,
    }),
    { keys: ['home'], run: () => void explorer.goTo([]) },
    { keys: ['end'], run: () => void explorer.toEnd() },
    {
      keys: [' '],
      repeats: 'twice',
      run: () => void (ratings[0] && explorer.play(ratings[0].move)),
    },
  ];
}

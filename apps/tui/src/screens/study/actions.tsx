// One list of actions gives a screen its keys and its menu, so that the two cannot differ.
import type { Offer } from '@inarow/session';
import type { ReactNode } from 'react';
import { useApp, type App } from '../../ui/app-context.js';
import { offerKey, perform } from '../../ui/offers.js';
import type { Binding, Bindings } from '../../ui/page.js';
import { Panes, type Pane, type Row } from '../../ui/panes.js';

export interface Action {
  readonly offer: Offer;
  /** Shown in the menu. */
  readonly help: string;
  readonly key?: string | undefined;
  /** Its name on the key line. Without one, only the menu tells of the key. */
  readonly hint?: string;
  readonly repeats?: 'held';
  run(): unknown;
}

/** An action that is always open. */
export const action = (
  label: string,
  help: string,
  run: () => unknown,
  rest: Partial<Action> = {},
): Action => ({
  offer: { id: label, label, refusal: null, question: null, hidden: false, primary: false },
  ...{ help, run, ...rest },
});

const keysOf = (app: App, actions: readonly Action[]): Bindings =>
  actions.map(({ offer, key, hint, repeats, run }) =>
    key === undefined
      ? null
      : offerKey(app, offer, key, run, {
          repeats: repeats ?? 'once',
          minor: true,
          hint: hint ? [key, hint] : undefined,
        }),
  );

export interface Section {
  readonly title: string;
  readonly actions: readonly Action[];
}

/** The sections in the left and the right half of a menu. */
type Halves = readonly [readonly Section[], readonly Section[]];

function ActionMenu({ halves }: { readonly halves: Halves }): ReactNode {
  const app = useApp();
  const choose = ({ offer, run }: Action): void => {
    if (offer.refusal === null) app.back();
    perform(app, offer, run);
  };
  function rowOf(each: Action): Row {
    const { id, label, refusal, pressed } = each.offer;
    return {
      id,
      label: pressed === undefined ? label : `[${pressed ? 'x' : ' '}] ${label}`,
      detail: each.key ?? '',
      isUrgent: refusal === null,
      help: refusal === null ? each.help : `Not now: ${refusal}.`,
      ...(refusal === null && { action: ['choose', () => choose(each)] }),
    };
  }
  const shown = ({ actions }: Section): Action[] => actions.filter(({ offer }) => !offer.hidden);
  const paneOf = (sections: readonly Section[]): Pane => ({
    title: sections[0]!.title,
    rows: sections.flatMap((section, at) => [
      ...(at > 0 ? ['', section.title] : []),
      ...shown(section).map(rowOf),
    ]),
  });
  const keys = halves
    .flat()
    .flatMap(shown)
    .map((each) => each.key !== undefined && { keys: [each.key], run: () => choose(each) });
  return (
    <Panes
      title="Menu"
      panes={[paneOf(halves[0]), paneOf(halves[1])]}
      bindings={[...keys, { keys: ['escape', '/'], hint: ['esc', 'back'], run: app.back }]}
    />
  );
}

/** The keys of all the actions, and the key of the menu that lists them. */
export const menuKeys = (app: App, halves: Halves): Bindings => [
  ...keysOf(
    app,
    halves.flat().flatMap(({ actions }) => actions),
  ),
  {
    ...{ keys: ['/'], hint: ['/', 'menu'] },
    run: () => app.open(<ActionMenu halves={halves} />),
  } satisfies Binding,
];

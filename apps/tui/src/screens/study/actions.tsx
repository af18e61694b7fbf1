// One list of actions gives a screen its keys and its menu, so that the two cannot differ.
import type { Offer } from '@inarow/session';
import type { ReactNode } from 'react';
import { useApp, type App } from '../../ui/app-context.js';
import { offerKey, perform } from '../../ui/offers.js';
import { shortcut, type Binding, type Bindings } from '../../ui/page.js';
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

export interface Section {
  readonly title: string;
  readonly actions: readonly Action[];
}

/** The sections in the left and the right half of a menu. */
export type Halves = readonly [readonly Section[], readonly Section[]];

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

export const menuKey = (app: App, halves: Halves): Binding =>
  shortcut('/', 'menu', () => app.open(<ActionMenu halves={halves} />));

/** The keys of a menu's actions, for use while the menu is closed. */
export const actionKeys = (app: App, halves: Halves): Bindings =>
  halves
    .flat()
    .flatMap(({ actions }) => actions)
    .map(({ offer, key, hint, repeats, run }) => {
      if (key === undefined) return null;
      const look = { minor: true, hint: hint ? ([key, hint] as const) : undefined };
      return offerKey(app, offer, key, run, { ...look, repeats: repeats ?? 'once' });
    });

// How the analysis view and a study show their offers.
import type { Explorer, ExplorerState, Switch } from '@inarow/session/coach';
import type { Button } from '../game/commands.js';

export const stepButtons = (
  explorer: Explorer,
): Record<ExplorerState['offers'][number]['id'], Button> => ({
  back: { icon: 'back', run: () => explorer.back() },
  forward: { icon: 'forward', run: () => explorer.forward() },
  variation: { icon: 'variation', short: 'Variation', run: () => explorer.variation() },
  reset: { icon: 'restart', run: () => explorer.reset() },
  keep: { icon: 'play', run: () => explorer.keep() },
});

export const SWITCH_LOOKS: Readonly<Record<Switch, Omit<Button, 'run'>>> = {
  engine: { icon: 'analysis' },
  endless: { icon: 'endless', short: 'Without end' },
  all: { icon: 'grid', short: 'Every move' },
  threats: { icon: 'threats' },
  numbers: { icon: 'numbers', short: 'Numbers' },
};

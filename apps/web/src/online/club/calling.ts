import type { App } from '../../app.svelte.js';
import { chime } from '../chime.js';
import { goToMatch, idIn } from './addresses.js';

/** Whether the user plays in an online round whose clock counts minutes. */
export function isAgainstClock({ game }: App): boolean {
  if (!game?.state.online || game.state.online.player === null) return false;
  return game.state.phase === 'playing' && game.state.round.clock?.control.isPerTurn === false;
}

/** Whether that match is the running one. */
export const isRunning = ({ game }: App, id: string): boolean =>
  !!game?.state.online && idIn(game.state.online.link) === id;

/** Takes the user to a game that has begun. If that could cost them another, it only offers to. */
export function callTo(app: App, id: string, text: string, isExpected: boolean): void {
  const run = (): void => goToMatch(id);
  if (app.preferences.playsSound) chime();
  if (isAgainstClock(app) && !isRunning(app, id)) {
    return app.notices.show({ kind: 'news', text, action: { label: 'Go to that game', run } });
  }
  run();
  if (!isExpected) app.notices.news(text);
}

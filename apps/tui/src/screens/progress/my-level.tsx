import { newGame } from '@inarow/engine';
import { unwrap } from '@inarow/engine/internal';
import {
  levelsText,
  NAMED_GAMES,
  playerLabel,
  SCALE_TEXT,
  startMatch,
  type Contestant,
  type MatchStore,
  type Setup,
} from '@inarow/session';
import {
  evenSetup,
  ratingText,
  readRatings,
  setupAtMyLevel,
  type UserRating,
} from '@inarow/session/progress';
import { setImmediate } from 'node:timers/promises';
import type { ReactNode } from 'react';
import { spread, wrap } from '../../draw/text.js';
import { useApp, type App } from '../../ui/app-context.js';
import { useLookup } from '../../ui/use-lookup.js';
import { PickGame, TEXT_WIDTH } from '../setup/pick-game.js';

/** The storage is synchronous, so keys are read only if this gives way between matches. */
const ratingsIn = (store: MatchStore): Promise<Map<string, UserRating>> =>
  readRatings(store, () => setImmediate());

/**
 * Starts an even game, in which `user` keeps their name and marker. The rating is read afresh, since
 * another window may have changed it.
 */
export function playAtMyLevel(
  { store, play, waitFor }: App,
  spec: string,
  user?: Contestant,
): void {
  function start(setup: Setup): void {
    const own = user && { name: user.name, marker: user.marker };
    const players = setup.players.with(0, { ...setup.players[0]!, ...own });
    play(unwrap(startMatch({ ...setup, players }, store.environment)));
  }
  waitFor(setupAtMyLevel(store, spec).then((setup) => setup && start(setup)));
}

/** The games, each with the user's rating. */
export function MyLevel(): ReactNode {
  const app = useApp();
  const ratings = useLookup(ratingsIn);
  const rows = NAMED_GAMES.map(({ title, setup }) => {
    const { game } = newGame(setup.game);
    const own = ratings?.get(game.spec);
    const opponent = playerLabel(evenSetup(game.spec, own)!.players[1]!);
    return {
      title,
      game: setup.game,
      detail: !ratings ? '' : own ? ratingText(own) : 'none yet',
      summary: ratings ? `You play ${opponent}. The levels: ${levelsText(game)}` : '',
    };
  });
  return (
    <PickGame
      title="My level"
      rows={[
        spread('Game', 'Your rating', TEXT_WIDTH),
        ...rows,
        '',
        ...wrap(SCALE_TEXT, TEXT_WIDTH),
      ]}
      action="play"
      onPick={({ game }) => playAtMyLevel(app, game)}
    />
  );
}

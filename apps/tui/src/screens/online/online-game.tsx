import type { Coach } from '@inarow/session/coach';
import type { RemoteHost } from '@inarow/session/remote';
import { useEffect, type ReactNode } from 'react';
import type { Visitor } from '../../club/visitor.js';
import { useStore } from '../../ui/use-store.js';
import { Game } from '../game/game.js';
import { Waiting } from './waiting.js';
import { useWaysOut } from './ways-out.js';

interface Props {
  readonly host: RemoteHost;
  readonly coach: Coach;
  /** The club that the match was opened from. */
  readonly visitor: Visitor | undefined;
}

/** An online match: its invitation until every seat is taken, and then its game. */
export function OnlineGame({ host, coach, visitor }: Props): ReactNode {
  const state = useStore(host);
  const ways = useWaysOut(state, visitor);
  useEffect(() => () => coach.close(), [coach]);
  if (state.online!.presence.includes('open'))
    return <Waiting host={host} toLobby={visitor && (() => visitor.showLobby())} />;
  return <Game host={host} coach={coach} debug={false} ways={ways} />;
}

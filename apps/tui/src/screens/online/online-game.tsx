import type { Coach } from '@inarow/session/coach';
import type { RemoteHost } from '@inarow/session/remote';
import { useEffect, type ReactNode } from 'react';
import { useStore } from '../../ui/use-store.js';
import { Game } from '../game/game.js';
import { Waiting } from './waiting.js';

interface Props {
  readonly host: RemoteHost;
  readonly coach: Coach;
}

/** An online match: its invitation until every seat is taken, and then its game. */
export function OnlineGame({ host, coach }: Props): ReactNode {
  const { online } = useStore(host);
  useEffect(() => () => coach.close(), [coach]);
  if (online!.presence.includes('open')) return <Waiting host={host} />;
  return <Game host={host} coach={coach} debug={false} />;
}

// `inarow invite`, `inarow join` and `inarow watch`.
import { unwrap } from '@inarow/engine/internal';
import { gameOf, isOpen } from '@inarow/session';
import { readMatchLink, type RemoteHost } from '@inarow/session/remote';
import { rememberServer, serverOf } from '../club/address.js';
import { isPlain, type InviteFlags, type JoinFlags } from './flags.js';
import type { NameFlags, WatchFlags } from './flags.js';
import { checkedName, lastName } from './name.js';
import { withParts } from './parts.js';
import { standInFor } from './stand-in.js';
import type { Parts, Visit } from './visit.js';

const visit = (
  purpose: Visit['purpose'],
  flags: WatchFlags & NameFlags,
  enter: (parts: Parts) => Promise<RemoteHost>,
): Promise<void> =>
  withParts(async (parts) => {
    const host = await enter(parts);
    try {
      const needsName = purpose === 'join' && isOpen(host.state.offers, 'join');
      const opened = { ...parts, purpose, needsName, host, code: flags.code };
      if (isPlain(flags)) await (await import('../plain/online.js')).playOnlinePlain(opened);
      else await (await import('../full-screen.js')).runFullScreen(flags, { visit: opened });
    } finally {
      await host.close();
    }
  });

export function invite(game = 'tictactoe', flags: InviteFlags): Promise<void> {
  const { lan = false, port, player, clock, wins, rated, against, code } = flags;
  const { board, turn, moves } = flags;
  const who = { name: checkedName(flags.name), code };
  const seats = player?.map((seat) => seat.trim().toLowerCase());
  const invitation = { game, board, turn, moves, seats, clock, wins, rated, against };
  return visit('invite', flags, async ({ lobby, store }) => {
    // The player who is challenged is at a server that runs already.
    const isOwn = flags.server === undefined && against === undefined;
    if (isOwn) return lobby.invite({ lan, port }, invitation, who);
    const server = await serverOf(flags, store);
    const host = await lobby.invite({ server }, invitation, who);
    await rememberServer(store, server);
    return host;
  });
}

const isTournament = (link: string): boolean => link.includes('#/tournament/');

export async function join(text: string, flags: JoinFlags): Promise<void> {
  const who = { name: checkedName(flags.name), code: flags.code };
  if (isTournament(text)) return (await import('../club/commands.js')).joinTournament(text, flags);
  const link = unwrap(readMatchLink(text));
  const { player } = flags;
  return visit('join', flags, async (parts) => {
    const { lobby, store } = parts;
    if (player === undefined) {
      const mayAsk = !isPlain(flags) && (who.name ?? (await lastName(store))) === null;
      return mayAsk ? lobby.open(link) : lobby.join(link, who);
    }
    // Which players can take the seat depends on the game.
    const look = await lobby.open(link, { asSpectator: true });
    await look.close();
    const standIn = await standInFor(gameOf(look.state.match), { ...flags, player }, parts);
    return lobby.join(link, who, standIn);
  });
}

export async function watch(text: string, flags: WatchFlags): Promise<void> {
  if (isTournament(text)) return (await import('../club/commands.js')).watchTournament(text, flags);
  const link = unwrap(readMatchLink(text));
  return visit('watch', flags, ({ lobby }) => lobby.open(link, { asSpectator: true }));
}

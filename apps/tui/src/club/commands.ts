// The club's commands that play or follow games: `seek`, `lobby`, and `join` and `watch` for a tournament.
import { InarowError, newGame } from '@inarow/engine';
import { unwrap } from '@inarow/engine/internal';
import { readTournamentLink } from '@inarow/session/club';
import { readTerms } from '@inarow/session/online';
import { isPlain, type JoinFlags, type NameFlags, type SeekFlags } from '../online/flags.js';
import type { ServerFlags, WatchFlags } from '../online/flags.js';
import { checkedName } from '../online/name.js';
import { valueOf } from '../online/refusal.js';
import { checkPlayer } from '../online/stand-in.js';
import { Entrant, hasBot } from './entrant.js';
import { listLobby } from './listings.js';
import { followTable, playRounds } from './rounds.js';
import { Seeker } from './seeker.js';
import type { Arrival } from './visitor.js';
import { withClub, type ClubParts } from './with-club.js';

const onScreen = (
  flags: WatchFlags & ServerFlags & NameFlags,
  aim: Arrival['aim'],
): Promise<void> =>
  withClub(flags, async (parts) => {
    const { runFullScreen } = await import('../full-screen.js');
    const who = { name: flags.name, code: flags.code };
    await runFullScreen(flags, { arrival: { ...parts, who, aim } });
  });

const asEntrant = (
  flags: JoinFlags & ServerFlags,
  run: (parts: ClubParts, entrant: Entrant) => Promise<void>,
): Promise<void> =>
  withClub(flags, async (parts) => {
    const entrant = new Entrant(parts, flags);
    await run(parts, entrant).finally(() => entrant.sitting.close());
  });

export async function seek(game: string, flags: SeekFlags): Promise<void> {
  const { clock, rated, games, player } = flags;
  checkedName(flags.name);
  const { seats, ...terms } = valueOf(readTerms({ game, clock, rated }));
  if (seats !== 2) {
    throw new InarowError('bad-argument', 'the lobby pairs two players; for more, use invite');
  }
  if (player !== undefined) await checkPlayer(player, newGame(game).game);
  const isInLines = isPlain(flags) || hasBot(flags) || games !== undefined;
  if (!isInLines) return onScreen(flags, { seek: terms });
  return asEntrant(flags, (parts, entrant) => new Seeker(parts, entrant, terms).run(games ?? 1));
}

export function lobby(flags: WatchFlags & ServerFlags & NameFlags): Promise<void> {
  checkedName(flags.name);
  return isPlain(flags) ? withClub(flags, listLobby) : onScreen(flags, {});
}

export function joinTournament(link: string, flags: JoinFlags): Promise<void> {
  const { server, id } = unwrap(readTournamentLink(link));
  return isPlain(flags) || hasBot(flags)
    ? asEntrant({ ...flags, server }, (parts, entrant) => playRounds(parts, entrant, id))
    : onScreen({ ...flags, server }, { tournament: id, enters: true });
}

export function watchTournament(link: string, flags: WatchFlags): Promise<void> {
  const { server, id } = unwrap(readTournamentLink(link));
  return isPlain(flags)
    ? withClub({ server }, (parts) => followTable(parts, id))
    : onScreen({ ...flags, server }, { tournament: id });
}

// `inarow invite`, `inarow join` and `inarow watch`.
import { InarowError, type Game } from '@inarow/engine';
import { drawSeed, unwrap } from '@inarow/engine/internal';
import { gameOf, isOpen, readOccupant, SYSTEM, whyBadName } from '@inarow/session';
import { readMatchLink, type RemoteHost } from '@inarow/session/remote';
import { hasTerminal } from '../cli/look-flags.js';
import type { Programs } from '../play/outside.js';
import { openStore } from '../play/storage.js';
import { threadThinker } from '../play/thinker.js';
import { Warnings } from '../play/warnings.js';
import type { InviteFlags, JoinFlags, WatchFlags } from './flags.js';
import { Lobby, type StandIn } from './lobby.js';
import { lastName } from './name.js';
import type { Visit } from './visit.js';

function checkedName(given: string | undefined): string | undefined {
  const why = given === undefined ? null : whyBadName(given.trim());
  if (why) throw new InarowError('bad-argument', why);
  return given;
}

const isPlain = ({ plain }: WatchFlags): boolean => plain ?? !hasTerminal();

type Parts = Pick<Visit, 'lobby' | 'store' | 'warnings'>;

async function visit(
  purpose: Visit['purpose'],
  flags: WatchFlags,
  enter: (parts: Parts) => Promise<RemoteHost>,
): Promise<void> {
  const warnings = new Warnings();
  const store = openStore(warnings.add);
  const thinker = threadThinker();
  const lobby = new Lobby(store, thinker, warnings.add);
  let host;
  try {
    host = await enter({ lobby, store, warnings });
    const needsName = purpose === 'join' && isOpen(host.state.offers, 'join');
    const opened = { purpose, needsName, host, lobby, store, thinker, warnings };
    if (isPlain(flags)) await (await import('../plain/online.js')).playOnlinePlain(opened);
    else await (await import('../full-screen.js')).runFullScreen(flags, { visit: opened });
  } finally {
    await host?.close();
    thinker.close();
    warnings.print();
    await lobby.close();
  }
}

export function invite(game = 'tictactoe', flags: InviteFlags): Promise<void> {
  const { server, lan = false, port, player, clock, wins } = flags;
  const name = checkedName(flags.name);
  const venue = server === undefined ? { lan, port } : { server };
  const seats = player?.map((seat) => seat.trim().toLowerCase());
  return visit('invite', flags, ({ lobby }) =>
    lobby.invite(venue, { game, seats, clock, wins }, name),
  );
}

/** The player of `-p`. An outside program is started now, so that one that fails takes no seat. */
async function standInFor(
  game: Game,
  flags: JoinFlags & { readonly player: string },
  warnings: Warnings,
): Promise<StandIn & { readonly outside?: Programs }> {
  const { isOutsidePlayer, startPrograms } = await import('../play/outside.js');
  const occupant = unwrap(readOccupant(flags.player, game, isOutsidePlayer));
  const { time } = flags;
  if (occupant.kind !== 'program') return { occupant, time };
  const cast = { game, seed: drawSeed(SYSTEM.random), players: [{ ...occupant, index: 0 }] };
  const programs = await startPrograms(cast, flags, warnings.add);
  const outside: Programs = {
    ...programs,
    chooseMove: (player, request) => programs.chooseMove({ ...player, index: 0 }, request),
  };
  return { occupant, outside, time };
}

export function join(text: string, flags: JoinFlags): Promise<void> {
  const link = unwrap(readMatchLink(text));
  const { player } = flags;
  const name = checkedName(flags.name);
  return visit('join', flags, async ({ lobby, store, warnings }) => {
    if (player === undefined) {
      const mayAsk = !isPlain(flags) && (name ?? (await lastName(store))) === null;
      return mayAsk ? lobby.open(link) : lobby.join(link, name);
    }
    // Which players can take the seat depends on the game.
    const look = await lobby.open(link, { asSpectator: true });
    await look.close();
    const standIn = await standInFor(gameOf(look.state.match), { ...flags, player }, warnings);
    if (standIn.outside) lobby.closeWith(standIn.outside);
    return lobby.join(link, name, standIn);
  });
}

export function watch(text: string, flags: WatchFlags): Promise<void> {
  const link = unwrap(readMatchLink(text));
  return visit('watch', flags, ({ lobby }) => lobby.open(link, { asSpectator: true }));
}

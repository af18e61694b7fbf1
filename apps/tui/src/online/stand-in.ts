import type { Game } from '@inarow/engine';
import { drawSeed, unwrap } from '@inarow/engine/internal';
import { readOccupant, SYSTEM, type OutsidePlayers } from '@inarow/session';
import { messageOf } from '../cli/run.js';
import type { ProgramFlags } from '../play/flags.js';
import type { StandIn } from './lobby.js';
import type { Parts } from './visit.js';

type Occupant = NonNullable<StandIn['occupant']>;

/** What `-p` names, if that can play the game. */
export async function checkPlayer(spec: string, game: Game): Promise<Occupant> {
  const { isOutsidePlayer } = await import('../play/outside.js');
  return unwrap(readOccupant(spec, game, isOutsidePlayer));
}

/**
 * The player of `-p`. An outside program is started now, so that one that fails takes no seat. Later
 * it has `tries` for each move, and is started again for each of them.
 */
export async function standInFor(
  game: Game,
  flags: ProgramFlags & { readonly player: string },
  { lobby, warnings }: Parts,
  tries = 1,
): Promise<StandIn> {
  const occupant = await checkPlayer(flags.player, game);
  if (occupant.kind !== 'program') return { occupant, time: flags.time };
  const { startPrograms } = await import('../play/outside.js');
  const cast = { game, seed: drawSeed(SYSTEM.random), players: [{ ...occupant, index: 0 }] };
  const programs = await startPrograms(cast, flags, warnings.add);
  lobby.closeWith(programs);
  const chooseMove: OutsidePlayers['chooseMove'] = async (player, request) => {
    for (let tried = 1, { time } = request; ; tried++) {
      try {
        return await programs.chooseMove({ ...player, index: 0 }, { ...request, time });
      } catch (error) {
        if (tried === tries || request.signal?.aborted) throw error;
        warnings.add(`the program failed, and is started again: ${messageOf(error)}`);
        // A move gets a third of the clock at most, so halves of that never add up to all of it.
        time &&= Math.ceil(time / 2);
      }
    }
  };
  return { occupant, outside: { chooseMove }, time: flags.time };
}

import type { MoveRequest, Position } from '@inarow/engine';
import { deriveSeed, reasonOf } from '@inarow/engine/internal';
import { currentRound, type Match } from '../match.js';
import type { Contestant, IsOutside } from '../players.js';
import { playerToMove } from '../round.js';
import type { Thinker } from './jobs.js';

/** How an app runs outside programs. */
export interface OutsidePlayers {
  readonly isOutside: IsOutside;
  /** A rejection or an illegal move forfeits the round. */
  chooseMove(player: Contestant, request: MoveRequest): Promise<string>;
}

/** Where the moves of bots come from. */
export interface BotOptions {
  readonly thinker: Thinker;
  readonly outside?: OutsidePlayers | undefined;
  /** Milliseconds for each move: the budget of `max`, and a cap for the others. */
  readonly time?: number | undefined;
  /** Search the minimax tree before each turn of a bot. */
  readonly debug?: boolean | undefined;
}

/** An outside program that fails forfeits. One of our own is asked again. */
export type BotAnswer =
  | { readonly type: 'move'; readonly position: Position }
  | { readonly type: 'forfeit' | 'failure'; readonly reason: string };

/** The record must be able to hold the reason. */
const LONGEST_REASON = 500;

/** Asks the bot whose turn it is for one move. It never rejects. */
export async function askBot(
  match: Match,
  { thinker, outside, time, debug }: BotOptions,
  signal: AbortSignal,
  onTree: (lines: readonly string[]) => void,
): Promise<BotAnswer> {
  const round = currentRound(match);
  const { position, setupMoves } = round;
  const player = playerToMove(round)!;
  const played = position.moves.length;
  let blame: 'forfeit' | 'failure' = 'failure';
  try {
    if (debug && (played === setupMoves || position.previous?.turn !== position.turn)) {
      onTree(await thinker.run('tree', { position, settings: {}, signal }));
    }
    let move: string;
    if (outside?.isOutside(player.spec)) {
      blame = 'forfeit';
      move = await outside.chooseMove(player, { position, signal, time });
    } else {
      // A seed for each move makes a resumed game go on just as an unbroken one would.
      const seed = deriveSeed(match.seed, match.rounds.length, played);
      const settings = { spec: player.spec, seed, time };
      move = await thinker.run('move', { position, settings, signal });
    }
    return { type: 'move', position: position.play(move) };
  } catch (error) {
    return { type: blame, reason: reasonOf(error).slice(0, LONGEST_REASON) };
  }
}

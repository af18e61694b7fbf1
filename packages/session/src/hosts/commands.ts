// What both apps do with a host, whatever kind it is.
import type { Result } from '@inarow/engine';
import { accepted, refused } from '@inarow/engine/internal';
import { gameOf } from '../match/match.js';
import { readOccupant } from '../match/players.js';
import { isOpen, offerIn } from '../offer.js';
import type { MatchHost } from './host.js';
import type { MatchOfferId } from './offers.js';
import type { MatchState } from './state.js';

type Sent = Promise<Result<MatchState>>;

/** Plays a move for the person at this screen, in any form that a prompt takes. */
export async function playMove(host: MatchHost, move: string): Sent {
  const { toMove, acceptsMove, position, phase } = host.state;
  if (phase === 'waiting')
    return refused('illegal-move', 'the game begins when every seat is taken');
  if (!toMove) return refused('game-over', 'the round is over');
  if (!acceptsMove) return refused('illegal-move', `it is ${toMove.name}'s turn`);
  return host.send({ type: 'move', seat: position.turn!, move });
}

/** Carries out one of the offers of `seen`, the state that was on the screen when it was chosen. */
export async function takeOffer(host: MatchHost, id: MatchOfferId, seen = host.state): Sent {
  const { refusal, command } = offerIn(seen.offers, id);
  if (refusal !== null) return refused('bad-argument', refusal);
  return command ? host.send(command, seen.match) : accepted(host.state);
}

/** Hands players to people or bots. `specs` has an entry for each player, by index. */
export async function changePlayers(host: MatchHost, specs: readonly string[]): Sent {
  const { round, match } = host.state;
  // All are sent at once, so that no bot moves in between and leaving loses none of them.
  const sent = round.seats.map(async ({ index, spec }, at): Sent => {
    if (specs[index] === spec) return accepted(host.state);
    const occupant = readOccupant(specs[index]!, gameOf(match));
    return occupant.ok
      ? host.send({ type: 'reseat', seat: at + 1, occupant: occupant.value })
      : occupant;
  });
  return (await Promise.all(sent)).find(({ ok }) => !ok) ?? accepted(host.state);
}

/** Pauses bots that are being watched, as for a menu. Returns the way to let them go on. */
export function pauseForNow(host: MatchHost): () => void {
  const { offers, paused } = host.state;
  if (paused || !isOpen(offers, 'pause')) return () => undefined;
  void host.send({ type: 'pause' });
  return () => void host.send({ type: 'resume' });
}

// What a player may do about a tournament. The server decides by this, and the apps grey out by it.
import { offer, unless, type Offer } from '../offer.js';
import type { Tournament } from './club-protocol.js';

export type TournamentAction = 'enter' | 'leave' | 'start' | 'cancel';

/** `playerId` is null for someone whom the server does not know yet. */
export function tournamentOffers(
  { status, owner, table, size }: Pick<Tournament, 'status' | 'owner' | 'table' | 'size'>,
  playerId: string | null,
): Offer<TournamentAction>[] {
  const [isIn, isOwner] = [table.some(({ id }) => id === playerId), owner.id === playerId];
  const ended = unless(status === 'waiting' || status === 'playing', 'the tournament is over');
  const late = ended ?? unless(status === 'waiting', 'the tournament has begun');
  const notOwner = unless(isOwner, `only ${owner.name} can do that`);
  const full = unless(table.length < size, 'every place is taken');
  return [
    offer('enter', 'Enter', {
      hidden: isIn || late !== null,
      primary: true,
      refusal: unless(!isIn, 'you have entered already') ?? late ?? full,
    }),
    offer('leave', 'Withdraw', {
      hidden: !isIn || late !== null,
      refusal: unless(isIn, 'you have not entered') ?? late,
      question: 'Withdraw from the tournament?',
    }),
    offer('start', 'Start now', {
      hidden: !isOwner || late !== null,
      refusal: notOwner ?? late ?? unless(table.length > 1, 'it needs two entrants'),
      question: 'Start the tournament? Nobody can enter after that.',
    }),
    offer('cancel', 'Cancel tournament', {
      hidden: !isOwner || ended !== null,
      refusal: notOwner ?? ended,
      question: 'Cancel the tournament? No further round will be played.',
    }),
  ];
}

/** The match that a player should be at now, if there is one. */
export const gameDue = ({ games }: Tournament, playerId: string | null): string | null =>
  games.find(({ seats, result }) => result === null && seats.some(({ id }) => id === playerId))
    ?.id ?? null;
